package gamelog

import (
	"slices"

	"campref/rules"
)

// Drops is the state of a game whose teams can leave, and whose members can change. A game without Drops only renames
// teams.
type Drops interface {
	Members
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
