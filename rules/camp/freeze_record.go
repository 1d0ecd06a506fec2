package camp

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// FreezeRecord implements rules.Freezable.
func (s *State) FreezeRecord() rules.Draft { return gamelog.FreezeRecord(s.frozenSince) }
