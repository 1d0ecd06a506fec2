package rules

import (
	"cmp"
	"slices"
)

// closingTime is how long an ended game keeps its leaders, for their closing counts and corrections.
const closingTime = 60 * Minute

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

// Scheduled is the State of a kind that TakesLeaders.
type Scheduled interface {
	PlayTimes() PlayTimes
}

// Call is where a leader's code leads from some moment on.
type Call struct {
	From Stamp `json:"from"`
	// Game is one of the leader's games, or the camp.
	Game GameID `json:"game"`
	// CalledAt is when that game was planned, started or reopened, and 0 for the camp or an ended game. A page that
	// the leader chose by hand gives way only to a later call.
	CalledAt Stamp `json:"calledAt,omitempty"`
}

// GamesOf lists the games in which a leader has a station, newest first.
func (c *CampContext) GamesOf(leader int) []CampGame {
	return slices.DeleteFunc(slices.Clone(c.Games), func(game CampGame) bool { return game.Stations[leader] == Public })
}

// Timetable says where a leader's code leads now, and each change that time alone will bring. A phone follows
// the timetable out of range.
func (c *CampContext) Timetable(leader int, now Stamp) []Call {
	games := c.GamesOf(leader)
	var changes []Stamp
	for _, game := range games {
		changes = append(changes, game.Times.Start.Value)
		if end := game.Times.End; end.Set {
			changes = append(changes, end.Value, end.Value.Add(closingTime))
		}
	}
	slices.Sort(changes)
	calls := []Call{c.callAt(games, now)}
	for _, moment := range changes {
		if call := c.callAt(games, moment); moment > now {
			call.From = moment
			calls = append(calls, call)
		}
	}
	return slices.CompactFunc(calls, func(a, b Call) bool { return a.Game == b.Game && a.CalledAt == b.CalledAt })
}

// callAt decides where the code of a leader with these games leads. Of games that are level, the newest wins.
func (c *CampContext) callAt(games []CampGame, now Stamp) Call {
	var playing, closing, planned []CampGame
	for _, game := range games {
		switch times := game.Times; {
		case now >= times.End.Or(Forever):
			if !times.Declared && now.Since(times.End.Value) < closingTime && !plannedSinceEnd(game, games) {
				closing = append(closing, game)
			}
		case now >= times.Start.Or(Forever):
			playing = append(playing, game)
		case times.Start.Set:
			planned = append(planned, game)
		}
	}
	byStart := func(a, b CampGame) int { return cmp.Compare(a.Times.Start.Value, b.Times.Start.Value) }
	byEnd := func(a, b CampGame) int { return cmp.Compare(a.Times.End.Value, b.Times.End.Value) }
	switch {
	case playing != nil:
		game := slices.MaxFunc(playing, byStart)
		return Call{Game: game.ID, CalledAt: max(game.Times.Start.Value, game.Times.ReopenedAt)}
	case closing != nil:
		return Call{Game: slices.MaxFunc(closing, byEnd).ID}
	case planned != nil:
		game := slices.MinFunc(planned, byStart)
		return Call{Game: game.ID, CalledAt: game.Times.PlannedAt.Value}
	default:
		return Call{Game: c.ID}
	}
}

// plannedSinceEnd reports whether the organiser has moved on from an ended game by planning another.
func plannedSinceEnd(ended CampGame, games []CampGame) bool {
	return slices.ContainsFunc(games, func(other CampGame) bool {
		planned := other.Times.PlannedAt
		return other.ID != ended.ID && planned.Set && planned.Value >= ended.Times.End.Value
	})
}
