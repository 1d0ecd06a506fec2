package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// progressOf returns what is stored beside a game's log, once that has come to state.
func progressOf(game Game, state rules.State, now rules.Stamp) store.Progress {
	progress := store.Progress{WrittenAt: now, RunsUntil: state.RunsUntil(), Paused: state.Stage(now) == rules.Paused}
	// A start that is taken back takes its day with it.
	if state.PlayedAt().Set {
		progress.PlayedOn = game.PlayedOn
	}
	return progress
}

// followProgress does what a committed batch means for camp time and for the projector.
func (r *Referee) followProgress(ctx context.Context, before *committed, after rules.State, byBots bool) {
	ctx = context.WithoutCancel(ctx)
	game, now := before.game, r.Now()
	running := after.Stage(now) == rules.Running
	if running && before.state.Stage(now) != rules.Running {
		r.dropHeldStep(game)
	}
	// A game that runs from its creation starts with a person's first move, as its bots move at once.
	waited := !before.state.PlayedAt().Set || game.ID == r.projector.next.get()
	if running && after.PlayedAt().Set && waited && !byBots {
		r.projectStarted(ctx, game)
	}
	r.projectNextIfFree(ctx)
}
