package gamelog

import (
	"cmp"
	"slices"
	"strings"

	"campref/rules"
)

// Members is the part of a game's state that changes who is in which team. In a game that numbers its members, each
// keeps their number through these changes, and with it their points and their seat.
type Members interface {
	MoveMember(from rules.TeamID, position int, to rules.TeamID) []rules.Draft
	UnknownNames(team rules.TeamID, names []string) []UnknownName
	EditMembers(team rules.TeamID, names []string, known map[int]ChildID) ([]rules.Draft, error)
}

// SetMembers returns the record that replaces a team's members.
func SetMembers(team rules.TeamID, names []string) rules.Draft {
	return rules.Draft{Type: TypeMembers, Fields: TeamChange{Team: rules.Some(team), Names: append([]string{}, names...)}}
}

// AddMember returns the record that puts a name last on a team's list, and the number that the child then has.
func (r *Records[E]) AddMember(team rules.TeamID, name string) (rules.Draft, ChildID) {
	names := append(namesOf(r.ChildrenOf(team)), strings.TrimSpace(name))
	return SetMembers(team, names), cmp.Or(r.recognise(team, names)[len(names)-1], ChildID(len(r.firstNames)+1))
}

// MoveMember returns the records that move the member at a position of one team's list to another team.
func (r *Records[E]) MoveMember(from rules.TeamID, position int, to rules.TeamID) []rules.Draft {
	member := r.ChildrenOf(from)[position]
	if r.numbered {
		return []rules.Draft{{Type: TypeChild, Fields: TeamChange{Child: rules.Some(member.ID), Team: rules.Some(to)}}}
	}
	left := slices.Delete(slices.Clone(r.present.MembersOf(from)), position, position+1)
	return []rules.Draft{SetMembers(from, left), SetMembers(to, slices.Concat(r.present.MembersOf(to), []string{member.Name}))}
}

// UnknownName is a name on an edited list that may be a new child's, or may belong to a child whom the game knows.
type UnknownName struct {
	Position int
	Name     string
	// Candidates has the namesakes in other teams, and then the children whose names have gone from the list.
	Candidates []Child
}

// UnknownNames lists what the organiser must be asked about a team's edited list. Before any play a number has nothing
// that goes with it, so nothing is asked.
func (r *Records[E]) UnknownNames(team rules.TeamID, names []string) (unknown []UnknownName) {
	if !r.numbered || !slices.ContainsFunc(r.InForce, func(entry E) bool { return !ChangesTeams(entry) }) {
		return nil
	}
	gone, fresh := compareLists(r.ChildrenOf(team), names)
	for _, position := range fresh {
		name := names[position]
		comesBack := slices.ContainsFunc(r.children, func(child Child) bool { return child.Team == 0 && child.Name == name })
		namesakes := filter(r.Children(), func(child Child) bool {
			return child.Team != team && rules.NameKey(child.Name) == rules.NameKey(name)
		})
		if candidates := slices.Concat(namesakes, gone); len(candidates) > 0 && !comesBack {
			unknown = append(unknown, UnknownName{Position: position, Name: name, Candidates: candidates})
		}
	}
	return unknown
}

// compareLists returns the children whose names have gone from a list, and the positions of the names that have come.
// Of two children with one name, the child whose line is unchanged has stayed.
func compareLists(old []Child, names []string) (gone []Child, fresh []int) {
	unchanged := func(position int) bool {
		return position < min(len(old), len(names)) && old[position].Name == names[position]
	}
	for position, child := range old {
		if !unchanged(position) {
			gone = append(gone, child)
		}
	}
	for position, name := range names {
		switch i := slices.IndexFunc(gone, func(child Child) bool { return child.Name == name }); {
		case unchanged(position):
		case i >= 0:
			gone = slices.Delete(gone, i, i+1)
		default:
			fresh = append(fresh, position)
		}
	}
	return gone, fresh
}

// EditMembers returns the records that give a team an edited list. known answers each of the list's UnknownNames by
// its position: with one of the candidates, or with 0 for a new child.
func (r *Records[E]) EditMembers(team rules.TeamID, names []string, known map[int]ChildID) (drafts []rules.Draft, _ error) {
	list, taken, anyNew := r.ChildrenOf(team), map[ChildID]bool{}, false
	for _, unknown := range r.UnknownNames(team, names) {
		id, answered := known[unknown.Position]
		isChild := func(child Child) bool { return child.ID == id }
		switch {
		case answered && id == 0:
			anyNew = true
			continue
		case !slices.ContainsFunc(unknown.Candidates, isChild):
			return nil, rules.Errorf(rules.Invalid, "say who %s is", rules.Quote(unknown.Name)).Because("member.unknown")
		case taken[id]:
			return nil, rules.Errorf(rules.Invalid, "child %d is given two names", id).Because("member.twice", "Name", r.Child(id).Name)
		}
		taken[id], drafts = true, append(drafts, ChangeChild(r.Child(id), unknown.Name, team))
		if position := slices.IndexFunc(list, isChild); position >= 0 {
			list[position].Name = unknown.Name
		} else {
			list = append(list, Child{ID: id, Name: unknown.Name})
		}
	}
	// Whoever has left goes first, or a new child would take the number of the child whose line they are typed on.
	if gone, _ := compareLists(list, names); anyNew && len(gone) > 0 {
		list = slices.DeleteFunc(list, func(child Child) bool { return slices.Contains(gone, child) })
		drafts = append(drafts, SetMembers(team, namesOf(list)))
	}
	if !slices.Equal(namesOf(list), names) {
		drafts = append(drafts, SetMembers(team, names))
	}
	return drafts, nil
}

// ChangeChild returns the record that gives a child a name and a team, with only the fields that change.
func ChangeChild(child Child, name string, team rules.TeamID) rules.Draft {
	change := TeamChange{Child: rules.Some(child.ID)}
	if name != child.Name {
		change.Name = rules.Some(name)
	}
	if team != child.Team {
		change.Team = rules.Some(team)
	}
	return rules.Draft{Type: TypeChild, Fields: change}
}

func namesOf(list []Child) []string {
	names := make([]string, len(list))
	for i, child := range list {
		names[i] = child.Name
	}
	return names
}
