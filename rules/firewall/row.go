package firewall

import (
	"cmp"
	"slices"

	"campref/rules"
)

// Row is a team's cards as they lie on the ground, from the low end.
type Row []Slot

// Slot is one card of a row. It is named by its record, never by its position, which shifts.
type Slot struct {
	ID rules.RecordID `json:"id"`
	Card
	TurnedAt rules.Optional[rules.Stamp] `json:"turnedAt"`
}

// Turned reports whether the card has been revealed.
func (s Slot) Turned() bool { return s.TurnedAt.Set }

// layRow sorts a base's cards, and turns each that was hit. Both lists are in the order of their
// stamps, so the earliest hit is the one that stands.
func layRow(settings Settings, cards, attempts []*Entry) Row {
	turnedAt := map[rules.RecordID]rules.Optional[rules.Stamp]{}
	for _, attempt := range attempts {
		if attempt.Hit.Value && !turnedAt[attempt.Card.Value].Set {
			turnedAt[attempt.Card.Value] = rules.Some(attempt.At)
		}
	}
	row := make(Row, len(cards))
	for i, card := range cards {
		row[i] = Slot{ID: card.ID, Card: card.Face(), TurnedAt: turnedAt[card.ID]}
	}
	slices.SortStableFunc(row, func(a, b Slot) int {
		return cmp.Compare(settings.Order(a.Card), settings.Order(b.Card))
	})
	return row
}

// Unrevealed counts the cards that lie face down.
func (r Row) Unrevealed() int {
	count := 0
	for _, slot := range r {
		if !slot.Turned() {
			count++
		}
	}
	return count
}

// LastReveal is when the latest card was turned, if any was.
func (r Row) LastReveal() rules.Optional[rules.Stamp] {
	var last rules.Optional[rules.Stamp]
	for _, slot := range r {
		if slot.Turned() && slot.TurnedAt.Value >= last.Value {
			last = slot.TurnedAt
		}
	}
	return last
}

// Find returns the index of the card with this record, or -1.
func (r Row) Find(id rules.RecordID) int {
	return slices.IndexFunc(r, func(slot Slot) bool { return slot.ID == id })
}

// OpenSlot is a card as an onlooker sees it: its colour, and its number only once it is turned.
type OpenSlot struct {
	Colour Colour              `json:"colour"`
	Number rules.Optional[int] `json:"number"`
}

// Open returns the row as an onlooker sees it.
func (r Row) Open() []OpenSlot {
	open := make([]OpenSlot, len(r))
	for i, slot := range r {
		open[i].Colour = slot.Colour
		if slot.Turned() {
			open[i].Number = rules.Some(slot.Number)
		}
	}
	return open
}
