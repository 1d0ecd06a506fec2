package firewall

import (
	"cmp"

	"campref/rules"
)

// Entry is a record of the log with its fields read. Its JSON is the form in which records are sent,
// with the sender added.
type Entry struct {
	ID     rules.RecordID `json:"id"`
	Type   rules.Type     `json:"type"`
	At     rules.Stamp    `json:"at"`
	Sender rules.Station  `json:"sender"`
	Device string         `json:"device,omitempty"`
	Fields

	// Void and Fixed are set on a corrected entry, whose stamp and fields are those in force.
	Void  bool `json:"void,omitempty"`
	Fixed bool `json:"fixed,omitempty"`

	owner    rules.Station // whose record it is, even if the organiser stood in
	position int           // in order of arrival
	target   int           // the position of what a correction names
	root     int           // the position of the first record of a chain of corrections, or its own
	subject  rules.Type    // whose fields it has: its own type, or for a fix that of what it changes
}

// Owner is the station whose record this is, whoever sent it.
func (e *Entry) Owner() rules.Station { return e.owner }

// IsPlay reports whether the entry is something that happened on the grass.
func (e *Entry) IsPlay() bool { return e.Type == TypeSale || e.Type == TypeCard || e.IsAttempt() }

// IsAttempt reports whether the entry is a guess or a reveal.
func (e *Entry) IsAttempt() bool { return e.Type == TypeGuess || e.Type == TypeReveal }

// IsPenalty reports whether the entry is a card that the organiser turned.
func (e *Entry) IsPenalty() bool { return e.Type == TypeReveal && e.Penalty.Value }

// Span is when play may have happened: from its earliest moment, if it has one, until its stamp.
func (e *Entry) Span() Span { return Span{From: min(e.Earliest.Or(e.At), e.At), To: e.At} }

// IsCorrection reports whether the entry is a void or a fix.
func (e *Entry) IsCorrection() bool { return e.Type == TypeVoid || e.Type == TypeFix }

// Face is the card that a card record describes.
func (e *Entry) Face() Card { return Card{Colour: e.Colour.Value, Number: e.Number.Value} }

func (e *Entry) writableBy(station rules.Station) bool {
	return station == rules.Organiser || station == e.owner
}

func (e *Entry) outcome() rules.Outcome {
	if !e.IsAttempt() {
		return rules.Outcome{}
	}
	return rules.Outcome{Hit: e.Hit, Paid: e.Paid}
}

// byStamp orders entries as they happened. Equal stamps keep their order of arrival.
func byStamp(a, b *Entry) int {
	return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.position, b.position))
}

func ids(entries []*Entry) []rules.RecordID {
	list := make([]rules.RecordID, len(entries))
	for i, entry := range entries {
		list[i] = entry.ID
	}
	return list
}
