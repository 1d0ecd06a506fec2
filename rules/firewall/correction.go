package firewall

import "slices"

// correct returns the log, in the same order, with every void and fix applied.
//
// A correction always arrives after what it names. Going backwards, all that bears on an entry is
// therefore settled when the entry is reached, and a chain of any length takes one pass.
func correct(log []*Entry) []*Entry {
	corrected := slices.Clone(log)
	inForce := map[int][]*Entry{} // by the position that they name
	for position, entry := range slices.Backward(log) {
		if corrections := inForce[position]; len(corrections) > 0 {
			entry = apply(*entry, corrections)
			corrected[position] = entry
		}
		if entry.IsCorrection() && !entry.Void {
			inForce[entry.target] = append(inForce[entry.target], entry)
		}
	}
	return corrected
}

// apply corrects a copy of an entry. Of two fixes of one field, the later stamp wins.
func apply(entry Entry, corrections []*Entry) *Entry {
	slices.SortFunc(corrections, byStamp)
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
