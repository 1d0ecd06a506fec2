package gamelog

import (
	"slices"
	"strings"

	"campref/rules"
)

// TypeChild renames a member, moves them to another team, or both. Only a game whose Format has Children takes it.
const TypeChild rules.Type = "child"

// ChildID numbers a game's members from 1, in order of arrival. A number is never taken back.
type ChildID int

// Child is a member of a team, with the number that stays with them.
type Child struct {
	ID   ChildID `json:"id"`
	Name string  `json:"name"`
	// Team is 0 for a child who is on no team's list any more.
	Team rules.TeamID `json:"team"`
}

// roster is who is in which team, after some changes.
type roster struct {
	lists    [][]Child // for each team
	children []Child   // for each number, with the name and the team that the child had last
}

func newRoster(first rules.Setup, maxTeams int) roster {
	r := roster{lists: make([][]Child, maxTeams)}
	for i, names := range first.Members {
		numbers := make([]ChildID, len(names))
		for position := range names {
			numbers[position] = ChildID(len(r.children) + position + 1)
		}
		r.setList(rules.TeamID(i+1), names, numbers)
	}
	return r
}

// setList replaces a team's members. A game that does not number its members gives no numbers.
func (r *roster) setList(team rules.TeamID, names []string, numbers []ChildID) {
	for _, was := range r.lists[team.Index()] {
		if was.ID > 0 && r.child(was.ID).Team == team {
			r.child(was.ID).Team = 0
		}
	}
	list := make([]Child, len(names))
	for i, name := range names {
		if list[i] = (Child{Name: strings.TrimSpace(name), Team: team}); numbers != nil {
			list[i].ID = numbers[i]
			r.leaveOtherList(numbers[i], team)
			*r.child(numbers[i]) = list[i]
		}
	}
	r.lists[team.Index()] = list
}

// leaveOtherList keeps a child on one list. Another list can have them if the record that took them off it was voided,
// or has a later stamp.
func (r *roster) leaveOtherList(id ChildID, team rules.TeamID) {
	if was := r.child(id).Team; was > 0 && was != team {
		r.lists[was.Index()] = slices.DeleteFunc(r.lists[was.Index()], func(listed Child) bool { return listed.ID == id })
	}
}

// child makes room for a number, which a record that was voided since may have given.
func (r *roster) child(id ChildID) *Child {
	for len(r.children) < int(id) {
		r.children = append(r.children, Child{ID: ChildID(len(r.children) + 1)})
	}
	return &r.children[id-1]
}

// changeChild keeps a renamed child's position in the list, and puts a moved child last.
func (r *roster) changeChild(change TeamChange) {
	child := r.child(change.Child.Value)
	child.Name, child.Team = strings.TrimSpace(change.Name.Or(child.Name)), change.Team.Or(child.Team)
	isChild := func(listed Child) bool { return listed.ID == child.ID }
	for i, list := range r.lists {
		switch position := slices.IndexFunc(list, isChild); {
		case i != child.Team.Index():
			r.lists[i] = slices.DeleteFunc(list, isChild)
		case position < 0:
			r.lists[i] = append(list, *child)
		default:
			list[position] = *child
		}
	}
}

func (r *roster) names(teams int) (members [][]string, anyone bool) {
	members = make([][]string, teams)
	for i, list := range r.lists[:teams] {
		if list != nil {
			members[i] = make([]string, len(list))
		}
		for position, child := range list {
			members[i][position], anyone = child.Name, true
		}
	}
	return members, anyone
}

// recognise finds the numbers of a team's new list. A name that is nobody's yet gets 0.
func (r *roster) recognise(team rules.TeamID, names []string) []ChildID {
	old := r.lists[team.Index()]
	free := map[string][]ChildID{}
	for _, child := range old {
		free[child.Name] = append(free[child.Name], child.ID)
	}
	for _, child := range r.children {
		if child.Team == 0 && !slices.Contains(free[child.Name], child.ID) {
			free[child.Name] = append(free[child.Name], child.ID)
		}
	}
	numbers := make([]ChildID, len(names))
	for i, name := range names {
		if namesakes := free[name]; len(namesakes) > 0 {
			numbers[i], free[name] = namesakes[0], namesakes[1:]
		}
	}
	for i := range min(len(names), len(old)) {
		if numbers[i] == 0 && !slices.Contains(names, old[i].Name) {
			numbers[i] = old[i].ID
		}
	}
	return numbers
}

// memberList identifies the names that a record has, or was given by a fix.
type memberList struct {
	position int
	names    string
}

func memberListOf(position int, names []string) memberList {
	return memberList{position, strings.Join(names, "\n")}
}

// numberChildren gives their numbers to the names that an entry brings. It goes by the teams as they are before the entry.
func (l *Log[E]) numberChildren(entry E) {
	head := entry.Head()
	if !l.format.Children || head.FieldsOf != TypeMembers && head.FieldsOf != TypeAddTeam {
		return
	}
	change := l.changeAfter(entry)
	list := memberListOf(head.Root, change.Names)
	if _, numbered := l.numbers[list]; numbered {
		return
	}
	names := trimmed(change.Names)
	numbers := l.teams().recognise(change.Team.Value, names)
	for i, number := range numbers {
		if number == 0 {
			l.firstNames = append(l.firstNames, names[i])
			numbers[i] = ChildID(len(l.firstNames))
		}
	}
	l.numbers[list] = numbers
}

// ChildCount is the highest number that a child has been given.
func (l *Log[E]) ChildCount() int { return len(l.firstNames) }

// Child returns the child with a number that has been given, as they are now.
func (l *Log[E]) Child(id ChildID) Child { return *l.teams().child(id) }

// ChildrenOf returns a team's list as it is now. The list must not be changed.
func (l *Log[E]) ChildrenOf(team rules.TeamID) []Child { return l.teams().lists[team.Index()] }

// ChildrenOf returns a copy of a team's list. A team that is yet to be added has an empty list.
func (r *Records[E]) ChildrenOf(team rules.TeamID) []Child {
	if team.Index() >= len(r.present.Teams) {
		return nil
	}
	return slices.Clone(r.lists[team.Index()])
}

// NumbersChildren reports whether each member has a number that stays with them.
func (r *Records[E]) NumbersChildren() bool { return r.numbered }

// Children lists the members that the teams have now, in the order of their numbers.
func (r *Records[E]) Children() []Child {
	return filter(r.children, func(child Child) bool { return child.Team > 0 })
}

// Child returns the child with a number, even if they are in no team any more. Any other number gives the zero Child.
func (r *Records[E]) Child(id ChildID) Child {
	if id < 1 || int(id) > len(r.children) {
		return Child{}
	}
	return r.children[id-1]
}

// FirstNames has, in the order of their numbers, the name with which each child came.
func (r *Records[E]) FirstNames() []string { return r.firstNames }
