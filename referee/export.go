package referee

import (
	"context"

	"campref/rules"
)

// Export returns a game's setup and log as a file, without its keys.
func (r *Referee) Export(ctx context.Context, id rules.GameID) ([]byte, error) {
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return nil, err
	}
	game, log := g.latest.Load().game, g.log
	g.mu.Unlock()
	file, err := rules.Export(game.First, log, r.Now())
	if err != nil {
		return nil, err
	}
	return withDay(file, game.PlayedOn)
}

// Import makes a new game, with new keys, from an exported one.
func (r *Referee) Import(ctx context.Context, file []byte) (Game, error) {
	exported, err := rules.ReadExport(file, r.kinds)
	if err != nil {
		return Game{}, err
	}
	game := r.newGame(exported.Setup)
	if len(exported.Records) > 0 {
		game.Setup = exported.State.Setup()
	}
	if game.PlayedOn, err = dayIn(file); err != nil {
		return Game{}, err
	}
	game.Progress = progressOf(game, exported.State, r.Now())
	if game, err = r.add(ctx, game, exported.Records); err == nil && len(tablesOf(game.ID, exported.State)) > 0 {
		_, err = r.gameByID(ctx, game.ID)
		r.followWrite(ctx, game.ID)
	}
	return game, err
}
