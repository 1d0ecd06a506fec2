package rules

// PlayTimes says when a game is played if nothing more is written.
type PlayTimes struct {
	// Start is when the clock first ran, or is planned to.
	Start Optional[Stamp] `json:"start,omitzero"`
	// End is absent while the game is paused or has no length.
	End Optional[Stamp] `json:"end,omitzero"`
	// PlannedAt is when the organiser planned the start, unless the plan was cancelled.
	PlannedAt Optional[Stamp] `json:"plannedAt,omitzero"`
	// ReopenedAt is when the latest extra time began, or 0.
	ReopenedAt Stamp `json:"reopenedAt,omitempty"`
	// Declared is set if the result has ever been declared final.
	Declared bool `json:"declared,omitempty"`
}

// Scheduled is the State of a game whose start can be planned.
type Scheduled interface {
	PlayTimes() PlayTimes
}
