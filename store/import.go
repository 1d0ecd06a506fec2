package store

import (
	"context"
	"database/sql"

	"campref/rules"
)

// NewGame is a game with its new keys and its first records.
type NewGame struct {
	Game    Game
	Keys    []Key
	Records []rules.Record
}

// CreateGames stores several games, all or none.
func (s *Store) CreateGames(ctx context.Context, games []NewGame) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, game := range games {
			if err := createGame(ctx, tx, game.Game, game.Keys, game.Records); err != nil {
				return err
			}
		}
		return nil
	})
}
