package gamelog

import (
	"slices"

	"campref/rules"
)

// corrector applies voids and fixes to a growing log. A record and all that names it, directly or not,
// form a tree. A new correction bears only on the path from it to the root, so only that path is worked out again, and
// only when someone asks.
type corrector[E Entry] struct {
	nodes []node[E]        // by position in the log
	stale []int            // the positions whose corrected entry is out of date
	trees map[int]*tree[E] // by the position of their root, once it has been asked for
}

type node[E Entry] struct {
	stored, corrected E
	corrections       []int // the positions of the corrections that name the entry
	depth             int
	stale             bool
	private           bool // no Records has the corrected entry yet, so it can be overwritten
}

// tree follows a root through the two kinds of chain whose outcome is known without walking them.
type tree[E Entry] struct {
	// leading is the path on which each fix beats the other fixes of the entry before it. A fix that extends
	// the path beats all other fixes, so the root takes its values directly.
	leading []int
	// A void of the latest correction makes the root what it was before that correction, so along a chain of voids
	// these two change places. Either is nil while it is unknown.
	root, before *E
	latest       int
}

func (c *corrector[E]) add(entry E) {
	added := node[E]{stored: entry, corrected: entry}
	if head := entry.Head(); head.IsCorrection() {
		target := &c.nodes[head.target]
		added.depth = target.depth + 1
		if tree := c.trees[head.Root]; tree != nil {
			c.follow(tree, entry)
		}
		target.corrections = append(target.corrections, head.Position)
		for ; !target.stale; target = &c.nodes[target.stored.Head().target] {
			target.stale, c.stale = true, append(c.stale, target.stored.Head().Position)
			if target.depth == 0 {
				break
			}
		}
	}
	c.nodes = append(c.nodes, added)
}

func (c *corrector[E]) follow(t *tree[E], correction E) {
	head := correction.Head()
	switch {
	case c.extends(t.leading, correction):
		t.leading, t.before = append(t.leading[:c.nodes[head.target].depth+1], head.Position), nil
		applyFix(*t.root, correction)
	case head.Type == TypeVoid && head.target == t.latest:
		t.leading, t.root, t.before = nil, t.before, t.root
	default:
		t.leading, t.root, t.before = nil, nil, t.root
	}
	t.latest = head.Position
}

func (c *corrector[E]) extends(leading []int, entry E) bool {
	head := entry.Head()
	target := &c.nodes[head.target]
	onPath := target.depth < len(leading) && leading[target.depth] == head.target
	if head.Type != TypeFix || !onPath || entry.Common().NewAt.Set && target.depth > 0 {
		return false
	}
	rivals := target.corrections
	return len(rivals) == 0 || byPrecedence(c.nodes[rivals[len(rivals)-1]].corrected, entry) < 0
}

// record returns the record at a position with its corrections applied.
func (c *corrector[E]) record(position int) E {
	n, t := &c.nodes[position], c.trees[position]
	if t != nil && t.root != nil {
		return *t.root
	}
	if !n.stale {
		return n.corrected
	}
	if c.refresh(); n.depth > 0 {
		return n.corrected
	}
	if t == nil {
		if c.trees == nil {
			c.trees = map[int]*tree[E]{}
		}
		t = &tree[E]{latest: -1}
		c.trees[position] = t
	}
	root := copyEntry(newEntry[E](), n.corrected)
	t.root, t.leading = &root, c.leadingFrom(position)
	return root
}

func (c *corrector[E]) leadingFrom(root int) []int {
	path := []int{root}
	for next := c.nodes[root].corrections; len(next) > 0; {
		winner := &c.nodes[next[len(next)-1]]
		head := winner.corrected.Head()
		if head.Type != TypeFix || head.Void {
			break
		}
		path, next = append(path, head.Position), winner.corrections
	}
	return path
}

// all returns the log with its corrections applied. Later records do not change the result.
func (c *corrector[E]) all() []E {
	c.refresh()
	entries := make([]E, len(c.nodes))
	for i := range c.nodes {
		entries[i], c.nodes[i].private = c.nodes[i].corrected, false
	}
	return entries
}

// refresh recomputes the stale entries, newest first. A correction arrives after the record that it names, so
// an entry's corrections are up to date when the entry is reached.
func (c *corrector[E]) refresh() {
	slices.Sort(c.stale)
	for _, position := range slices.Backward(c.stale) {
		n := &c.nodes[position]
		if !n.private {
			n.corrected = newEntry[E]()
		}
		copyEntry(n.corrected, n.stored)
		n.stale, n.private = false, true
		slices.SortFunc(n.corrections, func(a, b int) int { return byPrecedence(c.nodes[a].corrected, c.nodes[b].corrected) })
		for _, position := range n.corrections {
			switch correction := c.nodes[position].corrected; {
			case correction.Head().Void:
			case correction.Head().Type == TypeVoid:
				n.corrected.Head().Void = true
			default:
				applyFix(n.corrected, correction)
			}
		}
	}
	c.stale = c.stale[:0]
}

func applyFix(entry, fix Entry) {
	head := entry.Head()
	head.Fixed, head.At = true, fix.Common().NewAt.Or(head.At)
	rules.UpdateFields(entry.Body(), fix.Body(), "record", "newAt")
}

// byPrecedence puts the fix that wins last: the organiser's beats a station's, whatever that station's
// clock said, and otherwise the later stamp wins.
func byPrecedence[E Entry](a, b E) int {
	switch first, second := a.Head().Sender == rules.Organiser, b.Head().Sender == rules.Organiser; {
	case first == second:
		return ByStamp(a, b)
	case first:
		return 1
	default:
		return -1
	}
}
