package backups

import (
	"context"
	"errors"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

// BeforeDelete makes the backup from which Recover can bring a game back.
func (b *Backups) BeforeDelete(ctx context.Context, id rules.GameID) error {
	_, err := b.backUpFirst(ctx, store.BeforeDelete, id)
	return err
}

// DeletedGame returns the game that Recover would bring back from a backup.
func (b *Backups) DeletedGame(ctx context.Context, backup store.Backup) (referee.Game, error) {
	return b.store.BackupDir().DeletedGame(ctx, backup)
}

// Recover brings a deleted game back from the backup that was made then, and changes no other game.
func (b *Backups) Recover(ctx context.Context, name string) (rules.GameID, error) {
	file, backup, err := b.OpenFile(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	b.recovering.Lock()
	defer b.recovering.Unlock()
	if _, err := b.store.Game(ctx, backup.Game); !errors.Is(err, store.ErrNotFound) {
		return backup.Game, err
	}
	staged, err := b.stage(ctx, file)
	if err != nil {
		return "", err
	}
	defer staged.Discard()
	return backup.Game, b.copyGame(ctx, staged, backup.Game)
}

// copyGame copies a game and its tables from a backup, with their logs and the keys that are missing.
func (b *Backups) copyGame(ctx context.Context, staged store.Staged, id rules.GameID) error {
	tables, err := staged.TablesOf(ctx, id)
	if err != nil {
		return err
	}
	var games []store.GameWithLog
	var keys []store.Key
	for _, id := range append([]rules.GameID{id}, tables...) {
		game, err := staged.Game(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return referee.ErrNoGame
		}
		log, logErr := staged.Records(ctx, id)
		err = errors.Join(err, logErr)
		for _, series := range game.KeySeries() {
			// Of two keys for one station, the first is taken.
			old, keysErr := staged.Keys(ctx, series)
			keys, err = slices.Concat(keys, b.store.BackupDir().KeysAtLastDeletion(ctx, series), old), errors.Join(err, keysErr)
		}
		if err != nil {
			return err
		}
		games = append(games, store.GameWithLog{Game: game, Log: log})
	}
	return b.referee.Recover(ctx, games, keys)
}
