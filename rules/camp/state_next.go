package camp

import (
	"slices"
	"sync"

	"campref/rules"
	"campref/rules/gamelog"
)

// next is newState for a log that has only gained records of play since this state. It works out again only the rounds
// that they belong to. For any other change it returns nil.
func (s *State) next(records *gamelog.Records[*Entry]) *State {
	next := *s
	next.Records, next.Table, next.notices = records, s.Table.clone(), sync.OnceValue(next.findNotices)
	changed := map[int][]*Entry{}
	for _, stored := range records.Stored[len(s.Stored):] {
		position, listed := s.Table.positions[stored.Activity.Value]
		entry, unknown := s.withPresentNumbers(stored)
		showsInFreeze := s.public != s.Table && entry.At <= s.frozenSince
		if entry.IsCorrection() || !listed || unknown != nil || s.isLate(entry) || showsInFreeze {
			return nil
		}
		changed[position] = append(changed[position], entry)
		next.Table.noteLatest(entry)
	}
	for position, entries := range changed {
		next.Table.Activities[position] = s.Table.Activities[position].with(entries)
	}
	if next.Table.addUp(); s.public == s.Table {
		next.public = next.Table
	}
	return &next
}

func (t *Table) clone() *Table {
	clone := *t
	clone.Activities = slices.Clone(t.Activities)
	return &clone
}

// with returns a copy of the activity with more records of play.
func (a *Activity) with(entries []*Entry) *Activity {
	next := newActivity(a.Entry, len(a.Points), a.field)
	for _, round := range a.Rounds {
		kept := *round
		if slices.ContainsFunc(entries, func(entry *Entry) bool { return a.roundDay(entry.Day.Value) == round.Day }) {
			kept = Round{Day: round.Day, Records: slices.Clone(round.Records)}
		}
		kept.Activity, next.Rounds = next, append(next.Rounds, &kept)
	}
	for _, entry := range entries {
		next.add(entry)
	}
	next.award()
	return next
}

// roundNotices are worked out once for each round, however many states have the round.
type roundNotices struct {
	once    sync.Once
	notices []rules.Notice
}

func (s *State) noticesOf(round *Round) []rules.Notice {
	round.checked.once.Do(func() { round.checked.notices = s.checkRound(round) })
	return round.checked.notices
}
