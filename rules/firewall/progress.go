package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// PlayedAt implements rules.State. It is the start, even a planned one, or the end of a game that was never started.
func (s *State) PlayedAt() rules.Optional[rules.Stamp] {
	if s.Clock.plan.Set {
		return s.Clock.plan
	}
	for _, entry := range s.InForce {
		if entry.Type == TypeStart || entry.Type == gamelog.TypeEnd {
			return rules.Some(entry.At)
		}
	}
	return rules.Optional[rules.Stamp]{}
}

// Settled implements rules.State.
func (s *State) Settled(now rules.Stamp) bool {
	return s.Stage(now) == rules.Ended && !s.provisional(rules.Organiser, now)
}
