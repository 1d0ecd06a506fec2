package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// RemovedCard is the code of the notice about attempts at a card whose removal their leader cannot have known of.
const RemovedCard = "removed_card"

func (r *review) checkRemovedCards() {
	for _, card := range r.Corrected {
		if card.Type != TypeCard || !card.Void {
			continue
		}
		if attempts := r.strandedAttempts(card); len(attempts) > 0 {
			r.raise(RemovedCard, append([]*Entry{card}, attempts...), card.Team.Value)
		}
	}
}

// strandedAttempts lists the attempts at a removed card that were not knowingly removed with it: those that arrived
// later, and those of the base's present leader at a former leader's card.
func (s *State) strandedAttempts(card *Entry) (stranded []*Entry) {
	removal := s.Where(func(entry *Entry) bool { return entry.Type == gamelog.TypeVoid && entry.Record.Value == card.ID })
	for _, attempt := range s.Tally.Team(card.Team.Value).Attempts {
		if attempt.Card.Value != card.ID || attempt.IsPenalty() {
			continue
		}
		if card.Former && !attempt.Former || len(removal) > 0 && attempt.Position > removal[0].Position {
			stranded = append(stranded, attempt)
		}
	}
	return stranded
}

// CountStrandedAttempts makes the attempts of a RemovedCard notice count. They move to another record of that card
// if the row has one, and otherwise the card comes back.
func (s *State) CountStrandedAttempts(card *Entry) (drafts []rules.Draft) {
	if card.Type != TypeCard || !card.Void {
		return nil
	}
	row := s.Tally.Team(card.Team.Value).Cards
	i := slices.IndexFunc(row, func(twin *Entry) bool { return twin.Face() == card.Face() })
	if i < 0 {
		return s.Restore(card)
	}
	for _, attempt := range s.strandedAttempts(card) {
		drafts = append(drafts, fix(attempt, Fields{Card: rules.Some(row[i].ID)}))
	}
	return drafts
}
