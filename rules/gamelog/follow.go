package gamelog

import (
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
	Follow(change ChildChange) []rules.Draft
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

// Follow returns the records that repeat here a change of another game's lists, which must be given with this game's
// teams. The other game's numbers mean nothing here, so the child is found by their team and their name.
func (r *Records[E]) Follow(change ChildChange) []rules.Draft {
	was, now := change.Was, change.Now
	var known []Child
	switch {
	case was.Team > 0:
		known = named(r.ChildrenOf(was.Team), was.Name)
		known = known[min(change.Namesakes, len(known)):]
	case len(named(r.ChildrenOf(now.Team), now.Name)) > change.Namesakes:
		return nil // they were added here first
	default:
		// A child who comes back is still on their old list here.
		if known = named(r.Children(), was.Name); len(known) != 1 {
			added, _ := r.AddMember(now.Team, now.Name)
			return []rules.Draft{added}
		}
	}
	if len(known) == 0 || known[0].Name == now.Name && known[0].Team == now.Team {
		return nil
	}
	return []rules.Draft{ChangeChild(known[0], now.Name, now.Team)}
}
