package referee

import (
	"context"

	"campref/rules"
)

// Preview is what would follow from a batch.
type Preview struct {
	Results       []Result
	Before, After Snapshot
}

// Preview judges a batch as Submit does, on a copy of the game. It stores nothing and tells nobody.
func (r *Referee) Preview(ctx context.Context, caller Caller, batch Batch) (Preview, error) {
	if err := batch.checkSize(); err != nil {
		return Preview{}, err
	}
	g, err := r.lock(ctx, caller, batch.Game)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Before: r.snapshot(g)}
	g.mu.Unlock()
	if g.kind.Seeded {
		return Preview{}, rules.Errorf(rules.NotFound, "%s has no preview, because it would show the dice", g.kind.Title)
	}

	trial := &loadedGame{kind: g.kind}
	trial.commit(preview.Before.Game, preview.Before.State)
	if err := trial.fork(preview.Before); err != nil {
		return Preview{}, err
	}
	if preview.Results, err = r.appendBatch(trial, caller, batch); err != nil {
		return Preview{}, err
	}
	game, state := preview.Before.Game, trial.gameLog.State()
	game.Setup = state.Setup()
	trial.commit(game, state)
	preview.After = r.snapshot(trial)
	return preview, nil
}
