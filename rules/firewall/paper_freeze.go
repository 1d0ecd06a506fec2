package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// A log's records are stamped when they happened, so a freeze shows the earlier records however late they were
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

// unerased lists the records and corrections of a station's log that match, and that some freeze can show.
func (s *State) unerased(station rules.Station, matches func(*Entry) bool) []*Entry {
	erased := map[rules.RecordID]bool{}
	for _, void := range s.Where(func(entry *Entry) bool { return entry.Type == gamelog.TypeVoid }) {
		if void.At <= s.firstStamp(s.Entry(void.Record.Value)) {
			erased[void.Record.Value] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Corrected), func(entry *Entry) bool {
		return entry.Owner != station || !entry.onPaper() || erased[entry.ID] || !matches(entry)
	})
}

// eraseRemoved erases the records of a station's log that something other than the log has voided.
func (s *State) eraseRemoved(station rules.Station) []rules.Draft {
	return s.erase(s.unerased(station, func(entry *Entry) bool { return entry.IsPlay() && entry.Void })...)
}

// eraseOwnPlayCorrections erases what a log has written about its station's own records.
func (s *State) eraseOwnPlayCorrections(station rules.Station) []rules.Draft {
	return s.erase(s.unerased(station, func(entry *Entry) bool { return s.isOwnPlayCorrection(entry, station) })...)
}

// showLinesOnce lets a freeze show the removal or restoring of a station's own record, if a line gives the same
// play. The line's own record comes and goes at once, so a frozen board would have that play twice, or not at all.
func (t *transcript) showLinesOnce() {
	shown := func(own *Entry) bool { return slices.ContainsFunc(t.public.Play, own.is) }
	removed := slices.DeleteFunc(slices.Clone(t.Corrected), func(own *Entry) bool {
		return own.Owner != t.log.Station || !own.IsPlay() || own.onPaper() || !own.Void || !shown(own)
	})
	for i, record := range t.records {
		var hidden []*Entry
		if t.Lines[i].matched() {
			if record.At <= t.frozenSince && !shown(record) {
				hidden = t.voidsOf(record)
			}
		} else if own := takeFirst(&removed, func(own *Entry) bool { return t.standsFor(record, own) }); own != nil {
			hidden = []*Entry{own}
		}
		for j, draft := range t.erase(hidden...) {
			draft.ID = t.log.id(fmt.Sprint("shown-", t.lines[i].Number, "-", j))
			t.Drafts = append(t.Drafts, draft)
		}
	}
}

// standsFor reports whether a log's record tells of the same play as one of the station's own.
func (t *transcript) standsFor(record, own *Entry) bool {
	if record.Type == TypeCard {
		return own.Type == TypeCard && own.Face() == record.Face()
	}
	return t.samePlay(own, record)
}

// voidsOf lists the voids of a record that were made before the freeze, also voids that have been taken back.
func (s *State) voidsOf(entry *Entry) []*Entry {
	return slices.DeleteFunc(slices.Clone(s.Corrected), func(void *Entry) bool {
		return void.Type != gamelog.TypeVoid || void.Record.Value != entry.ID || void.At > s.frozenSince || void.onPaper()
	})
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

// mendCard gives a log's card another face and stamp. Earlier fixes go, since a fix with a later stamp would win.
func (s *State) mendCard(old, card *Entry) []rules.Draft {
	mend := moveTo(old, card.At, Fields{Colour: card.Colour, Number: card.Number})
	return append(s.erase(s.fixesOf(old)...), stamped(mend, min(card.At, s.Stored[old.Position].At)))
}

// moveAttempt makes a station's attempt name another record of its card. The fix must not lose to a fix by which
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
