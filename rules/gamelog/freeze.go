package gamelog

import (
	"slices"

	"campref/rules"
)

// FromTheStart lies before every stamp, so a freeze at that moment hides all play.
const FromTheStart rules.Stamp = -1

// Freeze says which play is hidden from the public.
type Freeze struct {
	// Since is the moment after which play is hidden, or Forever.
	Since rules.Stamp
	// Lifted is the stamp of the latest unfreeze.
	Lifted rules.Stamp
}

// NotFrozen is the freeze of a game that has no records.
var NotFrozen = Freeze{Since: rules.Forever, Lifted: FromTheStart}

// Apply takes the next record in force, in the order of their stamps.
func (f *Freeze) Apply(record *Header) {
	switch record.Type {
	case TypeFreeze:
		f.Since = min(f.Since, record.At)
	case TypeUnfreeze:
		f.Since, f.Lifted = rules.Forever, record.At
	}
}

// InForceAtFreeze is InForce without the corrections that were made during a freeze, which would otherwise show through
// the freeze. The caller leaves out the later records themselves.
func (r *Records[E]) InForceAtFreeze(since rules.Stamp) []E {
	hidden := func(entry E) bool { return entry.Head().IsCorrection() && entry.Head().At > since }
	if !slices.ContainsFunc(r.Stored, hidden) {
		return r.InForce
	}
	var known corrector[E]
	for position, entry := range r.Stored {
		if hidden(entry) {
			// The correction keeps its place, since positions name entries, but corrects nothing.
			entry = newEntry[E]()
			*entry.Head() = Header{Void: true, Position: position, Root: position}
		}
		known.add(entry)
	}
	return inForce(known.all())
}

// DroppedAtFreeze lists the dropped teams that had left before a freeze, so that everyone knows of their leaving.
func (r *Records[E]) DroppedAtFreeze(since rules.Stamp) []rules.TeamID {
	known := filter(r.InForceAtFreeze(since), func(entry E) bool { return entry.Head().Type == TypeDropTeam && entry.Head().At <= since })
	return filter(r.present.Dropped, func(team rules.TeamID) bool {
		return slices.ContainsFunc(known, func(drop E) bool { return TeamChangeOf(drop).Team.Value == team })
	})
}
