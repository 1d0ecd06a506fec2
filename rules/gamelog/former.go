package gamelog

import (
	"slices"

	"campref/rules"
)

// This file serves a key that has lost a station, and whose phone may not know it yet.

// OwnerOf implements rules.Reassignable.
func (l *Log[E]) OwnerOf(sent rules.Submission) rules.Station {
	sent.Sender, sent.Author = rules.Organiser, rules.Author{}
	entry, _ := l.read(sent) // Judge reports any fault
	if !entry.Head().IsCorrection() {
		writer, _ := l.writerOf(sent.Type)
		return l.format.Owner(entry, writer)
	}
	if named, exists := lookUp(l.positions, entry.Common().Record.Value, l.stored); exists {
		return named.Head().Owner
	}
	return rules.Public
}

// CheckWrittenAlone refuses, as if it did not exist, a record that a key did not write or that anyone else has corrected.
func (l *Log[E]) CheckWrittenAlone(id rules.RecordID, sender rules.Station, author rules.Author) error {
	record, err := l.find(id, sender, author)
	if err != nil {
		return err
	}
	position := record.Head().Position
	if slices.ContainsFunc(l.stored[position:], func(later E) bool {
		return later.Head().Root == position && later.Head().Writer != author.Writer
	}) {
		return unknownRecord(id)
	}
	return nil
}

// AtFormerStations lists, as they were stored, the records that a key wrote at any station but the key's present
// station.
func (r *Records[E]) AtFormerStations(writer, present rules.Station) []E {
	return filter(r.Stored, func(entry E) bool {
		return writer != rules.Public && entry.Head().Writer == writer && entry.Head().Owner != present
	})
}
