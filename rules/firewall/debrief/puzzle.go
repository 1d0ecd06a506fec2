package debrief

import (
	"slices"

	"campref/rules/firewall"
)

// A face is a card of the deck, as its number times stride plus the place of its colour. Faces sort as
// the deck does, whatever its size.
type face uint8

const (
	stride    = firewall.MaxColours
	numbers   = firewall.MaxHighest + 1
	faceCount = numbers * stride
)

func (f face) number() int { return int(f) / stride }

// card is a card in a row.
type card struct {
	faces []face // what the card could be, lowest first
	// recordedFace is what the leader entered. The recorded face serves only to show that a solution exists, never for the
	// odds.
	recordedFace face
	odds         [numbers]float64
}

func (c *card) lowest() face  { return c.faces[0] }
func (c *card) highest() face { return c.faces[len(c.faces)-1] }

// normalise turns the weights in odds into chances.
func (c *card) normalise() {
	total := 0.0
	for _, weight := range c.odds {
		total += weight
	}
	for number := range c.odds {
		c.odds[number] /= total
	}
}

// row is cards whose faces must rise.
type row []*card

// puzzle is rows in which no face may be used twice. A solution, or way, gives every card a face.
type puzzle []row

// newPuzzle makes the puzzle from what a team knows. Recorded has the same rows with every number.
func newPuzzle(knowledge firewall.TeamKnowledge, recorded [][]firewall.SeenCard) puzzle {
	p := make(puzzle, len(knowledge.Rows))
	for base, seenRow := range knowledge.Rows {
		cards := make([]card, len(seenRow))
		p[base] = make(row, len(seenRow))
		for i, seen := range seenRow {
			colour := slices.Index(knowledge.Settings.Colours, seen.Colour)
			card := &cards[i]
			card.recordedFace = face(recorded[base][i].Number.Value*stride + colour)
			card.faces = make([]face, 0, numbers)
			for number := range knowledge.Settings.MaxNumber + 1 {
				if seen.Number.Set && number == seen.Number.Value || !seen.Number.Set && !slices.Contains(seen.Misses, number) {
					card.faces = append(card.faces, face(number*stride+colour))
				}
			}
			p[base][i] = card
		}
	}
	return p
}

// narrow strikes out the faces that a card's neighbours rule out, and the faces that another card must have, until no
// more can go. It reports false if a card is left with no face.
func (p puzzle) narrow() bool {
	var holders [faceCount]*card
	for changed := true; changed; {
		changed = false
		for _, row := range p {
			for i, card := range row {
				if len(card.faces) == 0 || i+1 < len(row) && len(row[i+1].faces) == 0 {
					return false
				}
				before := len(card.faces)
				card.faces = slices.DeleteFunc(card.faces, func(f face) bool {
					return holders[f] != nil && holders[f] != card ||
						i > 0 && f <= row[i-1].lowest() ||
						i+1 < len(row) && f >= row[i+1].highest()
				})
				switch {
				case len(card.faces) == 0:
					return false
				case len(card.faces) == 1 && holders[card.lowest()] == nil:
					holders[card.lowest()] = card
					changed = true
				case len(card.faces) < before:
					changed = true
				}
			}
		}
	}
	return true
}

// fitsRecords reports whether the recorded numbers are a solution, as they are unless a leader made a mistake.
func (p puzzle) fitsRecords() bool {
	var used [faceCount]bool
	for _, row := range p {
		for _, card := range row {
			if used[card.recordedFace] || !slices.Contains(card.faces, card.recordedFace) {
				return false
			}
			used[card.recordedFace] = true
		}
	}
	return true
}

// choice is a face being given to the card at a place in a row.
type choice struct {
	row, place int
	card       *card
}

// choices lists, for each face, the cards that could have the face.
func (p puzzle) choices() *[faceCount][]choice {
	var choices [faceCount][]choice
	for r, row := range p {
		for place, card := range row {
			for _, f := range card.faces {
				choices[f] = append(choices[f], choice{row: r, place: place, card: card})
			}
		}
	}
	return &choices
}
