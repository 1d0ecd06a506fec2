package gamelog

import (
	"slices"

	"campref/rules"
)

// Ceremony is how far the organiser has stepped through the result. It holds only the teams that have
// been called, so it gives nothing else of a frozen result away.
type Ceremony[Team any] struct {
	// Step is 1 for the opening, and one more for each team.
	Step int `json:"step"`
	// Called has the teams so far, from last place up.
	Called []Team `json:"called"`
}

// CeremonyOf returns the ceremony of a game that ended at a moment, or nil if none is being held. A ceremony from
// before that end is over. Order lists every team from last place to first.
func CeremonyOf[E Entry, Team any](r *Records[E], end rules.Stamp, order func() []Team) *Ceremony[Team] {
	if r.CeremonyStep(end) == 0 {
		return nil
	}
	return &Ceremony[Team]{Step: r.step, Called: order()[:r.step-1]}
}

// CeremonyStep returns the step of the ceremony that is being held since an end, or 0.
func (r *Records[E]) CeremonyStep(end rules.Stamp) int {
	if r.stepAt < end {
		return 0
	}
	return r.step
}

func (l *Log[E]) ceremonySteps() int {
	if l.format.CeremonySteps == nil {
		return len(l.Setup().Teams) + 1
	}
	return l.format.CeremonySteps(l.Setup())
}

// StepOrZero returns the step, or 0 if no ceremony is being held.
func (c *Ceremony[Team]) StepOrZero() int {
	if c == nil {
		return 0
	}
	return c.Step
}

// HasCalled reports whether a ceremony is being held, and has called a team that matches.
func (c *Ceremony[Team]) HasCalled(matches func(Team) bool) bool {
	return c != nil && slices.ContainsFunc(c.Called, matches)
}

// CeremonyIsOver reports whether a ceremony since that end was closed after it had called a team.
func (r *Records[E]) CeremonyIsOver(end rules.Stamp) bool {
	return r.step == 0 && r.priorStep > 1 && r.stepAt >= end
}

// StepTo moves the ceremony to a step, or with 0 closes it.
func StepTo(step int) rules.Draft {
	return rules.Draft{Type: TypeCeremony, Fields: CommonFields{Step: rules.Some(step)}}
}

// FinishCeremony closes the ceremony, and lifts any freeze.
func FinishCeremony(frozen bool) []rules.Draft {
	if frozen {
		return []rules.Draft{{Type: TypeUnfreeze}, StepTo(0)}
	}
	return []rules.Draft{StepTo(0)}
}
