package debrief

import "slices"

// sweep counts the solutions of a puzzle by dynamic programming, going up the sorted deck. Each face is left
// out or given to the next card of one row, so a state is just how many cards of each row have a face.
type sweep struct {
	steps  []step
	layers []layer // before each step, and after the last
	cells  int     // in all the layers
}

// step is a face that some card could have.
type step struct {
	face    face
	choices []choice
}

func (p puzzle) steps() []step {
	var steps []step
	for f, choices := range p.choices() {
		if len(choices) > 0 {
			steps = append(steps, step{face: face(f), choices: choices})
		}
	}
	return steps
}

// planSweep lays out the count of a narrowed puzzle, or reports false if it needs more cells than limit.
func planSweep(p puzzle, limit int) (sweep, bool) {
	s := sweep{steps: p.steps()}
	spans := make([]span, len(p))
	for i := 0; ; i++ {
		next, fits := newLayer(spans, s.cells, limit)
		if !fits {
			return sweep{}, false
		}
		s.layers = append(s.layers, next)
		s.cells += next.size
		if i == len(s.steps) {
			return s, true
		}
		spans = slices.Clone(spans)
		for _, choice := range s.steps[i].choices {
			if s.steps[i].face == choice.card.lowest() {
				spans[choice.row].most++
			}
			if s.steps[i].face == choice.card.highest() {
				spans[choice.row].least++
			}
		}
	}
}

// count gives every card its exact odds, or reports false if there is no way. Its working space is reached, which must
// have a zero for each cell.
func (s sweep) count(reached []float64) bool {
	// Going up, each cell gets the number of ways to reach it.
	reached[0] = 1
	widest := 1
	for i, step := range s.steps {
		from, to := s.layers[i], s.layers[i+1]
		before, after := from.in(reached), to.in(reached)
		newTransition(from, to, leftOut).addForwards(before, after)
		for _, choice := range step.choices {
			newTransition(from, to, choice).addForwards(before, after)
		}
		widest = max(widest, to.size)
	}
	if reached[s.cells-1] == 0 {
		return false
	}

	// Going down, each cell gets the number of ways to finish from it. The product of the two numbers is how many
	// solutions make a choice.
	before, after := make([]float64, widest), make([]float64, widest)
	after[0] = 1
	for i, step := range slices.Backward(s.steps) {
		from, to := s.layers[i], s.layers[i+1]
		clear(before[:from.size])
		newTransition(from, to, leftOut).addBackwards(from.in(reached), before, after)
		for _, choice := range step.choices {
			choice.card.odds[step.face.number()] = newTransition(from, to, choice).addBackwards(from.in(reached), before, after)
			if step.face == choice.card.lowest() {
				choice.card.normalise()
			}
		}
		before, after = after, before
	}
	return true
}
