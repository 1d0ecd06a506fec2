package gamelog

import "campref/rules"

// FreezeRecord returns the record that hides the play after a moment, which may be FromTheStart.
func FreezeRecord(since rules.Stamp) rules.Draft {
	return rules.Draft{Type: TypeFreeze, At: rules.Some(max(0, since))}
}
