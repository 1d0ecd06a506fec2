package gamelog

import (
	"slices"

	"campref/rules"
)

// Void returns the drafts that take records back.
func Void[E Entry](entries ...E) []rules.Draft {
	drafts := make([]rules.Draft, len(entries))
	for i, entry := range entries {
		drafts[i] = rules.Draft{Type: TypeVoid, Fields: CommonFields{Record: rules.Some(entry.Head().ID)}}
	}
	return drafts
}

// Restore takes back the voids that keep a record out of the game.
func (r *Records[E]) Restore(removed E) []rules.Draft {
	return Void(r.Where(func(entry E) bool {
		return entry.Head().Type == TypeVoid && entry.Head().target == removed.Head().Position
	})...)
}

// VoidDevice removes what one device wrote, such as a phone whose entries another phone has repeated. Its
// corrections go too, unless they are of its own records: removing such an undo would bring nothing back.
func (r *Records[E]) VoidDevice(device string) []rules.Draft {
	return Void(r.Where(func(entry E) bool {
		head := entry.Head()
		stays := head.permanent || slices.Contains(r.shared, head.Type)
		return head.Device == device && !stays && (!head.IsCorrection() || r.Subject(entry).Head().Device != device)
	})...)
}

// RestoreDevice takes back the organiser's removals of one device's records.
func (r *Records[E]) RestoreDevice(device string) []rules.Draft {
	return Void(r.Where(func(entry E) bool {
		head := entry.Head()
		return head.Type == TypeVoid && head.Sender == rules.Organiser && r.Corrected[head.target].Head().Device == device
	})...)
}
