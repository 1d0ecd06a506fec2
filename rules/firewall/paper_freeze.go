package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// A log's records are stamped when they happened, so a freeze shows the earlier ones however late they were
// typed. A freeze hides corrections by their own stamps. The corrections that a log writes are therefore stamped
// with the record that they correct, and any freeze shows what the present text gives up to its moment.

// firstStamp is the earliest moment at which a freeze can show a record.
func (s *State) firstStamp(entry *Entry) rules.Stamp {
	return min(entry.At, s.Stored[entry.Position].At)
}

func stamped(draft rules.Draft, moment rules.Stamp) rules.Draft {
	draft.At = rules.Some(moment)
	return draft
}

// erase voids records as if they had never been written.
func (s *State) erase(entries ...*Entry) []rules.Draft {
	drafts := gamelog.Void(entries...)
	for i, entry := range entries {
		drafts[i] = stamped(drafts[i], s.firstStamp(entry))
	}
	return drafts
}

// eraseRemoved erases the records of a station's log that something other than the log has voided.
func (s *State) eraseRemoved(station rules.Station) []rules.Draft {
	erased := map[rules.RecordID]bool{}
	for _, void := range s.Where(func(entry *Entry) bool { return entry.Type == gamelog.TypeVoid }) {
		if void.At <= s.firstStamp(s.Entry(void.Record.Value)) {
			erased[void.Record.Value] = true
		}
	}
	return s.erase(slices.DeleteFunc(slices.Clone(s.Corrected), func(entry *Entry) bool {
		return entry.Owner != station || !entry.onPaper() || !entry.IsPlay() || !entry.Void || erased[entry.ID]
	})...)
}

func (s *State) fixesOf(entry *Entry) []*Entry {
	if !entry.Fixed {
		return nil
	}
	return s.Where(func(other *Entry) bool { return other.Type == gamelog.TypeFix && other.Record.Value == entry.ID })
}

// fixedLater reports whether a freeze can show a record without one of its fixes.
func (s *State) fixedLater(entry *Entry) bool {
	return slices.ContainsFunc(s.fixesOf(entry), func(fix *Entry) bool { return fix.At > s.firstStamp(entry) })
}

// mendCard gives a log's card another face and stamp. Earlier fixes go, since one with a later stamp would win.
func (s *State) mendCard(old, card *Entry) []rules.Draft {
	mend := moveTo(old, card.At, Fields{Colour: card.Colour, Number: card.Number})
	return append(s.erase(s.fixesOf(old)...), stamped(mend, min(card.At, s.Stored[old.Position].At)))
}

// moveAttempt makes a station's attempt name another record of its card. The fix must not lose to one by which
// the organiser chose the card.
func (s *State) moveAttempt(attempt *Entry, card rules.RecordID) rules.Draft {
	moment := s.firstStamp(attempt)
	for _, earlier := range s.fixesOf(attempt) {
		if earlier.Card.Set && earlier.Sender == rules.Organiser {
			moment = max(moment, earlier.At)
		}
	}
	return stamped(fix(attempt, Fields{Card: rules.Some(card)}), moment)
}
