package debrief

import (
	"math/rand/v2"
	"slices"
)

// Work is measured in the cells of an exact count.
const (
	countWork = 4_000_000   // for one count, which holds 8 bytes for each
	gameWork  = 600_000_000 // for all the guesses of a game
	stateWork = 60          // for one state that the sampler keeps

	// A guess may take this many even shares of what is left, since few guesses of a game are hard.
	shares = 4

	// The states that the sampler keeps at each step. With too few, the belief alone is better.
	minWidth, maxWidth = 300, 1000
	// searchWidth is enough to look for any way at all.
	searchWidth = 16
)

type limits struct{ game, count int }

// reckoner solves the puzzles of one game within its limits.
type reckoner struct {
	left        limits
	guessesLeft int
	allowance   int       // what the current guess may still take
	cells       []float64 // kept from one count to the next
	sampler     sampler
}

func newReckoner(limits limits, guesses int) *reckoner {
	return &reckoner{
		left:        limits,
		guessesLeft: guesses,
		sampler:     sampler{dice: rand.New(rand.NewPCG(1, 0)), places: map[[maxRows]uint8]int32{}},
	}
}

// solve gives the cards of one base their odds, and reports whether anything fits.
func (r *reckoner) solve(p puzzle, base int) (fits, exact bool) {
	if !p.narrow() {
		return false, true
	}
	r.allowance = r.left.game / (r.guessesLeft + shares) * shares
	exact = true
	for _, part := range p.split(base) {
		// Of the other parts it matters only that they have a way.
		if !part.asked && part.fitsTruth() {
			continue
		}
		if sweep, affordable := planSweep(part.puzzle, min(r.allowance, r.left.count)); affordable {
			if !r.count(sweep) {
				return false, true
			}
			continue
		}
		if !r.estimate(part.puzzle) {
			return false, false
		}
		exact = exact && !part.asked
	}
	return true, exact
}

func (r *reckoner) count(sweep sweep) bool {
	r.spend(sweep.cells)
	r.cells = slices.Grow(r.cells[:0], sweep.cells)[:sweep.cells]
	clear(r.cells)
	return sweep.count(r.cells)
}

// estimate gives the cards approximate odds, and reports whether a way is known.
func (r *reckoner) estimate(p puzzle) bool {
	steps := p.steps()
	width := min(maxWidth, r.allowance/(len(steps)*stateWork))
	switch {
	case width >= minWidth:
		r.spend(width * len(steps) * stateWork)
		return r.sampler.sample(believe(p), steps, width) || p.fitsTruth()
	case !p.fitsTruth() && !r.sampler.sample(believe(p), steps, searchWidth):
		return false
	}
	for _, row := range p {
		for _, card := range row {
			clear(card.odds[:])
		}
	}
	believe(p)
	return true
}

func (r *reckoner) spend(work int) {
	r.allowance -= work
	r.left.game -= work
}
