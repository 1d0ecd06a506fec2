package gamelog

import (
	"maps"
	"slices"

	"campref/rules"
)

// ChildChange is what has become of one child. Was has no team for a child who is new, or has come back.
type ChildChange struct {
	Was, Now Child
	// Namesakes is how many children of that name stood above the child on their old list. For a child who had no
	// list, it is counted on the new one.
	Namesakes int
}

// Lists is a state whose members may have numbers.
type Lists interface {
	NumbersChildren() bool
	Children() []Child
	Child(id ChildID) Child
	ChildrenOf(team rules.TeamID) []Child
	Counterpart(change ChildChange, pairs Counterparts) ChildID
	Follow(change ChildChange, counterpart ChildID) []rules.Draft
}

// ChildChanges lists the children who have been renamed, moved or added between two states of one game.
func ChildChanges(before, after Lists) (changes []ChildChange) {
	for _, now := range after.Children() {
		was := before.Child(now.ID)
		if was == now {
			continue
		}
		listed, lists := was, before
		if was.Team == 0 {
			listed, lists = now, after
		}
		changes = append(changes, ChildChange{Was: was, Now: now, Namesakes: slices.Index(named(lists.ChildrenOf(listed.Team), listed.Name), listed)})
	}
	return changes
}

func named(children []Child, name string) []Child {
	return filter(children, func(child Child) bool { return child.Name == name })
}

// Counterparts has, for a child's number in another game, their number in this one.
type Counterparts map[ChildID]ChildID

// CounterpartsOf pairs a game's first members with the lists that they were copied from. It takes the other game's id
// for each team, and passes over a team whose list was not copied.
func CounterpartsOf(first rules.Setup, teams []rules.TeamID, copied Lists) Counterparts {
	pairs, before := Counterparts{}, 0
	for i, names := range first.Members {
		if teams[i] > 0 && slices.Equal(namesOf(copied.ChildrenOf(teams[i])), names) {
			for position, child := range copied.ChildrenOf(teams[i]) {
				pairs[child.ID] = ChildID(before + position + 1)
			}
		}
		before += len(names)
	}
	return pairs
}

// Counterpart returns the number here of the child whom another game has changed, or 0. The change must be given with
// this game's teams. A child who is not among the pairs came later, and is found by their team and their name.
func (r *Records[E]) Counterpart(change ChildChange, pairs Counterparts) ChildID {
	if id, paired := pairs[change.Now.ID]; paired {
		return id
	}
	taken := slices.Collect(maps.Values(pairs))
	isFree := func(child Child) bool { return !slices.Contains(taken, child.ID) }
	listed := change.Was
	if listed.Team == 0 {
		listed = change.Now // they may have been added here first
	}
	if known := named(r.ChildrenOf(listed.Team), listed.Name); len(known) > change.Namesakes && isFree(known[change.Namesakes]) {
		return known[change.Namesakes].ID
	}
	// A child who was moved here, or who comes back, is on another list.
	if known := filter(named(r.Children(), change.Was.Name), isFree); len(known) == 1 {
		return known[0].ID
	}
	return 0
}

// Follow returns the records that repeat a change for its Counterpart. What the change leaves alone stays as it is here.
func (r *Records[E]) Follow(change ChildChange, counterpart ChildID) []rules.Draft {
	was, now, child := change.Was, change.Now, r.Child(counterpart)
	if counterpart == 0 && was.Team == 0 {
		added, _ := r.AddMember(now.Team, now.Name)
		return []rules.Draft{added}
	}
	changed := child
	if now.Name != was.Name {
		changed.Name = now.Name
	}
	if now.Team != was.Team {
		changed.Team = now.Team
	}
	if counterpart == 0 || changed == child || changed.Team == 0 {
		return nil
	}
	return []rules.Draft{ChangeChild(child, changed.Name, changed.Team)}
}
