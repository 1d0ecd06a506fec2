package camp

import (
	"cmp"
	"slices"

	"campref/rules"
)

// closingTime is how long an ended game keeps its leaders, for their closing counts and corrections.
const closingTime = 60 * rules.Minute

// Call is where a leader's code leads from some moment on.
type Call struct {
	From rules.Stamp `json:"from"`
	// Game is one of the leader's games, or the camp.
	Game rules.GameID `json:"game"`
	// CalledAt is when that game was planned, started or reopened, and 0 for the camp or an ended game. A page that
	// the leader chose by hand gives way only to a later call.
	CalledAt rules.Stamp `json:"calledAt,omitempty"`
}

// GamesOf lists the games in which a leader has a station, newest first.
func (o *Overview) GamesOf(leader int) []ListedGame {
	return slices.DeleteFunc(slices.Clone(o.Games), func(game ListedGame) bool { return game.Stations[leader] == rules.Public })
}

// Timetable says where a leader's code leads now, and each change that time alone will bring. A phone follows
// the timetable out of range.
func (o *Overview) Timetable(leader int, now rules.Stamp) []Call {
	games := o.GamesOf(leader)
	var changes []rules.Stamp
	for _, game := range games {
		changes = append(changes, game.Times.Start.Value)
		if end := game.Times.End; end.Set {
			changes = append(changes, end.Value, end.Value.Add(closingTime))
		}
	}
	slices.Sort(changes)
	calls := []Call{o.callAt(games, now)}
	for _, moment := range changes {
		if call := o.callAt(games, moment); moment > now {
			call.From = moment
			calls = append(calls, call)
		}
	}
	return slices.CompactFunc(calls, func(a, b Call) bool { return a.Game == b.Game && a.CalledAt == b.CalledAt })
}

// callAt decides where the code of a leader with these games leads. Of games that are level, the newest wins.
func (o *Overview) callAt(games []ListedGame, now rules.Stamp) Call {
	var playing, closing, planned []ListedGame
	for _, game := range games {
		switch times := game.Times; {
		case now >= times.End.Or(rules.Forever):
			if !times.Declared && now.Since(times.End.Value) < closingTime && !plannedSinceEnd(game, games) {
				closing = append(closing, game)
			}
		case now >= times.Start.Or(rules.Forever):
			playing = append(playing, game)
		case times.Start.Set:
			planned = append(planned, game)
		}
	}
	byStart := func(a, b ListedGame) int { return cmp.Compare(a.Times.Start.Value, b.Times.Start.Value) }
	byEnd := func(a, b ListedGame) int { return cmp.Compare(a.Times.End.Value, b.Times.End.Value) }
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
		return Call{Game: o.ID}
	}
}

// plannedSinceEnd reports whether the organiser has moved on from an ended game by planning another.
func plannedSinceEnd(ended ListedGame, games []ListedGame) bool {
	return slices.ContainsFunc(games, func(other ListedGame) bool {
		planned := other.Times.PlannedAt
		return other.ID != ended.ID && planned.Set && planned.Value >= ended.Times.End.Value
	})
}
