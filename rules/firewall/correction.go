package firewall

import (
	"slices"

	"campref/rules"
)

// corrector applies voids and fixes to a growing log. A record and all that names it, directly or not,
// form a tree. A new correction bears only on the path from it to the root, so only that is worked out
// again, and only when someone asks.
type corrector struct {
	nodes   []node // by position in the log
	stale   []int  // the positions whose corrected entry is out of date
	leading map[int]*leadingFixes
}

type node struct {
	stored, corrected *Entry
	corrections       []int // the positions of those that name it
	depth             int
	stale             bool
	private           bool // no State has the corrected entry yet, so it can be overwritten
}

// leadingFixes is the path on which each fix beats the others of the entry before it. A fix that extends
// the path beats all, so the root takes its values directly, however long the path is.
type leadingFixes struct {
	path []int
	root Entry
}

func (c *corrector) add(entry *Entry) {
	added := node{stored: entry, corrected: entry}
	if entry.IsCorrection() {
		target := &c.nodes[entry.target]
		added.depth = target.depth + 1
		if leading := c.leading[entry.root]; leading != nil && c.extends(leading, entry) {
			leading.path = append(leading.path[:added.depth], entry.position)
			leading.root.takeFix(entry)
		} else {
			delete(c.leading, entry.root)
		}
		target.corrections = append(target.corrections, entry.position)
		for ; !target.stale; target = &c.nodes[target.stored.target] {
			target.stale, c.stale = true, append(c.stale, target.stored.position)
			if target.depth == 0 {
				break
			}
		}
	}
	c.nodes = append(c.nodes, added)
}

func (c *corrector) extends(leading *leadingFixes, entry *Entry) bool {
	target := &c.nodes[entry.target]
	onPath := target.depth < len(leading.path) && leading.path[target.depth] == entry.target
	if entry.Type != TypeFix || !onPath || entry.NewAt.Set && target.depth > 0 {
		return false
	}
	rivals := target.corrections
	return len(rivals) == 0 || byPrecedence(c.nodes[rivals[len(rivals)-1]].corrected, entry) < 0
}

// record returns the record at a position with its corrections applied.
func (c *corrector) record(position int) Entry {
	if leading := c.leading[position]; leading != nil {
		return leading.root
	}
	if !c.nodes[position].stale {
		return *c.nodes[position].corrected
	}
	c.refresh()
	leading := &leadingFixes{path: []int{position}, root: *c.nodes[position].corrected}
	for next := c.nodes[position].corrections; len(next) > 0; {
		winner := &c.nodes[next[len(next)-1]]
		if winner.stored.Type != TypeFix || winner.corrected.Void {
			break
		}
		leading.path, next = append(leading.path, winner.stored.position), winner.corrections
	}
	if c.leading == nil {
		c.leading = map[int]*leadingFixes{}
	}
	c.leading[position] = leading
	return leading.root
}

// all returns the log with its corrections applied. Later records do not change the result.
func (c *corrector) all() []*Entry {
	c.refresh()
	entries := make([]*Entry, len(c.nodes))
	for i := range c.nodes {
		entries[i], c.nodes[i].private = c.nodes[i].corrected, false
	}
	return entries
}

// refresh works backwards. A correction arrives after what it names, so all that bears on an entry is
// settled when the entry is reached.
func (c *corrector) refresh() {
	slices.Sort(c.stale)
	for _, position := range slices.Backward(c.stale) {
		n := &c.nodes[position]
		if !n.private {
			n.corrected = new(Entry)
		}
		*n.corrected, n.stale, n.private = *n.stored, false, true
		slices.SortFunc(n.corrections, func(a, b int) int { return byPrecedence(c.nodes[a].corrected, c.nodes[b].corrected) })
		for _, position := range n.corrections {
			switch correction := c.nodes[position].corrected; {
			case correction.Void:
			case correction.Type == TypeVoid:
				n.corrected.Void = true
			default:
				n.corrected.takeFix(correction)
			}
		}
	}
	c.stale = c.stale[:0]
}

func (e *Entry) takeFix(fix *Entry) {
	e.Fixed = true
	e.At = fix.NewAt.Or(e.At)
	e.update(&fix.Fields)
}

// byPrecedence puts the fix that wins last: the organiser's beats a station's, whatever that station's
// clock said, and otherwise the later stamp wins.
func byPrecedence(a, b *Entry) int {
	switch first, second := a.Sender == rules.Organiser, b.Sender == rules.Organiser; {
	case first == second:
		return byStamp(a, b)
	case first:
		return 1
	default:
		return -1
	}
}
