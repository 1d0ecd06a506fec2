package gamelog

import (
	"encoding/json"
	"slices"
	"sync"

	"campref/rules"
)

// Records is a log at one point, with its corrections applied. It never changes, so a game's state embeds it.
type Records[E Entry] struct {
	Stored    []E // in order of arrival
	Corrected []E // the same with their corrections applied
	InForce   []E // neither void nor corrections, in the order of their stamps

	first, present rules.Setup
	roster
	numbered   bool // the members have numbers
	firstNames []string
	shared     []rules.Type
	dismissed  map[string]bool // keys and codes of notices
	step       int             // of the ceremony
	stepAt     rules.Stamp
	priorStep  int // the last step that differed from step
	positions  *positions
	encoders   *sync.Map // the log's
}

// Records returns the log as it stands. Later entries do not change the result.
func (l *Log[E]) Records() *Records[E] {
	r := &Records[E]{first: l.first, present: l.Setup(), Stored: l.stored, dismissed: map[string]bool{}, positions: l.positions}
	r.shared, r.numbered, r.roster, r.firstNames = l.format.Shared, l.format.Children, l.teams().roster, l.firstNames
	r.encoders = &l.encoders
	l.shown.catchUp(l.stored, &l.corrector)
	r.Corrected, r.InForce = slices.Clip(l.shown.corrected), slices.Clip(l.shown.inForce)
	var marks []E
	for _, position := range l.marks {
		marks = append(marks, r.Corrected[position])
	}
	for _, entry := range inForce(marks) {
		switch head := entry.Head(); head.Type {
		case TypeDismiss:
			r.dismissed[entry.Common().Notice.Value] = true
		case TypeCeremony:
			if entry.Common().Step.Value != r.step {
				r.priorStep = r.step
			}
			r.step, r.stepAt = entry.Common().Step.Value, head.At
		}
	}
	return r
}

// shownEntries are the lists of the latest Records. Earlier Records share their beginnings, so they only grow, or are
// replaced.
type shownEntries[E Entry] struct{ corrected, inForce []E }

func (s *shownEntries[E]) catchUp(stored []E, corrector *corrector[E]) {
	added := stored[len(s.corrected):]
	if s.corrected == nil || slices.ContainsFunc(added, func(entry E) bool { return entry.Head().IsCorrection() }) {
		s.corrected = corrector.all()
		s.inForce = inForce(s.corrected)
		return
	}
	if len(added) == 0 {
		return
	}
	s.corrected, added = append(s.corrected, added...), inForce(added)
	from, _ := slices.BinarySearchFunc(s.inForce, added[0], ByStamp)
	if from < len(s.inForce) {
		s.inForce = slices.Clip(s.inForce) // so that the append makes a copy
	}
	s.inForce = append(s.inForce, added...)
	slices.SortFunc(s.inForce[from:], ByStamp)
}

func inForce[E Entry](corrected []E) []E {
	entries := filter(corrected, func(entry E) bool { return !entry.Head().IsCorrection() && !entry.Head().Void })
	slices.SortFunc(entries, ByStamp)
	return entries
}

func filter[E any](entries []E, matches func(E) bool) []E {
	kept := []E{}
	for _, entry := range entries {
		if matches(entry) {
			kept = append(kept, entry)
		}
	}
	return kept
}

// Setup implements rules.State.
func (r *Records[E]) Setup() rules.Setup { return r.present }

// FirstSetup returns the setup that the game was created with.
func (r *Records[E]) FirstSetup() rules.Setup { return r.first }

// Entry returns a record with its corrections applied, or nil.
func (r *Records[E]) Entry(id rules.RecordID) E {
	entry, _ := lookUp(r.positions, id, r.Corrected)
	return entry
}

// Subject returns the record that a chain of corrections begins with. Any other is its own subject.
func (r *Records[E]) Subject(entry E) E { return r.Corrected[entry.Head().Root] }

// History returns the whole log in the order of its stamps, with the corrections applied.
func (r *Records[E]) History() []E {
	history := append([]E{}, r.Corrected...)
	slices.SortFunc(history, ByStamp)
	return history
}

// OfType returns the records in force of one type, in the order of their stamps.
func (r *Records[E]) OfType(kind rules.Type) []E {
	return filter(r.InForce, func(entry E) bool { return entry.Head().Type == kind })
}

// OfStation lists a station's records as they were stored, with the organiser's corrections of them.
func (r *Records[E]) OfStation(station rules.Station) []E {
	return filter(r.Stored, func(entry E) bool { return entry.Head().Owner == station })
}

// AppendOfStation adds the JSON of own, which OfStation gave, to some text. A log encodes each record only once.
func (r *Records[E]) AppendOfStation(text json.RawMessage, station rules.Station, own []E) json.RawMessage {
	entries := make([]Entry, len(own)) // unlike E, the interface is known to be comparable
	for i, entry := range own {
		entries[i] = entry
	}
	encoder, _ := r.encoders.LoadOrStore(station, new(rules.ListEncoder[Entry]))
	return encoder.(*rules.ListEncoder[Entry]).Append(text, entries)
}

// Where lists the records and corrections that match and are not void, in order of arrival.
func (r *Records[E]) Where(matches func(E) bool) []E {
	return filter(r.Corrected, func(entry E) bool { return !entry.Head().Void && matches(entry) })
}
