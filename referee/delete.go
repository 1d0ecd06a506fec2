package referee

import (
	"context"
	"errors"

	"campref/rules"
	"campref/store"
)

// Delete removes a game with its tables in one transaction, unless prepare fails. Nothing is written to them in between.
func (r *Referee) Delete(ctx context.Context, id rules.GameID, prepare func(context.Context) error) error {
	if game, err := r.store.Game(ctx, id); err == nil && game.Host != "" {
		return errTable
	}
	r.following.Lock()
	defer r.following.Unlock()
	return r.remove(ctx, id, prepare)
}

// remove deletes a game with its tables in one transaction. The caller holds r.following.
func (r *Referee) remove(ctx context.Context, id rules.GameID, prepare func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return err
	}
	tables, err := r.store.TablesOf(ctx, id)
	locked := []*loadedGame{g}
	for _, table := range tables {
		if loaded := r.loadedByID(table); loaded != nil {
			loaded.mu.Lock()
			locked = append(locked, loaded)
		}
	}
	if err == nil && prepare != nil {
		err = prepare(ctx)
	}
	if err == nil {
		err = r.trackSaveError(r.store.DeleteGame(ctx, id))
	}
	for _, loaded := range locked {
		if err == nil {
			r.evict(loaded)
		}
		loaded.mu.Unlock()
	}
	if err != nil {
		return err
	}

	game := g.latest.Load().Game
	for _, series := range append(game.KeySeries(), tables...) {
		if keys, err := r.store.Keys(ctx, series); err == nil && len(keys) == 0 {
			r.keys.forget(func(caller Caller) bool { return caller.SeriesID == series })
		}
	}
	for _, loaded := range locked {
		r.announce(ctx, Event{Type: Deleted, Snapshot: *loaded.latest.Load()})
	}
	return errors.Join(r.refreshSeries(ctx, game.SeriesID), r.refreshCamp(ctx, game))
}

// Recover stores deleted games again, all or none, with those of the keys that are missing. The event is about the
// first game.
func (r *Referee) Recover(ctx context.Context, games []store.GameWithLog, keys []Caller) error {
	if err := r.trackSaveError(r.store.CreateGames(ctx, games, keys)); err != nil {
		return err
	}
	r.announce(ctx, Event{Type: Recovered, Snapshot: Snapshot{Game: games[0].Game, Log: games[0].Log}})
	return errors.Join(r.refreshSeries(ctx, games[0].SeriesID), r.refreshCamp(ctx, games[0].Game))
}
