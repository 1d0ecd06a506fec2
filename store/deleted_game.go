package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"campref/rules"
)

// DeletedGame reads the id, setup and creation time of the deleted game from a BeforeDelete backup.
func (d BackupDir) DeletedGame(ctx context.Context, backup Backup) (Game, error) {
	// Every version of the database has these columns.
	return first(queryBackup(ctx, d.Path(backup), func(rows *sql.Rows) (game Game, err error) {
		var setup []byte
		if err := rows.Scan(&game.ID, &setup, &game.CreatedAt); err != nil {
			return game, err
		}
		return game, json.Unmarshal(setup, &game.Setup)
	}, `SELECT id, setup, created_at FROM games WHERE id = ?`, backup.Game))
}

// KeysAtLastDeletion returns the keys that a series had in the newest BeforeDelete backup that has any. Keys go only
// with a deletion, so for a series that is gone these are the last that worked.
func (d BackupDir) KeysAtLastDeletion(ctx context.Context, series rules.GameID) []Key {
	for _, backup := range d.List() {
		if backup.Reason != BeforeDelete {
			continue
		}
		keys, err := queryBackup(ctx, d.Path(backup), scanKey, `SELECT crew, station, secret FROM keys WHERE crew = ?`, series)
		if err == nil && len(keys) > 0 {
			return keys
		}
	}
	return nil
}

// StageLastStates calls use with each backup that has the last state of some of these games, which a deletion or a
// restore has taken away, and with those games. It passes over a backup that cannot be read.
func (s *Store) StageLastStates(ctx context.Context, gone []rules.GameID, use func(Staged, []rules.GameID) error) (failure error) {
	for _, backup := range s.BackupDir().List() {
		if len(gone) == 0 || backup.Reason != BeforeDelete && backup.Reason != BeforeRestore {
			continue
		}
		path := s.BackupDir().Path(backup)
		found, _ := queryBackup(ctx, path, scanValue[rules.GameID], `SELECT id FROM games`)
		if found = slices.DeleteFunc(found, func(id rules.GameID) bool { return !slices.Contains(gone, id) }); len(found) == 0 {
			continue
		}
		if staged, err := stageFile(ctx, s.dir, path); err == nil {
			failure = errors.Join(failure, use(staged, found))
			staged.Discard()
			gone = slices.DeleteFunc(slices.Clone(gone), func(id rules.GameID) bool { return slices.Contains(found, id) })
		}
	}
	return failure
}

// AddKeys stores the keys of the stations that have none.
func (s *Store) AddKeys(ctx context.Context, keys []Key) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return addKeys(ctx, tx, keys) })
}

func addKeys(ctx context.Context, tx *sql.Tx, keys []Key) error {
	for _, key := range keys {
		err := tx.QueryRowContext(ctx, `SELECT coalesce((SELECT successor FROM replaced_keys WHERE secret = ?1), ?1)`, key.Secret).
			Scan(&key.Secret)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT OR IGNORE INTO keys (crew, station, secret, digest) VALUES (?, ?, ?, ?)`,
			key.SeriesID, key.Station.String(), key.Secret, digest(key.Secret))
		if err != nil {
			return err
		}
	}
	return nil
}
