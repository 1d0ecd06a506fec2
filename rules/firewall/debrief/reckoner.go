package debrief

import "slices"

// Work is measured in the cells of a sweep.
const (
	countWork = 4_000_000   // for one count, which holds 8 bytes for each
	gameWork  = 600_000_000 // for all the guesses of a game
	// A guess may take this many even shares of what is left, since few guesses of a game are hard.
	shares = 4
)

type limits struct{ game, count int }

// reckoner solves the puzzles of one game within its limits.
type reckoner struct {
	left        limits
	guessesLeft int
	cells       []float64 // kept from one count to the next
}

func newReckoner(limits limits, guesses int) *reckoner {
	return &reckoner{left: limits, guessesLeft: guesses}
}

// solve gives the cards of one base their odds, and reports whether anything fits.
func (r *reckoner) solve(p puzzle, base int) (fits, exact bool) {
	if !p.narrow() {
		return false, true
	}
	exact = true
	allowance := r.left.game / (r.guessesLeft + shares) * shares
	for _, part := range p.split(base) {
		if !part.asked && part.fitsTruth() {
			continue
		}
		sweep, affordable := planSweep(part.puzzle, min(allowance, r.left.count))
		if !affordable {
			believe(part.puzzle)
			exact = false
			continue
		}
		allowance -= sweep.cells
		r.left.game -= sweep.cells
		r.cells = slices.Grow(r.cells[:0], sweep.cells)[:sweep.cells]
		clear(r.cells)
		if !sweep.count(r.cells) {
			return false, true
		}
	}
	return true, exact
}
