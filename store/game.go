package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"campref/rules"
)

// Game is a stored game without its log.
type Game struct {
	ID        rules.GameID
	SeriesID  rules.GameID
	Next      rules.GameID // the latest game of the series, if this is not it
	Setup     rules.Setup
	CreatedAt rules.Stamp
	Progress
}

// Progress summarises a game's log, so that games can be listed without reading it. It is saved with every batch.
type Progress struct {
	WrittenAt rules.Stamp // camp time at the last write
	RunsUntil rules.Stamp // see rules.State
	Paused    bool
	PlayedOn  string // the day of play by the organiser's calendar, as 2006-01-02, or ""
	// Outcome is nil until it has been worked out from the log.
	Outcome *Outcome
}

// Outcome is how a game has ended, or will when its clock runs out. It is empty if no end is in sight.
type Outcome struct {
	Winners []rules.TeamID `json:"winners,omitempty"`
	Final   bool           `json:"final,omitempty"`
}

// Stage is how far the game has come at a moment.
func (p Progress) Stage(now rules.Stamp) rules.Stage {
	switch {
	case p.Paused:
		return rules.Paused
	case p.RunsUntil > now:
		return rules.Running
	case p.Outcome != nil && len(p.Outcome.Winners) > 0:
		return rules.Ended
	default:
		return rules.Ready
	}
}

// InPlay reports whether the game is running or paused at a moment.
func (p Progress) InPlay(now rules.Stamp) bool { return p.Paused || p.RunsUntil > now }

// newestFirst sorts by creation time first, because a deleted game gets a new number when it is recovered.
const newestFirst = `ORDER BY created_at DESC, number DESC`

const selectGames = `
	SELECT id, crew, setup, created_at, written_at, runs_until, paused, played_on, outcome,
		coalesce((SELECT id FROM games later WHERE later.crew = games.crew
			AND (later.created_at, later.number) > (games.created_at, games.number) ` + newestFirst + ` LIMIT 1), '')
	FROM games `

func scanGame(rows *sql.Rows) (Game, error) {
	var game Game
	var setup, outcome []byte
	err := rows.Scan(&game.ID, &game.SeriesID, &setup, &game.CreatedAt,
		&game.WrittenAt, &game.RunsUntil, &game.Paused, &game.PlayedOn, &outcome, &game.Next)
	if err != nil {
		return game, err
	}
	return game, errors.Join(json.Unmarshal(setup, &game.Setup), json.Unmarshal(outcome, &game.Outcome))
}

// CreateGame stores a game with its new keys and its first records, all or nothing.
func (s *Store) CreateGame(ctx context.Context, game Game, keys []Key, records []rules.Record) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx,
			`INSERT INTO games (id, crew, setup, created_at, written_at, runs_until) VALUES (?, ?, ?, ?, 0, 0)`,
			game.ID, game.SeriesID, string(rules.Encode(game.Setup)), game.CreatedAt)
		if err != nil {
			return err
		}
		for _, key := range keys {
			if err := putKey(ctx, tx, key); err != nil {
				return err
			}
		}
		return appendRecords(ctx, tx, game.ID, 0, records, game.Progress)
	})
}

// FillOutcome stores the outcome of a game that has none. One that a write has stored meanwhile is newer, and stays.
func (s *Store) FillOutcome(ctx context.Context, id rules.GameID, outcome *Outcome) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE games SET outcome = ? WHERE id = ? AND outcome = 'null'`, string(rules.Encode(outcome)), id)
		return err
	})
}

// DeleteGame removes a game with its log, and the keys and devices of a series that has no other.
func (s *Store) DeleteGame(ctx context.Context, id rules.GameID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			DELETE FROM games WHERE id = ?;
			DELETE FROM keys WHERE crew != '' AND crew NOT IN (SELECT crew FROM games);
			DELETE FROM devices WHERE crew NOT IN (SELECT crew FROM games)`, id)
		return err
	})
}

// Game returns one game, or ErrNotFound.
func (s *Store) Game(ctx context.Context, id rules.GameID) (Game, error) {
	return first(query(ctx, s, scanGame, selectGames+`WHERE id = ?`, id))
}

// Games returns every game, newest first.
func (s *Store) Games(ctx context.Context) ([]Game, error) {
	return query(ctx, s, scanGame, selectGames+newestFirst)
}

// LatestGame returns the newest game of a series, or ErrNotFound.
func (s *Store) LatestGame(ctx context.Context, series rules.GameID) (rules.GameID, error) {
	return first(query(ctx, s, scanValue[rules.GameID],
		`SELECT id FROM games WHERE crew = ? `+newestFirst+` LIMIT 1`, series))
}

// GamesInPlay returns the games that are running or paused at a moment.
func (s *Store) GamesInPlay(ctx context.Context, now rules.Stamp) ([]Game, error) {
	return query(ctx, s, scanGame, selectGames+`WHERE paused OR runs_until > ?`, now)
}

// LastWrite returns the camp time of the latest write to any game.
func (s *Store) LastWrite(ctx context.Context) (rules.Stamp, error) {
	return first(query(ctx, s, scanValue[rules.Stamp], `SELECT coalesce(max(written_at), 0) FROM games`))
}
