package firewall

import (
	"cmp"
	"slices"

	"campref/rules"
)

// Row is a team's cards as they lie on the ground, from the low end.
type Row []Slot

// Slot is one card of a row. A slot is named by its record, never by its position, which shifts.
type Slot struct {
	ID rules.RecordID `json:"id"`
	Card
	TurnedAt rules.Optional[rules.Stamp] `json:"turnedAt"`
	// TurnedEarliest is set if nobody noted when the card was turned, and is the earliest possible moment.
	TurnedEarliest rules.Optional[rules.Stamp] `json:"turnedEarliest,omitzero"`

	earliest rules.Stamp // at which the card can have been turned, also where the time was noted
}

// Turned reports whether the card has been revealed.
func (s Slot) Turned() bool { return s.TurnedAt.Set }

// layRow sorts a base's cards, and turns each that was hit. Both lists are in the order of their
// stamps, so the earliest hit stands.
func (s *State) layRow(cards, attempts []*Entry) Row {
	turns := map[rules.RecordID]Span{}
	for _, attempt := range attempts {
		if !attempt.Hit.Value {
			continue
		}
		turn := attempt.Span()
		if s.version3 && turn.From < turn.To {
			turn.From = max(turn.From, lastMissed(attempt.Card.Value, attempts, turn.To))
		}
		if first, turned := turns[attempt.Card.Value]; turned {
			turn = Span{From: min(first.From, turn.From), To: first.To}
		}
		turns[attempt.Card.Value] = turn
	}
	row := make(Row, len(cards))
	for i, card := range cards {
		row[i] = Slot{ID: card.ID, Card: card.Face()}
		if turn, turned := turns[card.ID]; turned {
			row[i].TurnedAt, row[i].earliest = rules.Some(turn.To), max(turn.From, card.At)
			row[i].TurnedEarliest = ifBefore(row[i].earliest, turn.To)
		}
	}
	slices.SortStableFunc(row, func(a, b Slot) int {
		return cmp.Compare(s.Settings.Order(a.Card), s.Settings.Order(b.Card))
	})
	return row
}

// lastMissed returns until when the misses stamped before a moment show that a card lay face down, or 0. A miss
// that nobody timed shows that only for the start of its span.
func lastMissed(card rules.RecordID, attempts []*Entry, before rules.Stamp) (last rules.Stamp) {
	for _, attempt := range attempts {
		if attempt.At < before && attempt.misses(card) {
			last = max(last, attempt.Span().From)
		}
	}
	return last
}

func (e *Entry) misses(card rules.RecordID) bool {
	return e.Type == TypeGuess && !e.Hit.Value && e.Card.Value == card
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

// lastReveal is when the latest card was turned, if any was.
func (r Row) lastReveal() (last Span, found bool) {
	for _, slot := range r {
		if slot.Turned() {
			last, found = Span{From: max(last.From, slot.earliest), To: max(last.To, slot.TurnedAt.Value)}, true
		}
	}
	return last, found
}

// ifBefore returns the start of a span, if the span is more than a moment.
func ifBefore(from, to rules.Stamp) rules.Optional[rules.Stamp] {
	if from < to {
		return rules.Some(from)
	}
	return rules.Optional[rules.Stamp]{}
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
