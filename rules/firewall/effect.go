package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Effect is what some new records do to a game.
type Effect struct {
	Before, After []Standing // in rank order
	RanksChange   bool
	Ends, Reopens bool
	// Counted is the play that would begin to count, and Uncounted the play that would no longer.
	Counted, Uncounted []*Entry
	// Rewritten has the play of a paper log that would go on counting under another record.
	Rewritten []Rewrite
	// Retimes is set if paper logs would follow a corrected clock.
	Retimes bool
	// Raised has the notices that would be new.
	Raised []rules.Notice
}

// Rewrite is a line of a paper log whose record is replaced.
type Rewrite struct{ Was, Will *Entry }

// Compare returns the effect of going from one state of a game to another.
func Compare(before, after *State, viewContext rules.ViewContext) Effect {
	wasOver, isOver := before.Stage(viewContext.Now) == rules.Ended, after.Stage(viewContext.Now) == rules.Ended
	known := map[string]bool{}
	for _, notice := range before.Notices(viewContext) {
		known[notice.Key] = true
	}
	effect := Effect{
		Before:      before.Rank(before.Tally),
		After:       after.Rank(after.Tally),
		RanksChange: !slices.Equal(before.Ranks(), after.Ranks()),
		Ends:        isOver && !wasOver,
		Reopens:     wasOver && !isOver,
		Counted:     without(after.Tally.Play, before.Tally.Play),
		Uncounted:   without(before.Tally.Play, after.Tally.Play),
		Raised:      slices.DeleteFunc(after.Notices(viewContext), func(notice rules.Notice) bool { return known[notice.Key] }),
	}
	effect.pairRewrites()
	effect.Retimes = len(effect.Rewritten) > 0 && !slices.Equal(before.Clock.runs, after.Clock.runs)
	return effect
}

// pairRewrites finds the lines whose record is replaced: first the lines that only move or get another verdict or
// payout, and then the lines that say something else at the same moment.
func (e *Effect) pairRewrites() {
	samePlay := func(was, will *Entry) bool {
		return was.Team == will.Team && was.By == will.By && was.Card == will.Card && was.Face() == will.Face()
	}
	sameMoment := func(was, will *Entry) bool { return was.At == will.At }
	both := func(was, will *Entry) bool { return samePlay(was, will) && sameMoment(was, will) }
	for _, same := range []func(was, will *Entry) bool{both, samePlay, sameMoment} {
		e.Counted = slices.DeleteFunc(e.Counted, func(will *Entry) bool {
			was := takeFirst(&e.Uncounted, func(was *Entry) bool {
				return was.onPaper() && will.onPaper() && was.Owner == will.Owner && was.Type == will.Type && same(was, will)
			})
			if was != nil {
				e.Rewritten = append(e.Rewritten, Rewrite{Was: was, Will: will})
			}
			return was != nil
		})
	}
	slices.SortFunc(e.Rewritten, func(a, b Rewrite) int { return gamelog.ByStamp(a.Will, b.Will) })
}

// NeedsConsent reports whether the organiser must see the effect before the records are written.
func (e Effect) NeedsConsent() bool {
	return e.RanksChange || e.Ends || e.Reopens || len(e.Counted)+len(e.Uncounted)+len(e.Rewritten) > 0
}

func without(entries, others []*Entry) []*Entry {
	leftOut := map[rules.RecordID]bool{}
	for _, other := range others {
		leftOut[other.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry *Entry) bool { return leftOut[entry.ID] })
}
