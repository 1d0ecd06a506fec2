package rules

import (
	"slices"
	"strconv"
)

// The types of record that the referee knows of.
const (
	// TypeRename gives a team a new name, or without a team the game. Every game has it.
	TypeRename Type = "rename"
	// TypeAddTeam makes a team with the next number, and its stations.
	TypeAddTeam Type = "addTeam"
)

// CheckRename cleans the new name of a team, or with team 0 that of the game, and refuses one that
// another team has. A team past the last is one that is being added.
func (s Setup) CheckRename(team TeamID, name string) (string, error) {
	if team == 0 {
		return CleanName(name, "game")
	}
	name, err := CleanName(name, "team")
	for _, other := range s.TeamList() {
		if err == nil && other.ID != team && NameKey(other.Name) == NameKey(name) {
			return "", repeatedName(name, "team")
		}
	}
	return name, err
}

// CheckMembers cleans the new members of a team, and refuses more than a game may have.
func (s Setup) CheckMembers(team TeamID, names []string) ([]string, error) {
	others := 0
	for i, members := range s.Members {
		if i != team.Index() {
			others += len(members)
		}
	}
	if others+len(names) > MaxMembers {
		return nil, tooManyMembers()
	}
	cleaned, err := Setup{Teams: []string{""}, Members: [][]string{names}}.cleanMembers()
	if err != nil {
		return nil, err
	}
	return cleaned[0], nil
}

// Renamed returns the setup with a new name for a team, or with team 0 for the game.
func (s Setup) Renamed(team TeamID, name string) Setup {
	if team == 0 {
		s.Name = name
	} else {
		s.Teams = slices.Clone(s.Teams)
		s.Teams[team.Index()] = name
	}
	return s
}

// MembersOf lists a team's members.
func (s Setup) MembersOf(team TeamID) []string {
	if team.Index() >= len(s.Members) {
		return nil
	}
	return s.Members[team.Index()]
}

// WithoutDropped returns the setup for a new game of the teams that are left, and the id that each had.
func (s Setup) WithoutDropped() (Setup, []TeamID) {
	left, ids := s, []TeamID(nil)
	left.Teams, left.Members, left.Dropped = nil, nil, nil
	for _, team := range s.TeamList() {
		if team.Dropped {
			continue
		}
		left.Teams, ids = append(left.Teams, team.Name), append(ids, team.ID)
		if s.Members != nil {
			left.Members = append(left.Members, s.MembersOf(team.ID))
		}
	}
	return left, ids
}

// Numbered makes names distinct by adding its number to each that repeats an earlier one.
func Numbered(names []string) []string {
	distinct, seen := slices.Clone(names), map[string]bool{}
	for i, name := range names {
		if seen[foldName(name)] {
			distinct[i] = CutName(name, MaxNameLength-3) + " " + strconv.Itoa(i+1)
		}
		seen[foldName(name)] = true
	}
	return distinct
}

// CutName shortens a name to at most so many characters.
func CutName(name string, length int) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), length)])
}

// DroppedLast is negative if only the second team was dropped. It comes first in every ranking.
func DroppedLast(a, b Team) int {
	switch {
	case a.Dropped == b.Dropped:
		return 0
	case a.Dropped:
		return 1
	default:
		return -1
	}
}
