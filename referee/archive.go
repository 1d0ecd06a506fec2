package referee

import (
	"context"
	"errors"
	"slices"

	"campref/rules"
	"campref/store"
)

// Delete removes a game and its tables, after making a backup from which Recover can bring them back.
func (r *Referee) Delete(ctx context.Context, id rules.GameID) error {
	if game, err := r.store.Game(ctx, id); err == nil && game.Host != "" {
		return errTable
	}
	r.following.Lock()
	defer r.following.Unlock()
	return r.remove(ctx, id, true)
}

// remove deletes a game with its tables in one transaction. The caller holds r.following.
func (r *Referee) remove(ctx context.Context, id rules.GameID, withBackup bool) error {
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
	if err == nil && withBackup {
		_, err = r.backUp(ctx, store.BeforeDelete, id)
	}
	if err == nil {
		err = r.saved(r.store.DeleteGame(ctx, id))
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

	game := g.latest.Load().game
	for _, series := range append(keySeries(game), tables...) {
		if keys, err := r.store.Keys(ctx, series); err == nil && len(keys) == 0 {
			r.keys.forget(func(caller Caller) bool { return caller.SeriesID == series })
		}
	}
	if current := r.Current(); current == id || slices.Contains(tables, current) {
		err = r.projectNewest(ctx)
	}
	return errors.Join(err, r.refreshSeries(ctx, game.SeriesID), r.refreshCamp(ctx, game))
}

// keySeries lists the series whose keys a game may use.
func keySeries(game Game) []rules.GameID {
	if game.Camp == "" {
		return []rules.GameID{game.SeriesID}
	}
	return []rules.GameID{game.SeriesID, game.Camp}
}

// DeletedGame returns the game that Recover would bring back from a backup.
func (r *Referee) DeletedGame(ctx context.Context, backup Backup) (Game, error) {
	return r.store.BackupDir().DeletedGame(ctx, backup)
}

// Recover brings a deleted game back from the backup that was made then, and changes no other.
func (r *Referee) Recover(ctx context.Context, name string) (rules.GameID, error) {
	file, backup, err := r.OpenBackup(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	r.following.Lock()
	defer r.following.Unlock()
	if _, err := r.store.Game(ctx, backup.Game); !errors.Is(err, store.ErrNotFound) {
		return backup.Game, err
	}
	staged, err := r.stage(ctx, file)
	if err != nil {
		return "", err
	}
	defer staged.Discard()

	game, err := r.recoverGame(ctx, staged, backup.Game)
	if err != nil {
		return "", err
	}
	if r.Current() == "" {
		_ = r.project(ctx, game.ID) // SaveError tells the organiser if this is not saved
	}
	return game.ID, errors.Join(r.refreshSeries(ctx, game.SeriesID), r.refreshCamp(ctx, game))
}

// recoverGame copies a game and its tables from a backup, with their logs and the keys that are missing.
func (r *Referee) recoverGame(ctx context.Context, staged store.Staged, id rules.GameID) (Game, error) {
	tables, err := staged.TablesOf(ctx, id)
	if err != nil {
		return Game{}, err
	}
	var games []store.StoredGame
	var keys []Caller
	for _, id := range append([]rules.GameID{id}, tables...) {
		game, err := staged.Game(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return Game{}, ErrNoGame
		}
		log, logErr := staged.Records(ctx, id)
		err = errors.Join(err, logErr)
		for _, series := range keySeries(game) {
			// Of two keys for one station, the first is taken.
			old, keysErr := staged.Keys(ctx, series)
			keys, err = slices.Concat(keys, r.store.BackupDir().KeysAtLastDeletion(ctx, series), old), errors.Join(err, keysErr)
		}
		if err != nil {
			return Game{}, err
		}
		games = append(games, store.StoredGame{Game: game, Log: log})
	}
	return games[0].Game, r.saved(r.store.RecoverGames(ctx, games, keys))
}
