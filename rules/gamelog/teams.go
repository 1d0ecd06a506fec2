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

var teamTypes = []rules.Type{rules.TypeRename, TypeMembers, TypeAddTeam, TypeDropTeam, TypeChild}

// TeamChange has the fields of the records that change the teams. A game whose own records have a field of
// one of these names declares it again, with the same type and its own tags.
type TeamChange struct {
	Team    rules.Optional[rules.TeamID] `json:"team,omitzero"    required:"members dropTeam" optional:"rename child"`
	Name    rules.Optional[string]       `json:"name,omitzero"    required:"rename addTeam"   optional:"child"`
	Names   []string                     `json:"names,omitzero"   required:"members"`
	Members []string                     `json:"members,omitzero" optional:"addTeam"`
	Reason  rules.Optional[string]       `json:"reason,omitzero"  optional:"dropTeam"`
	Child   rules.Optional[ChildID]      `json:"child,omitzero"   required:"child"`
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

// presentTeams is what the changes of the teams add up to.
type presentTeams struct {
	setup rules.Setup
	roster
}

func (l *Log[E]) teams() *presentTeams {
	if l.present == nil {
		l.present = l.foldTeams()
	}
	return l.present
}

// Setup returns the game's name, teams and members as they are now.
func (l *Log[E]) Setup() rules.Setup { return l.teams().setup }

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
func (l *Log[E]) foldTeams() *presentTeams {
	setup, members := l.first, newRoster(l.first, l.format.MaxTeams)
	setup.Teams = slices.Clone(setup.Teams)
	for i, name := range l.firstNames {
		members.child(ChildID(i + 1)).Name = name
	}
	setList := func(entry E, team rules.TeamID, names []string) {
		members.setList(team, names, l.numbers[memberListOf(entry.Head().Position, names)])
	}

	var changes []E
	for _, position := range l.teamChanges {
		if entry := l.Corrected(position); entry.Head().Type == TypeAddTeam {
			change := TeamChangeOf(entry)
			setup.Teams = append(setup.Teams, change.Name.Value)
			setList(entry, rules.TeamID(len(setup.Teams)), change.Members)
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
			setList(entry, change.Team.Value, change.Names)
		case TypeChild:
			members.changeChild(change)
		case TypeDropTeam:
			if !slices.Contains(setup.Dropped, change.Team.Value) {
				setup.Dropped = append(setup.Dropped, change.Team.Value)
			}
		}
	}
	setup.Name = strings.TrimSpace(setup.Name)
	// Undoing a rename can bring back a name that another team has taken since.
	setup.Teams = rules.Numbered(trimmed(setup.Teams))
	if names, anyone := members.names(len(setup.Teams)); setup.Members != nil || anyone {
		setup.Members = names
	}
	return &presentTeams{setup, members}
}

// changeAfter returns what a change of the teams says once an entry, which may be a correction of it, is added. An
// addTeam is given as the list of the next team.
func (l *Log[E]) changeAfter(entry E) TeamChange {
	change := TeamChangeOf(entry)
	if head := entry.Head(); head.IsCorrection() {
		fixed := TeamChangeOf(l.Corrected(head.Root))
		rules.UpdateFields(&fixed, &change)
		return fixed
	}
	if entry.Head().Type == TypeAddTeam {
		change.Team, change.Names = rules.Some(rules.TeamID(len(l.Setup().Teams)+1)), change.Members
	}
	return change
}

// checkTeamChange judges a change of the teams, or a correction of such a change.
func (l *Log[E]) checkTeamChange(entry E) error {
	head, subject := entry.Head(), l.Subject(entry).Head()
	if !slices.Contains(teamTypes, head.FieldsOf) {
		return nil
	}
	setup, change := l.Setup(), l.changeAfter(entry)
	if subject.Type != TypeAddTeam {
		if err := rules.CheckRange("team", change.Team.Or(1), 1, rules.TeamID(len(setup.Teams))); err != nil {
			return err
		}
	} else if len(setup.Teams) >= l.format.MaxTeams {
		return rules.Errorf(rules.Invalid, "a game has at most %d teams", l.format.MaxTeams).Because("team.full", "High", l.format.MaxTeams)
	}
	if subject.Type == TypeChild {
		return l.checkChild(change)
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

func (l *Log[E]) checkChild(change TeamChange) error {
	if err := rules.CheckRange("child", change.Child.Value, 1, ChildID(l.ChildCount())); err != nil {
		return err
	}
	if !change.Name.Set && !change.Team.Set {
		return rules.Errorf(rules.Invalid, `a child record needs a "name", a "team" or both`)
	}
	child := l.Child(change.Child.Value)
	if child.Team == 0 {
		// A child who comes back counts towards the limit again.
		_, err := l.Setup().CheckMembers(0, []string{change.Name.Or(child.Name)})
		return err
	}
	_, err := rules.CleanName(change.Name.Or(child.Name), "member")
	return err
}
