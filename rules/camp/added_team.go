package camp

import (
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// A restore can take away the number of a team or a child that came later, or give it to another. So a phone's record
// also has the name that they came with, and this file finds them by it.

// findAddedTeams lists the teams that joined the camp later, under the names that they came with.
func (s *State) findAddedTeams() {
	s.added = []rules.Team{}
	for _, entry := range s.Stored {
		if entry.Type == gamelog.TypeAddTeam {
			id := rules.TeamID(len(s.FirstSetup().Teams) + len(s.added) + 1)
			s.added, s.addedBy = append(s.added, rules.Team{ID: id, Name: strings.TrimSpace(entry.Name.Value)}), append(s.addedBy, entry)
		}
	}
}

// TeamOf returns the team that a record counts for. There is none if a restore has taken the team away, until a
// team of that name is added again.
func (s *State) TeamOf(entry *Entry) (rules.TeamID, bool) {
	return s.teamAddedAs(entry.AddedAs.Value, entry.Team.Value)
}

func (s *State) teamAddedAs(name string, number rules.TeamID) (rules.TeamID, bool) {
	if name == "" {
		return number, true
	}
	key := rules.NameKey(name)
	namesakes := slices.DeleteFunc(slices.Concat(s.added, s.setup.TeamList()), func(team rules.Team) bool {
		return rules.NameKey(team.Name) != key
	})
	if len(namesakes) == 0 {
		return 0, false
	}
	sameNumber := slices.IndexFunc(namesakes, func(team rules.Team) bool { return team.ID == number })
	return namesakes[max(sameNumber, 0)].ID, true
}

// ChildOf returns the child that a record is for. A child whom a restore has taken away has a negative number: their
// scores count for their team, and for themselves once a child of that name is added again.
func (s *State) ChildOf(entry *Entry) gamelog.Child {
	name, number, firstNames := entry.ChildAddedAs.Value, entry.Child.Value, s.FirstNames()
	if name == "" || number == 0 || int(number) <= len(firstNames) && firstNames[number-1] == name {
		return s.Child(number)
	}
	for i, firstName := range slices.Backward(firstNames[s.firstChildren:]) {
		if firstName == name {
			return s.Child(gamelog.ChildID(s.firstChildren + i + 1))
		}
	}
	return gamelog.Child{ID: -number, Name: name}
}

// unknownTeam is a name that a record gives, and that no team of the camp has.
type unknownTeam struct {
	name  string
	entry *Entry
}

// withPresentNumbers returns a record of play with the numbers that its teams and its child have now.
func (s *State) withPresentNumbers(entry *Entry) (_ *Entry, unknown []unknownTeam) {
	if entry.AddedAs.Value == "" && entry.ChildAddedAs.Value == "" && len(entry.AddedTeams) == 0 {
		return entry, nil
	}
	team, known := s.TeamOf(entry)
	if !known {
		return entry, []unknownTeam{{entry.AddedAs.Value, entry}}
	}
	present := *entry
	present.Team.Value, present.Child.Value = team, s.ChildOf(entry).ID
	if first := len(s.FirstSetup().Teams); len(entry.AddedTeams) > 0 && len(entry.Ranks) > first {
		present.Ranks = make([]rules.Optional[int], len(s.setup.Teams))
		copy(present.Ranks, entry.Ranks[:first])
		for i, rank := range entry.Ranks[first:min(len(entry.Ranks), first+len(entry.AddedTeams))] {
			switch team, known := s.teamAddedAs(entry.AddedTeams[i], rules.TeamID(first+i+1)); {
			case !rank.Set:
			case known:
				present.Ranks[team.Index()] = rank
			default:
				unknown = append(unknown, unknownTeam{entry.AddedTeams[i], entry})
			}
		}
	}
	return &present, unknown
}

// RanksOf returns a placing's ranks by the numbers that its teams have now.
func (s *State) RanksOf(placing *Entry) []rules.Optional[int] {
	present, _ := s.withPresentNumbers(placing)
	return present.Ranks[:min(len(present.Ranks), len(s.setup.Teams))]
}

// UnknownTeamsOf lists the teams that a record names and the camp lacks.
func (s *State) UnknownTeamsOf(entry *Entry) (names []string) {
	_, unknown := s.withPresentNumbers(entry)
	for _, team := range unknown {
		names = append(names, team.name)
	}
	return names
}

// AddTeamsOf adds the teams that a record names and the camp lacks.
func (s *State) AddTeamsOf(entry *Entry) (drafts []rules.Draft) {
	for _, name := range s.UnknownTeamsOf(entry) {
		drafts = append(drafts, rules.Draft{Type: gamelog.TypeAddTeam, Fields: gamelog.TeamChange{Name: rules.Some(name)}})
	}
	return drafts
}

// unknownTeams raises a notice for each name of a team that has records and is not in the camp.
func (s *State) unknownTeams() (notices []rules.Notice) {
	var names []string
	entries := map[string][]*Entry{}
	for _, team := range s.Table.unknownTeams {
		name := rules.NameKey(team.name)
		if entries[name] = append(entries[name], team.entry); len(entries[name]) == 1 {
			names = append(names, name)
		}
	}
	for _, name := range names {
		notices = append(notices, gamelog.NewNotice(UnknownTeam, entries[name], nil))
	}
	// One placing can be all that names two teams.
	return slices.CompactFunc(notices, func(a, b rules.Notice) bool { return a.Key == b.Key })
}
