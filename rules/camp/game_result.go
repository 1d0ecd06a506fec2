package camp

import (
	"slices"

	"campref/rules"
)

var errNotReady = rules.Errorf(rules.Invalid, "the result must be final and public first").Because("camp.notReady")

// ActivityOf returns the activity in which a game counts, or nil. After a restore a phone may have sent that activity
// again, which then lacks its placing and is known by its name.
func (s *State) ActivityOf(game ListedGame) *Activity {
	entered := func(activity *Activity) bool { return activity.Game == game.ID }
	emptied := func(activity *Activity) bool {
		return activity.Placed && !activity.Daily && !activity.Started() && activity.Name == game.Name
	}
	for _, isIt := range []func(*Activity) bool{entered, emptied} {
		if i := slices.IndexFunc(s.Table.Activities, isIt); i >= 0 {
			return s.Table.Activities[i]
		}
	}
	return nil
}

// EnterGame returns the records that put a game's result in the table, on the day of its start, or bring the result up
// to date there. The first time, the records make an activity with the given id and prizes, which may be nil.
func (s *State) EnterGame(game ListedGame, calendar rules.Calendar, id rules.RecordID, prizes []rules.Points) (drafts []rules.Draft, _ error) {
	if !game.Ready() {
		return nil, errNotReady
	}
	if activity := s.ActivityOf(game); activity != nil {
		id = activity.ID
	} else {
		drafts = []rules.Draft{{ID: id, Type: TypeActivity, Fields: Fields{Name: rules.Some(game.Name), Typed: rules.Some(true), Prizes: prizes}}}
	}
	day := DayAt(calendar, game.Times.Start.Or(game.CreatedAt))
	placing := Fields{Activity: rules.Some(id), Day: rules.Some(day), Ranks: game.Ranks, Game: rules.Some(game.ID)}
	return append(drafts, rules.Draft{Type: TypePlacing, Fields: placing}), nil
}

// KeepPlaces returns the record that lets the table's places for a game stand against the game's own result, until that
// result changes.
func (s *State) KeepPlaces(game ListedGame) ([]rules.Draft, error) {
	if !game.Ready() {
		return nil, errNotReady
	}
	var drafts []rules.Draft
	for round := range s.Table.Rounds() {
		if round.Placing != nil && round.Placing.Game.Value == game.ID {
			drafts = append(drafts, Fix(round.Placing, Fields{GameRanks: game.Ranks}))
		}
	}
	return drafts, nil
}

// ranksOfGame is the result of a placing's game, as the organiser last saw it.
func (e *Entry) ranksOfGame() []rules.Optional[int] {
	if e.GameRanks != nil {
		return e.GameRanks
	}
	return e.Ranks
}
