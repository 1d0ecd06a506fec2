package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
)

// The action files turn what the organiser means, such as "undo the end", into the records that say it.
// An action stores nothing.

// Void takes records back.
func Void(entries ...*Entry) []Draft {
	drafts := make([]Draft, len(entries))
	for i, entry := range entries {
		drafts[i] = Draft{Type: TypeVoid, Fields: Fields{Record: rules.Some(entry.ID)}}
	}
	return drafts
}

func fix(entry *Entry, changes Fields) Draft {
	changes.Record = rules.Some(entry.ID)
	return Draft{Type: TypeFix, Fields: changes}
}

// Dismiss answers notices without changing what they are about.
func Dismiss(notices ...rules.Notice) []Draft {
	drafts := make([]Draft, len(notices))
	for i, notice := range notices {
		drafts[i] = Draft{Type: TypeDismiss, Fields: Fields{Notice: rules.Some(notice.Key)}}
	}
	return drafts
}

// Restore takes back the voids that keep a record out of the game.
func (s *State) Restore(removed *Entry) []Draft {
	return Void(s.where(func(entry *Entry) bool {
		return entry.Type == TypeVoid && entry.target == removed.position
	})...)
}

// VoidDevice removes what one device wrote, such as a phone whose entries another has repeated. Its
// corrections go too, unless they are of its own records: removing such an undo would bring nothing back.
func (s *State) VoidDevice(device string) []Draft {
	return Void(s.where(func(entry *Entry) bool {
		return entry.Device == device && (!entry.IsCorrection() || s.Subject(entry).Device != device)
	})...)
}

// RestoreDevice takes back the organiser's removals of one device's records.
func (s *State) RestoreDevice(device string) []Draft {
	return Void(s.where(func(entry *Entry) bool {
		return entry.Type == TypeVoid && entry.Sender == rules.Organiser && s.corrected[entry.target].Device == device
	})...)
}

// where lists the records and corrections that match and are not void, in order of arrival.
func (s *State) where(matches func(*Entry) bool) []*Entry {
	return slices.DeleteFunc(slices.Clone(s.corrected), func(entry *Entry) bool { return entry.Void || !matches(entry) })
}

// With returns the game as it would be if the organiser wrote these records now.
func (s *State) With(drafts []Draft, now rules.Stamp) (*State, error) {
	b := newGameLog(s.Settings, s.Teams, s.version1)
	for _, entry := range s.log {
		b.add(entry)
	}
	for _, draft := range drafts {
		if draft.ID == "" {
			draft.ID = rules.RecordID(fmt.Sprint("draft-", len(b.log)))
		}
		sent, err := rules.ParseSubmission(rules.Encode(draft), rules.Organiser)
		if err == nil {
			_, _, err = b.Append(sent, draft.At.Or(now))
		}
		if err != nil {
			return nil, err
		}
	}
	return b.fold(), nil
}
