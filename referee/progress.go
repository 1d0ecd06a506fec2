package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// progressOf returns the summary of a state that is stored in the game's row, so that it can be read without
// replaying the log.
func progressOf(game Game, state rules.State, now rules.Stamp) store.Progress {
	progress := store.Progress{WrittenAt: now, RunsUntil: state.RunsUntil(), Paused: state.Stage(now) == rules.Paused}
	progress.Outcome = outcomeOf(state, now)
	if state.PlayedAt().Set {
		progress.PlayedOn = game.PlayedOn
	}
	return progress
}

// followProgress runs after a commit. It drops a held step of camp time if the game has just begun to run, and
// switches the projector to a game that has started or was waiting for it.
func (r *Referee) followProgress(ctx context.Context, before *committed, after rules.State, byBots bool) {
	ctx = context.WithoutCancel(ctx)
	game, now := before.game, r.Now()
	// A planned start counts as a start: phones leave with it, and the projector shows the countdown.
	running := after.RunsUntil() > now
	if running && before.state.RunsUntil() <= now {
		r.dropHeldStep(game)
	}
	// A game that runs from its creation starts with a person's first move, as its bots move at once.
	waited := !before.state.PlayedAt().Set || game.ID == r.projector.next.get()
	if running && after.PlayedAt().Set && waited && !byBots && game.Host == "" {
		r.projectStarted(ctx, game)
	}
	r.projectNextIfFree(ctx)
}
