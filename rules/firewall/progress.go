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

// PlayTimes implements rules.Scheduled.
func (s *State) PlayTimes() rules.PlayTimes {
	times := rules.PlayTimes{Start: s.Clock.Start(), ReopenedAt: s.Clock.reopenedAt(), Declared: s.lastFinal != nil}
	if end := s.Clock.End(); end != rules.Forever {
		times.End = rules.Some(end)
	}
	for _, plan := range s.OfType(TypeSchedule) {
		if s.Clock.obeys(plan) {
			times.PlannedAt = rules.Optional[rules.Stamp]{Value: plan.At, Set: plan.StartAt.Set}
		}
	}
	return times
}

// Settled implements rules.State.
func (s *State) Settled(now rules.Stamp) bool {
	return s.Stage(now) == rules.Ended && !s.provisional(rules.Organiser, now)
}
