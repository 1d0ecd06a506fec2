package debrief

// part is a puzzle whose ways do not depend on the cards outside it.
type part struct {
	puzzle
	asked   bool // the part has a card of the base that was guessed at
	lastRow int  // the base that its last row is from
}

// split divides a narrowed puzzle into independent parts. Two cards depend on each other if they could
// have the same face, or are neighbours that could be out of order.
func (p puzzle) split(asked int) []*part {
	var linked faceSets
	for f := range linked {
		linked[f] = face(f)
	}
	for _, row := range p {
		for i, card := range row {
			for _, f := range card.faces {
				linked.join(card.lowest(), f)
			}
			if i > 0 && row[i-1].highest() > card.lowest() {
				linked.join(row[i-1].lowest(), card.lowest())
			}
		}
	}

	var parts []*part
	var bySet [faceCount]*part
	for base, row := range p {
		for _, card := range row {
			if len(card.faces) == 1 {
				card.odds[card.lowest().number()] = 1
				continue
			}
			set := linked.find(card.lowest())
			if bySet[set] == nil {
				bySet[set] = &part{lastRow: -1}
				parts = append(parts, bySet[set])
			}
			bySet[set].add(base, card)
			bySet[set].asked = bySet[set].asked || base == asked
		}
	}
	return parts
}

func (p *part) add(base int, card *card) {
	if base != p.lastRow {
		p.puzzle, p.lastRow = append(p.puzzle, nil), base
	}
	last := len(p.puzzle) - 1
	p.puzzle[last] = append(p.puzzle[last], card)
}

// faceSets is a union-find structure: each face names another of its set, or itself.
type faceSets [faceCount]face

func (s *faceSets) find(f face) face {
	for s[f] != f {
		s[f] = s[s[f]]
		f = s[f]
	}
	return f
}

func (s *faceSets) join(a, b face) { s[s.find(b)] = s.find(a) }
