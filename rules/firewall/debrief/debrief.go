// Package debrief works out how good each guess of a Firewall game was, from what the guessing team could
// know. It does no I/O, reads no clock and uses one core. Its limits count work and not time, and its sampling
// is seeded, so a log always gives the same figures. docs/architecture.md describes the algorithm.
package debrief

import (
	"context"
	"slices"

	"campref/rules"
	"campref/rules/firewall"
)

// Guess is a counted guess with its odds.
type Guess struct {
	Record rules.RecordID
	// Chance is the probability that the guess would hit, and Best the highest of any guess at that base. Both are absent
	// if the guessed card was void or turned, or if nothing fits the facts.
	Chance, Best rules.Optional[float64]
	// Exact is false for an estimate.
	Exact bool
	// BestCard and BestNumber are the best guess on offer: the guess itself, if none was better.
	BestCard   rules.RecordID
	BestNumber int
	// Odds has the chance of each number for the guessed card. Odds is nil when Chance is absent.
	Odds []float64
	// TeamKnowledge is what the guessing team could know just before. Guesses share its rows, so the rows must not be
	// changed. The rows are empty once far more cards are recorded than any deck has.
	TeamKnowledge firewall.TeamKnowledge
}

// Analyse returns every counted guess in the order of the stamps, or the error of ctx once that ends.
func Analyse(ctx context.Context, state *firewall.State) ([]Guess, error) {
	return analyse(ctx, state, limits{game: gameWork, count: countWork})
}

func analyse(ctx context.Context, state *firewall.State, limits limits) ([]Guess, error) {
	total := 0
	for _, play := range state.Tally.Play {
		if play.Type == firewall.TypeGuess {
			total++
		}
	}
	guesses := make([]Guess, 0, total)
	solver := newSolver(limits, total)
	for entry, replayed := range replay(state) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		guess := Guess{Record: entry.ID, Exact: true, TeamKnowledge: replayed.knowledgeOf(entry.By.Value)}
		base := entry.Team.Value.Index()
		seen := guess.TeamKnowledge.Rows[base]
		place := placeIn(seen, entry.Card.Value)
		if place >= 0 && !seen[place].Turned {
			puzzle := newPuzzle(guess.TeamKnowledge, replayed.rows)
			var fits bool
			if fits, guess.Exact = solver.solve(puzzle, base); fits {
				guess.rate(seen, puzzle[base], place, entry.Number.Value)
			}
		}
		guesses = append(guesses, guess)
		solver.guessesLeft--
	}
	return guesses, nil
}

// rate fills in the figures from a solved row.
func (g *Guess) rate(seen []firewall.SeenCard, solved row, place, said int) {
	const rounding = 1e-12 // equal counts can differ by this much when they are summed in another order

	g.Odds = slices.Clone(solved[place].odds[:g.TeamKnowledge.Settings.MaxNumber+1])
	g.Chance = rules.Some(g.Odds[said])
	g.Best, g.BestCard, g.BestNumber = g.Chance, seen[place].ID, said
	for i, card := range solved {
		for number, chance := range card.odds {
			if !seen[i].Turned && chance > g.Best.Value+rounding {
				g.Best, g.BestCard, g.BestNumber = rules.Some(chance), seen[i].ID, number
			}
		}
	}
}
