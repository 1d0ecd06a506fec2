package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// overnight is a break after which play belongs to another day. Extra time just past midnight does not.
const overnight = 6 * 60 * rules.Minute

// PlayedAt implements rules.State. It is when the game began, unless it was ended and reopened on a later day.
func (s *State) PlayedAt() rules.Optional[rules.Stamp] {
	for _, span := range slices.Backward(s.Clock.breaks) {
		if span.To.Since(span.From) >= overnight {
			return rules.Some(span.To)
		}
	}
	return s.beganAt()
}

// beganAt is the start, even a planned start, or the end of a game that was never started.
func (s *State) beganAt() rules.Optional[rules.Stamp] {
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
