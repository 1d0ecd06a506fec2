package gamelog

import (
	"slices"
	"strings"

	"campref/rules"
)

// The organiser's records that change the teams, besides rules.TypeRename.
const (
	TypeMembers  rules.Type = "members"
	TypeAddTeam             = rules.TypeAddTeam
	TypeDropTeam rules.Type = "dropTeam"
)

var teamTypes = []rules.Type{rules.TypeRename, TypeMembers, TypeAddTeam, TypeDropTeam}

// TeamChange has the fields of the records that change the teams. A game whose own records have a field of
// one of these names declares it again, with the same type and its own tags.
type TeamChange struct {
	Team    rules.Optional[rules.TeamID] `json:"team,omitzero"    required:"members dropTeam" optional:"rename"`
	Name    rules.Optional[string]       `json:"name,omitzero"    required:"rename addTeam"`
	Names   []string                     `json:"names,omitzero"   required:"members"`
	Members []string                     `json:"members,omitzero" optional:"addTeam"`
	Reason  rules.Optional[string]       `json:"reason,omitzero"  optional:"dropTeam"`
}

// TeamAdded is what the sender of an addTeam is told.
type TeamAdded struct {
	Team rules.TeamID `json:"team"`
}

// TeamChangeOf returns an entry's fields that belong to a change of the teams.
func TeamChangeOf(entry Entry) (change TeamChange) {
	rules.CopyFields(&change, entry.Body())
	return change
}

// trimmed returns names as they are shown. The log keeps them as they were sent.
func trimmed(names []string) []string {
	clean := make([]string, len(names))
	for i, name := range names {
		clean[i] = strings.TrimSpace(name)
	}
	return clean
}

// Setup returns the game's name, teams and members as they are now.
func (l *Log[E]) Setup() rules.Setup {
	if l.present == nil {
		l.present = new(l.foldTeams())
	}
	return *l.present
}

// Outcome is what the sender of one of the kit's records is told.
func (l *Log[E]) Outcome(entry E) rules.Outcome {
	if entry.Head().Type != TypeAddTeam {
		return nil
	}
	team := rules.TeamID(len(l.first.Teams))
	for _, position := range l.teamChanges {
		if position <= entry.Head().Position && l.stored[position].Head().Type == TypeAddTeam {
			team++
		}
	}
	return TeamAdded{Team: team}
}

// foldTeams numbers added teams in order of arrival. Of the names and members, the latest stamp wins.
func (l *Log[E]) foldTeams() rules.Setup {
	setup := l.first
	setup.Teams = slices.Clone(setup.Teams)
	members := make([][]string, l.format.MaxTeams)
	copy(members, setup.Members)

	var changes []E
	for _, position := range l.teamChanges {
		if entry := l.Corrected(position); entry.Head().Type == TypeAddTeam {
			change := TeamChangeOf(entry)
			members[len(setup.Teams)], setup.Teams = trimmed(change.Members), append(setup.Teams, change.Name.Value)
		} else if !entry.Head().Void {
			changes = append(changes, entry)
		}
	}
	slices.SortFunc(changes, ByStamp)
	for _, entry := range changes {
		switch change := TeamChangeOf(entry); entry.Head().Type {
		case rules.TypeRename:
			setup = setup.Renamed(change.Team.Value, change.Name.Value)
		case TypeMembers:
			members[change.Team.Value.Index()] = trimmed(change.Names)
		case TypeDropTeam:
			if !slices.Contains(setup.Dropped, change.Team.Value) {
				setup.Dropped = append(setup.Dropped, change.Team.Value)
			}
		}
	}
	setup.Name = strings.TrimSpace(setup.Name)
	// Undoing a rename can bring back a name that another team has taken since.
	setup.Teams = rules.Numbered(trimmed(setup.Teams))
	if setup.Members != nil || slices.ContainsFunc(members, func(names []string) bool { return len(names) > 0 }) {
		setup.Members = members[:len(setup.Teams)]
	}
	return setup
}

// checkTeamChange judges a change of the teams, or a correction of such a change.
func (l *Log[E]) checkTeamChange(entry E) error {
	head, subject := entry.Head(), l.Subject(entry).Head()
	if !slices.Contains(teamTypes, head.FieldsOf) {
		return nil
	}
	setup, change := l.Setup(), TeamChangeOf(entry)
	if head.IsCorrection() {
		fixed := TeamChangeOf(l.Corrected(head.Root))
		rules.UpdateFields(&fixed, &change)
		change = fixed
	}
	if err := rules.CheckRange("team", change.Team.Or(1), 1, rules.TeamID(len(setup.Teams))); err != nil {
		return err
	}
	if subject.Type == TypeAddTeam {
		if len(setup.Teams) >= l.format.MaxTeams {
			return rules.Errorf(rules.Invalid, "a game has at most %d teams", l.format.MaxTeams).Because("team.full", "High", l.format.MaxTeams)
		}
		change.Team, change.Names = rules.Some(rules.TeamID(len(setup.Teams)+1)), change.Members
	}
	if change.Name.Set {
		if _, err := setup.CheckRename(change.Team.Value, change.Name.Value); err != nil {
			return err
		}
	}
	if _, err := setup.CheckMembers(change.Team.Value, change.Names); err != nil {
		return err
	}
	return CheckText("reason", change.Reason)
}
