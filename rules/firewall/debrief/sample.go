package debrief

import (
	"math/rand/v2"
	"slices"
)

// maxRows is the most teams that a game can have.
const maxRows = 24

// sampler estimates odds. It takes the same steps as an exact count, but keeps only a random sample of the states at
// each step. It prefers states that belief propagation rates as likely, and weights them to cancel that bias.
type sampler struct {
	dice   *rand.Rand
	states []state
	places map[[maxRows]uint8]int32 // of the states of the current step
	links  []link
}

type state struct {
	filled [maxRows]uint8 // for each row, how many cards have a face
	weight float64
}

// link leads from a state to a state of the next step.
type link struct {
	from, to int32
	share    float64 // of the weight of to
	card     *card   // which takes the face, if any does
	face     face
}

// choiceWeight has the factors by which a state's weight changes if a row's next card takes a face, or does
// not.
type choiceWeight struct {
	choice
	take, pass float64
}

// choiceWeights returns, for each step, the weights of each of its choices.
func (b belief) choiceWeights(steps []step) [][]choiceWeight {
	// For each row and card, the weighted ways to finish the row from that card with the faces to come.
	finish := make([][]float64, len(b.puzzle))
	for r, row := range b.puzzle {
		finish[r] = make([]float64, len(row)+1)
		finish[r][len(row)] = 1
	}
	weights := make([][]choiceWeight, len(steps))
	for i, step := range slices.Backward(steps) {
		for _, choice := range step.choices {
			ways := finish[choice.row][choice.place:]
			passing, taking := ways[0], ways[1]
			ways[0] += taking * b.free[choice.row][step.face]
			weights[i] = append(weights[i], choiceWeight{choice: choice, take: taking / ways[0], pass: passing / ways[0]})
		}
	}
	return weights
}

// sample replaces the odds of the belief with an estimate from about width states for each step. If it
// finds no way, it reports false and leaves the odds.
func (s *sampler) sample(b belief, steps []step, width int) bool {
	s.states, s.links = append(s.states[:0], state{weight: 1}), s.links[:0]
	first := 0
	for i, weights := range b.choiceWeights(steps) {
		next, firstLink := len(s.states), len(s.links)
		clear(s.places)
		for from := first; from < next; from++ {
			if s.states[from].weight > 0 {
				s.branch(from, steps[i].face, weights)
			}
		}
		if first = next; first == len(s.states) {
			return false
		}
		for i := range s.links[firstLink:] {
			link := &s.links[firstLink+i]
			link.share /= s.states[link.to].weight
		}
		s.resample(s.states[first:], width)
	}
	s.traceBack(b.puzzle)
	return true
}

// branch links a state to the states that it can lead to.
func (s *sampler) branch(from int, f face, weights []choiceWeight) {
	origin := s.states[from]
	open := make([]*choiceWeight, 0, maxRows)
	for i := range weights {
		if w := &weights[i]; int(origin.filled[w.row]) == w.place {
			open = append(open, w)
		}
	}
	for _, taker := range append(open, nil) {
		next, link := origin, link{from: int32(from), face: f}
		for _, w := range open {
			if w == taker {
				next.weight *= w.take
				next.filled[w.row]++
				link.card = w.card
			} else {
				next.weight *= w.pass
			}
		}
		if next.weight > 0 {
			link.to, link.share = s.merge(next), next.weight
			s.links = append(s.links, link)
		}
	}
}

func (s *sampler) merge(next state) int32 {
	place, known := s.places[next.filled]
	if known {
		s.states[place].weight += next.weight
		return place
	}
	place = int32(len(s.states))
	s.places[next.filled] = place
	s.states = append(s.states, next)
	return place
}

// resample leaves about width of the states with a weight. Heavy states stay. Light states are drawn in proportion to
// their weight, and take on the weight of the states that are dropped.
func (s *sampler) resample(states []state, width int) {
	total := 0.0
	for _, state := range states {
		total += state.weight
	}
	drawn := s.dice.Float64()
	for i := range states {
		state := &states[i]
		state.weight *= float64(width) / total
		if state.weight >= 1 || len(states) <= width {
			continue
		}
		drawn += state.weight
		state.weight = 0
		if drawn >= 1 {
			drawn--
			state.weight = 1
		}
	}
}

// traceBack sends the weight of the last state, in which every card has a face, back along the links.
func (s *sampler) traceBack(p puzzle) {
	// A face that the sample missed may still be possible, so belief propagation's odds keep a small weight.
	const beliefWeight = 0.01
	for _, row := range p {
		for _, card := range row {
			for number := range card.odds {
				card.odds[number] *= beliefWeight
			}
		}
	}
	for i := range s.states {
		s.states[i].weight = 0
	}
	s.states[len(s.states)-1].weight = 1 - beliefWeight
	for _, link := range slices.Backward(s.links) {
		chance := s.states[link.to].weight * link.share
		s.states[link.from].weight += chance
		if link.card != nil {
			link.card.odds[link.face.number()] += chance
		}
	}
}
