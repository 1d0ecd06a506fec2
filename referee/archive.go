package referee

import (
	"context"
	"errors"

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
	if err := r.remove(ctx, id, true); err != nil {
		return err
	}
	return r.deleteTables(context.WithoutCancel(ctx), id, nil)
}

func (r *Referee) remove(ctx context.Context, id rules.GameID, withBackup bool) error {
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return err
	}
	if withBackup {
		_, err = r.backUp(ctx, store.BeforeDelete, id)
	}
	if err == nil {
		err = r.saved(r.store.DeleteGame(ctx, id))
	}
	if err == nil {
		r.evict(g)
	}
	g.mu.Unlock()
	if err != nil {
		return err
	}
	game := g.latest.Load().game
	for _, series := range keySeries(game) {
		if keys, err := r.store.Keys(ctx, series); err == nil && len(keys) == 0 {
			r.keys.forget(func(caller Caller) bool { return caller.SeriesID == series })
		}
	}

	if r.Current() == id {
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
	if _, err := r.store.Game(ctx, backup.Game); err == nil {
		return backup.Game, nil
	}
	staged, err := r.stage(ctx, file)
	if err != nil {
		return "", err
	}
	defer staged.Discard()

	if err := r.recoverTables(ctx, staged, backup.Game); err != nil {
		return "", err
	}
	game, err := r.recoverGame(ctx, staged, backup.Game)
	if err != nil {
		return "", err
	}
	if r.Current() == "" {
		_ = r.project(ctx, game.ID) // SaveError tells the organiser if this is not saved
	}
	return game.ID, errors.Join(r.refreshSeries(ctx, game.SeriesID), r.refreshCamp(ctx, game))
}

// recoverGame copies one game from a backup, with its log and its keys.
func (r *Referee) recoverGame(ctx context.Context, staged store.Staged, id rules.GameID) (Game, error) {
	game, err := staged.Game(ctx, id)
	if err != nil {
		return game, ErrNoGame
	}
	log, err := staged.Records(ctx, game.ID)
	var keys []Caller
	for _, series := range keySeries(game) {
		old, oldErr := staged.Keys(ctx, series)
		present, presentErr := r.store.Keys(ctx, series)
		// Where the series still has keys, one of the old ones may have been replaced for a reason.
		if err = errors.Join(err, oldErr, presentErr); len(present) == 0 {
			keys = append(keys, old...)
		}
	}
	if err != nil {
		return game, err
	}
	return game, r.saved(r.store.CreateGame(ctx, game, keys, log))
}
