package firewall

import (
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// These actions enter play that a closing count has shown to be missing.

// recalledPrefix begins the id of a record that was made from memory, on the desk or on a phone. Such a card's stamp
// is a guess, and a phone tells its leader to move no paper card because of such a record.
const recalledPrefix = "recalled_"

func (e *Entry) isRecalled() bool { return strings.HasPrefix(string(e.ID), recalledPrefix) }

// Recollection is what a leader remembers of play that was never entered.
type Recollection struct {
	Team rules.TeamID
	// Noticed is a moment by which the play had happened.
	Noticed rules.Stamp
	// HitAt is when the card was hit. HitAt is absent for a card that still lies face down.
	HitAt rules.Optional[Span]
	// Key differs for each recollection. The ids of the records are derived from Key.
	Key string
}

func (r Recollection) id(kind rules.Type) rules.RecordID {
	return rules.RecordID(recalledPrefix + gamelog.Digest(r.Key) + "-" + string(kind))
}

func (r Recollection) hit(card rules.RecordID, when Span) rules.Draft {
	return rules.Draft{ID: r.id(TypeReveal), Type: TypeReveal, At: rules.Some(when.To), Fields: Fields{
		Team: rules.Some(r.Team), Card: rules.Some(card), Earliest: ifBefore(when.From, when.To),
	}}
}

// RecallHit turns a card of the row. A recollection that has been written already needs no more records.
func (s *State) RecallHit(card rules.RecordID, recalled Recollection) ([]rules.Draft, error) {
	if s.Entry(recalled.id(TypeReveal)) != nil {
		return nil, nil
	}
	base := s.Tally.Team(recalled.Team)
	if i := base.Place(card); i < 0 || base.Row[i].Turned() {
		return nil, rules.Errorf(rules.Invalid, "the hit needs a card that lies face down").Because("penalty.card")
	}
	possible := s.PossibleTimes(card, recalled.Noticed)
	when, err := s.within(possible, recalled.HitAt.Or(possible))
	if err != nil {
		return nil, err
	}
	return append(s.makeWayForHit(s.Entry(card), when, possible), recalled.hit(card, when)), nil
}

// RecallCard adds a card to the row, with its hit if it lies face up.
func (s *State) RecallCard(card Card, recalled Recollection) ([]rules.Draft, error) {
	laid := rules.Draft{ID: recalled.id(TypeCard), Type: TypeCard, Fields: Fields{
		Team: rules.Some(recalled.Team), Colour: rules.Some(card.Colour), Number: rules.Some(card.Number),
	}}
	if s.Entry(laid.ID) != nil {
		return nil, nil
	}
	if slices.ContainsFunc(s.Tally.Team(recalled.Team).Row, func(slot Slot) bool { return slot.Card == card }) {
		return nil, rules.Errorf(rules.Invalid, "that card is in the row already").Because("card.inRow")
	}
	possible := s.PossibleTimes("", recalled.Noticed)
	if !recalled.HitAt.Set {
		// The last possible moment is the only moment at which the card surely lay there.
		laid.At = rules.Some(possible.To)
		return []rules.Draft{laid}, nil
	}
	when, err := s.within(possible, recalled.HitAt.Value)
	if err != nil {
		return nil, err
	}
	// The card is moved to the span's start only at the span's end, so that a freeze which began in between hides the
	// card.
	laid.At = rules.Some(when.To)
	moved := moveTo(&Entry{Header: gamelog.Header{ID: laid.ID}}, when.From, Fields{})
	moved.At = laid.At
	return []rules.Draft{laid, moved, recalled.hit(laid.ID, when)}, nil
}
