package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// EnterGame returns the records that put a game's result in the table, or bring it up to date there. The
// first time they make an activity with the given id.
func (s *State) EnterGame(game rules.CampGame, id rules.RecordID) ([]rules.Draft, error) {
	if !game.Ready() {
		return nil, rules.Errorf(rules.Invalid, "the result must be final and public first").Because("camp.notReady")
	}
	var drafts []rules.Draft
	if i := slices.IndexFunc(s.Table.Activities, func(activity *Activity) bool { return activity.Game == game.ID }); i >= 0 {
		id = s.Table.Activities[i].ID
	} else {
		drafts = []rules.Draft{{ID: id, Type: TypeActivity, Fields: Fields{Name: rules.Some(game.Name), Typed: rules.Some(true)}}}
	}
	placing := Fields{Activity: rules.Some(id), Ranks: game.Ranks, Game: rules.Some(game.ID)}
	return append(drafts, rules.Draft{Type: TypePlacing, Fields: placing}), nil
}

// CountIn lets a score count that was entered after the end.
func (s *State) CountIn(late *Entry) rules.Draft {
	return rules.Draft{Type: gamelog.TypeFix, Fields: gamelog.CommonFields{Record: rules.Some(late.ID), NewAt: rules.Some(s.End)}}
}

// Reopen takes the end back.
func (s *State) Reopen() []rules.Draft { return gamelog.Void(s.OfType(gamelog.TypeEnd)...) }
