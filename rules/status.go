package rules

import "cmp"

// Status is how far a game has come, and how it ends if nothing more is written. It is stored with every commit, so
// that games can be listed without reading their logs. It holds a frozen result too: see Public.
type Status struct {
	// RunsUntil is State.RunsUntil. It and Paused are stored apart from the rest, so that a query can find the games in play.
	RunsUntil Stamp `json:"-"`
	Paused    bool  `json:"-"`
	// StartsAt is a planned start that lay ahead, or 0.
	StartsAt Stamp `json:"startsAt,omitempty"`
	// LastStage is where the game stays once StartsAt and RunsUntil have passed.
	LastStage Stage     `json:"stage,omitempty"`
	Times     PlayTimes `json:"times,omitzero"`

	// The rest comes from the Ranking. A game with no end in sight has only Entered.
	Winners []TeamID `json:"winners,omitempty"`
	Final   bool     `json:"final,omitempty"`
	Public  bool     `json:"public,omitempty"`
	// Ranks are in setup order, with none for a team that was dropped or absent.
	Ranks   []Optional[int]            `json:"ranks,omitempty"`
	Entered map[GameID][]Optional[int] `json:"entered,omitempty"`
}

// StatusOf returns the status of a state. It looks ahead to the end of the game's time, because a clock runs out
// without a record.
func StatusOf(state State, now Stamp) Status {
	status := Status{RunsUntil: state.RunsUntil(), Paused: state.Stage(now) == Paused}
	if state.Stage(now) == Ready {
		status.StartsAt = state.PlayedAt().Value
	}
	if scheduled, has := state.(Scheduled); has {
		status.Times = scheduled.PlayTimes()
	}
	if status.RunsUntil < Forever {
		now = max(now, status.RunsUntil)
	}
	ranking := state.Ranking(now)
	status.LastStage, status.Entered = state.Stage(now), ranking.Entered
	switch {
	case status.RunsUntil == Forever && !state.PlayedAt().Set:
		status.LastStage = Ready // a game that takes moves from its creation is listed as ready until it has a record
	case status.LastStage == Ended:
		status.Winners, status.Final, status.Public = ranking.Winners(), ranking.Final, ranking.Public
		status.Ranks = make([]Optional[int], len(ranking.Places))
		for _, place := range ranking.Places {
			if !place.Dropped && !place.Absent {
				status.Ranks[place.ID.Index()] = Some(place.Rank)
			}
		}
	}
	return status
}

// Known is false for a new game, and for a game that an earlier release stored, until its log has been read.
func (s Status) Known() bool { return s.LastStage != "" }

// Stage is how far the game has come at a moment. A game whose log cannot be read counts as ready.
func (s Status) Stage(now Stamp) Stage {
	switch {
	case now < s.StartsAt:
		return Ready
	case now < s.RunsUntil:
		return Running
	default:
		return cmp.Or(s.LastStage, Ready)
	}
}

// InPlay reports whether the game's clock is running, paused or planned to start at a moment.
func (s Status) InPlay(now Stamp) bool { return s.Paused || now < s.RunsUntil }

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
