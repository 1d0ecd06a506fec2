package firewall

import (
	"slices"

	"campref/rules"
)

// Candidate is a guess that a team could make, with its chance of hitting, given what the team knows.
type Candidate struct {
	Base   rules.TeamID
	Card   rules.RecordID
	Number int
	Chance float64
}

// Candidates lists the guesses at one base that could hit. It reasons as a sharp child would: from the
// order of that row, its misses, and the cards that are known to be elsewhere, but not from what the
// other rows might hide.
func (k TeamKnowledge) Candidates(base rules.TeamID) []Candidate {
	row := k.Rows[base.Index()]
	fits := k.fits(row)
	below, above := countWays(fits, false), countWays(fits, true)

	var hunches []Candidate
	for i, card := range row {
		if card.Turned {
			continue
		}
		total := 0.0
		for order := range fits[i] {
			total += below[i][order] * above[i][order]
		}
		for order := range fits[i] {
			if count := below[i][order] * above[i][order]; count > 0 {
				number := k.Settings.CardAt(order).Number
				hunches = append(hunches, Candidate{Base: base, Card: card.ID, Number: number, Chance: count / total})
			}
		}
	}
	return hunches
}

// fits says, for each card of a row, which cards of the sorted deck it could be if it lay alone.
func (k TeamKnowledge) fits(row []SeenCard) [][]bool {
	known := make([]bool, k.Settings.DeckSize())
	for _, other := range k.Rows {
		for _, card := range other {
			if card.Number.Set {
				known[k.Settings.Order(Card{card.Colour, card.Number.Value})] = true
			}
		}
	}
	fits := make([][]bool, len(row))
	for i, card := range row {
		fits[i] = make([]bool, len(known))
		for number := range k.Settings.MaxNumber + 1 {
			order := k.Settings.Order(Card{card.Colour, number})
			if card.Number.Set {
				fits[i][order] = number == card.Number.Value
			} else {
				fits[i][order] = !known[order] && !slices.Contains(card.Misses, number)
			}
		}
	}
	return fits
}

// countWays counts, for each card of a row and each card of the deck that it could be, the ways to fill
// the row from its low end up to there, or from its high end down.
func countWays(fits [][]bool, fromHighEnd bool) [][]float64 {
	nth := func(step, length int) int {
		if fromHighEnd {
			return length - 1 - step
		}
		return step
	}
	counts := make([][]float64, len(fits))
	var neighbour []float64
	for step := range fits {
		i := nth(step, len(fits))
		counts[i] = make([]float64, len(fits[i]))
		sofar := 0.0
		if neighbour == nil {
			sofar = 1
		}
		for step := range fits[i] {
			order := nth(step, len(fits[i]))
			if fits[i][order] {
				counts[i][order] = sofar
			}
			if neighbour != nil {
				sofar += neighbour[order]
			}
		}
		neighbour = counts[i]
	}
	return counts
}
