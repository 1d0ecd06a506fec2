package debrief

import (
	"math/rand/v2"
	"slices"
)

// Work is measured in the cells of an exact count.
const (
	countWork = 4_000_000   // for one count, which holds 8 bytes for each cell
	gameWork  = 600_000_000 // for all the guesses of a game
	stateWork = 60          // for one state that the sampler keeps

	// A guess may take this many even shares of what is left, since few guesses of a game are hard.
	sharesPerGuess = 4

	// How many states the sampler keeps at each step. With fewer, belief propagation alone is more accurate.
	minWidth, maxWidth = 300, 1000
	// searchWidth is enough to find out whether there is any solution.
	searchWidth = 16
)

type limits struct{ game, count int }

// solver solves the puzzles of one game within its limits: exactly where it can afford to, and otherwise by an
// estimate.
type solver struct {
	left        limits
	guessesLeft int
	allowance   int       // what the current guess may still take
	cells       []float64 // kept from one count to the next
	sampler     sampler
}

func newSolver(limits limits, guesses int) *solver {
	return &solver{
		left:        limits,
		guessesLeft: guesses,
		sampler:     sampler{dice: rand.New(rand.NewPCG(1, 0)), places: map[[maxRows]uint8]int32{}},
	}
}

// solve gives the cards of one base their odds, and reports whether anything fits.
func (s *solver) solve(p puzzle, base int) (fits, exact bool) {
	if !p.narrow() {
		return false, true
	}
	s.allowance = s.left.game / (s.guessesLeft + sharesPerGuess) * sharesPerGuess
	exact = true
	for _, part := range p.split(base) {
		// A part without a card of this base only needs to have some solution.
		if !part.asked && part.fitsRecords() {
			continue
		}
		if sweep, affordable := planSweep(part.puzzle, min(s.allowance, s.left.count)); affordable {
			if !s.count(sweep) {
				return false, true
			}
			continue
		}
		if !s.estimate(part.puzzle) {
			return false, false
		}
		exact = exact && !part.asked
	}
	return true, exact
}

func (s *solver) count(sweep sweep) bool {
	s.spend(sweep.cells)
	s.cells = slices.Grow(s.cells[:0], sweep.cells)[:sweep.cells]
	clear(s.cells)
	return sweep.count(s.cells)
}

// estimate gives the cards approximate odds, and reports whether a solution is known.
func (s *solver) estimate(p puzzle) bool {
	steps := p.steps()
	width := min(maxWidth, s.allowance/(len(steps)*stateWork))
	switch {
	case width >= minWidth:
		s.spend(width * len(steps) * stateWork)
		return s.sampler.sample(propagateBeliefs(p), steps, width) || p.fitsRecords()
	case !p.fitsRecords() && !s.sampler.sample(propagateBeliefs(p), steps, searchWidth):
		return false
	}
	for _, row := range p {
		for _, card := range row {
			clear(card.odds[:])
		}
	}
	propagateBeliefs(p)
	return true
}

func (s *solver) spend(work int) {
	s.allowance -= work
	s.left.game -= work
}
