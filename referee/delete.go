package referee

import (
	"context"
	"errors"

	"campref/rules"
	"campref/store"
)

// Delete removes games in one transaction, unless prepare fails. Nothing is written to the games in between. The
// first game must be readable.
func (r *Referee) Delete(ctx context.Context, ids []rules.GameID, prepare func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	var locked []*loadedGame
	for i, id := range ids {
		if g, err := r.lock(ctx, Caller{}, id); err == nil {
			locked = append(locked, g)
		} else if i == 0 {
			return err
		}
	}
	err := prepare(ctx)
	if err == nil {
		err = r.trackSaveError(r.store.DeleteGames(ctx, ids))
	}
	for _, g := range locked {
		if err == nil {
			r.evict(g)
		}
		g.mu.Unlock()
	}
	if err != nil {
		return err
	}

	for _, g := range locked {
		game := g.latest.Load()
		for _, series := range game.KeySeries() {
			if keys, err := r.store.Keys(ctx, series); err == nil && len(keys) == 0 {
				r.keys.forget(func(caller Caller) bool { return caller.SeriesID == series })
			}
		}
		r.announce(ctx, Event{Type: Deleted, Snapshot: *game})
		err = errors.Join(err, r.refreshSeries(ctx, game.SeriesID))
	}
	return err
}

// Recover stores deleted games again, all or none, with those of the keys that are missing. The event is about the
// first game.
func (r *Referee) Recover(ctx context.Context, games []store.GameWithLog, keys []Caller) error {
	if err := r.trackSaveError(r.store.CreateGames(ctx, games, keys)); err != nil {
		return err
	}
	r.announce(ctx, Event{Type: Recovered, Snapshot: Snapshot{Game: games[0].Game, Log: games[0].Log}})
	return r.refreshSeries(ctx, games[0].SeriesID)
}
