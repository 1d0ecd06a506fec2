package referee

import (
	"context"

	"campref/rules"
)

// fillStatuses reads, once, the log of each game whose status is not stored. A game whose log cannot be read keeps
// the status that it has.
func (r *Referee) fillStatuses(ctx context.Context, games []Game) {
	for i, game := range games {
		if game.Status.Known() {
			continue
		}
		if state, err := r.readState(ctx, game); err == nil {
			status := rules.StatusOf(state, r.Now())
			status.RunsUntil, status.Paused = game.Status.RunsUntil, game.Status.Paused // only a write changes these
			games[i].Status = status
			_ = r.store.FillStatus(ctx, game.ID, status) // the next listing tries again
		}
	}
}

// readState folds a game's log without keeping the game in memory.
func (r *Referee) readState(ctx context.Context, game Game) (rules.State, error) {
	kind, err := rules.FindKind(r.kinds, game.Setup.Kind)
	if err != nil {
		return nil, err
	}
	log, err := r.store.Records(ctx, game.ID)
	if err != nil {
		return nil, err
	}
	gameLog, err := kind.Open(game.First, log)
	if err != nil {
		return nil, err
	}
	return gameLog.State(), nil
}
