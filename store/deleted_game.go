package store

import (
	"context"
	"database/sql"
	"encoding/json"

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
