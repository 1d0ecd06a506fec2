package debrief

import "slices"

// belief is an approximate solution by belief propagation. Each row is solved exactly but alone, with a
// weight on each face for how likely the other rows are to leave it free.
type belief struct {
	puzzle
	free   [][faceCount]float64 // for each row, the weight of each face
	wanted [][faceCount]float64 // for each row, its odds of using each face if that were free
}

const (
	beliefRounds = 8
	// damping bounds how strongly a row can claim a face. Without damping the rows reinforce each other's errors, and a
	// weight could reach zero.
	damping = 0.1
)

// propagateBeliefs gives every card of a narrowed puzzle approximate odds.
func propagateBeliefs(p puzzle) belief {
	b := belief{puzzle: p, free: make([][faceCount]float64, len(p)), wanted: make([][faceCount]float64, len(p))}
	var demand [faceCount]float64 // the sum of wanted
	for range beliefRounds {
		for r, row := range p {
			free, wanted := &b.free[r], &b.wanted[r]
			for f := range demand {
				demand[f] = max(0, demand[f]-wanted[f])
				free[f] = 1 / (1 + demand[f])
			}
			used := row.weigh(free)
			for f, chance := range used {
				if chance > 0 {
					wanted[f] = chance / ((1 - chance + damping*chance) * free[f])
					demand[f] += wanted[f]
				}
			}
		}
	}
	return b
}

// weigh gives the cards their odds as if the row lay alone and each way counted as the product of the
// weights of its faces. It returns the chance that the row uses each face.
func (r row) weigh(weights *[faceCount]float64) (used [faceCount]float64) {
	for i, card := range r {
		below, next := 0.0, 0
		if i == 0 {
			below = 1
		}
		for _, f := range card.faces {
			for ; i > 0 && next < len(r[i-1].faces) && r[i-1].faces[next] < f; next++ {
				below += r[i-1].odds[r[i-1].faces[next].number()]
			}
			card.odds[f.number()] = below * weights[f]
		}
		card.normalise()
	}
	// So far a card's odds allow only for the cards below it. This pass adds the cards above, from the top down.
	for i, card := range slices.Backward(r) {
		if i+1 < len(r) {
			card.learnFrom(r[i+1])
		}
		for _, f := range card.faces {
			used[f] += card.odds[f.number()]
		}
	}
	return used
}

// learnFrom shares the chance of each face of the card above among this card's faces below it.
func (c *card) learnFrom(above *card) {
	var shares [numbers]float64
	below, next := 0.0, 0
	for _, upper := range above.faces {
		for ; next < len(c.faces) && c.faces[next] < upper; next++ {
			below += c.odds[c.faces[next].number()]
		}
		if below > 0 {
			shares[next-1] += above.odds[upper.number()] / below
		}
	}
	share := 0.0
	for i, f := range slices.Backward(c.faces) {
		share += shares[i]
		c.odds[f.number()] *= share
	}
}
