package firewall

import (
	"fmt"

	"campref/rules"
	"campref/rules/gamelog"
)

// The action files turn what the organiser means, such as "undo the end", into the records that say it.
// An action stores nothing.

func fix(entry *Entry, changes Fields) rules.Draft {
	changes.Record = rules.Some(entry.ID)
	return rules.Draft{Type: gamelog.TypeFix, Fields: changes}
}

// moveTo is a fix that also gives a record another stamp.
func moveTo(entry *Entry, moment rules.Stamp, changes Fields) rules.Draft {
	changes.NewAt = rules.Some(moment)
	return fix(entry, changes)
}

// With returns the game as it would be if the organiser wrote these records now.
func (s *State) With(drafts []rules.Draft, now rules.Stamp) (*State, error) {
	l := s.logOf(s.Stored)
	for i, draft := range drafts {
		if draft.ID == "" {
			draft.ID = rules.RecordID(fmt.Sprint("draft-", len(s.Stored)+i))
		}
		if _, _, err := l.Append(rules.Submission{Draft: draft, Sender: rules.Organiser}, draft.At.Or(now)); err != nil {
			return nil, err
		}
	}
	return l.fold(), nil
}

// logOf replays the stored entries, or the first few, into a log of their own.
func (s *State) logOf(stored []*Entry) *gameLog {
	l := newGameLog(s.Settings, s.FirstSetup())
	for _, entry := range stored {
		l.add(entry)
	}
	return l
}
