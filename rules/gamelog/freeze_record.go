package gamelog

import "campref/rules"

// FreezeRecord returns the record that hides the play after a moment, which may be FromTheStart.
func FreezeRecord(since rules.Stamp) rules.Draft {
	return rules.Draft{Type: TypeFreeze, At: rules.Some(max(0, since))}
}

// UnfreezeVoids implements a part of rules.Freezable. Each void has the stamp of its unfreeze.
func (r *Records[E]) UnfreezeVoids() (voids []rules.Draft) {
	for _, entry := range r.Corrected {
		if head := entry.Head(); head.Type == TypeUnfreeze && head.Void {
			void := Void(entry)[0]
			void.At = rules.Some(head.At)
			voids = append(voids, void)
		}
	}
	return voids
}
