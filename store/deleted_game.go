package store

import (
	"context"
	"database/sql"
	"encoding/json"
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
