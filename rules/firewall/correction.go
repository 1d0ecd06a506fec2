package firewall

import (
	"slices"

	"campref/rules"
)

// correct applies the voids and fixes of one chain, which is a record and all that names it, directly
// or not. It puts each entry at its position in corrected.
//
// A correction always arrives after what it names. Going backwards, all that bears on an entry is
// therefore settled when the entry is reached, and a chain of any length takes one pass.
func correct(chain, corrected []*Entry) {
	inForce := map[int][]*Entry{} // by the position that they name
	for _, entry := range slices.Backward(chain) {
		if corrections := inForce[entry.position]; len(corrections) > 0 {
			entry = apply(*entry, corrections)
		}
		corrected[entry.position] = entry
		if entry.IsCorrection() && !entry.Void {
			inForce[entry.target] = append(inForce[entry.target], entry)
		}
	}
}

// byPrecedence puts the fix that wins last: the organiser's beats a station's, whatever that station's
// clock said, and otherwise the later stamp wins.
func byPrecedence(a, b *Entry) int {
	switch first, second := a.Sender == rules.Organiser, b.Sender == rules.Organiser; {
	case first == second:
		return byStamp(a, b)
	case first:
		return 1
	default:
		return -1
	}
}

// apply corrects a copy of an entry.
func apply(entry Entry, corrections []*Entry) *Entry {
	slices.SortFunc(corrections, byPrecedence)
	for _, correction := range corrections {
		if correction.Type == TypeVoid {
			entry.Void = true
			continue
		}
		entry.Fixed = true
		entry.At = correction.NewAt.Or(entry.At)
		entry.update(correction.Fields)
	}
	return &entry
}
