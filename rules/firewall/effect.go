package firewall

import (
	"slices"

	"campref/rules"
)

// Effect is what some new records do to a game.
type Effect struct {
	Before, After []Standing // in rank order
	RanksChange   bool
	Ends, Reopens bool
	// Counted is the play that would begin to count, and Uncounted the play that would no longer.
	Counted, Uncounted []*Entry
	// Raised has the notices that would be new.
	Raised []rules.Notice
}

// Compare returns the effect of going from one state of a game to another.
func Compare(before, after *State, viewContext rules.ViewContext) Effect {
	wasOver, isOver := before.Stage(viewContext.Now) == rules.Ended, after.Stage(viewContext.Now) == rules.Ended
	known := map[string]bool{}
	for _, notice := range before.Notices(viewContext) {
		known[notice.Key] = true
	}
	return Effect{
		Before:      before.Rank(before.Tally),
		After:       after.Rank(after.Tally),
		RanksChange: !slices.Equal(before.Ranks(), after.Ranks()),
		Ends:        isOver && !wasOver,
		Reopens:     wasOver && !isOver,
		Counted:     without(after.Tally.Play, before.Tally.Play),
		Uncounted:   without(before.Tally.Play, after.Tally.Play),
		Raised:      slices.DeleteFunc(after.Notices(viewContext), func(notice rules.Notice) bool { return known[notice.Key] }),
	}
}

// NeedsConsent reports whether the organiser must see the effect before the records are written.
func (e Effect) NeedsConsent() bool {
	return e.RanksChange || e.Ends || e.Reopens || len(e.Counted)+len(e.Uncounted) > 0
}

func without(entries, others []*Entry) []*Entry {
	leftOut := map[rules.RecordID]bool{}
	for _, other := range others {
		leftOut[other.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry *Entry) bool { return leftOut[entry.ID] })
}
