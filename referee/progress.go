package referee

import (
	"campref/rules"
	"campref/store"
)

// ProgressOf returns the summary of a state that is stored in the game's row, so that it can be read without
// replaying the log.
func ProgressOf(game Game, state rules.State, now rules.Stamp) store.Progress {
	progress := store.Progress{WrittenAt: now, RunsUntil: state.RunsUntil(), Paused: state.Stage(now) == rules.Paused}
	progress.Outcome = outcomeOf(state, now)
	if state.PlayedAt().Set {
		progress.PlayedOn = game.PlayedOn
	}
	return progress
}
