package gamelog

import (
	"slices"

	"campref/rules"
)

// SetMembers returns the record that replaces a team's members.
func SetMembers(team rules.TeamID, names []string) rules.Draft {
	return rules.Draft{Type: TypeMembers, Fields: TeamChange{Team: rules.Some(team), Names: append([]string{}, names...)}}
}

// MoveMember returns the records that move a member to another team, or none if the first team has no such member. Of
// two members with the same name, only one moves.
func MoveMember(setup rules.Setup, name string, from, to rules.TeamID) []rules.Draft {
	left := slices.Clone(setup.MembersOf(from))
	i := slices.Index(left, name)
	if i < 0 || from == to {
		return nil
	}
	return []rules.Draft{SetMembers(from, slices.Delete(left, i, i+1)), SetMembers(to, slices.Concat(setup.MembersOf(to), []string{name}))}
}

// Drops is the part of a game's state that knows why teams were dropped. A game without Drops only renames teams.
type Drops interface {
	DropReason(team rules.TeamID) string
	BringBack(team rules.TeamID) []rules.Draft
}

func (r *Records[E]) dropsOf(team rules.TeamID) []E {
	return filter(r.OfType(TypeDropTeam), func(entry E) bool { return TeamChangeOf(entry).Team.Value == team })
}

// DropReason returns the latest reason that was given for dropping a team.
func (r *Records[E]) DropReason(team rules.TeamID) (reason string) {
	for _, entry := range r.dropsOf(team) {
		reason = TeamChangeOf(entry).Reason.Or(reason)
	}
	return reason
}

// BringBack takes back every record that drops a team.
func (r *Records[E]) BringBack(team rules.TeamID) []rules.Draft { return Void(r.dropsOf(team)...) }

// ChangesTeams reports whether an entry is of one of the types that change the teams.
func ChangesTeams(entry Entry) bool { return slices.Contains(teamTypes, entry.Head().Type) }
