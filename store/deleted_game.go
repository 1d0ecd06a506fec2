package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// DeletedGame reads the id, setup and creation time of the deleted game from a BeforeDelete backup.
func (d BackupDir) DeletedGame(ctx context.Context, backup Backup) (Game, error) {
	db := connectToBackup(d.Path(backup))
	// Every version of the database has these columns.
	game, err := first(query(ctx, &Store{readers: db}, func(rows *sql.Rows) (game Game, err error) {
		var setup []byte
		if err := rows.Scan(&game.ID, &setup, &game.CreatedAt); err != nil {
			return game, err
		}
		return game, json.Unmarshal(setup, &game.Setup)
	}, `SELECT id, setup, created_at FROM games WHERE id = ?`, backup.Game))
	return game, errors.Join(err, db.Close())
}
