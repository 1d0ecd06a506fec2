package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"campref/internal/camptime"
	"campref/rules"
)

// Game is a stored game without its log.
type Game struct {
	ID       rules.GameID
	SeriesID rules.GameID
	Next     rules.GameID // the latest game of the series, if this is not it
	Camp     rules.GameID // the camp that the game belongs to, or ""
	// First is the setup that the log begins with, and Setup is what the log has made of it.
	First, Setup rules.Setup
	Links
	CreatedAt rules.Stamp
	WrittenAt rules.Stamp // camp time at the last write
	PlayedOn  string      // the day of play by the organiser's calendar, as 2006-01-02, or ""
	Status    rules.Status
}

// Summarise brings the row up to date with the state of the game's log, at the moment of a write.
func (g *Game) Summarise(state rules.State, now rules.Stamp) {
	g.WrittenAt, g.Status = now, rules.StatusOf(state, now)
	if !state.PlayedAt().Set {
		g.PlayedOn = ""
	}
}

// newestFirst sorts by creation time first, because a deleted game gets a new number when it is recovered.
const newestFirst = `ORDER BY created_at DESC, number DESC`

const selectGames = `
	SELECT id, crew, setup, created_at, written_at, runs_until, paused, played_on, outcome, camp, present_setup, links,
		coalesce((SELECT id FROM games later WHERE later.crew = games.crew
			AND (later.created_at, later.number) > (games.created_at, games.number) ` + newestFirst + ` LIMIT 1), '')
	FROM games `

func scanGame(rows *sql.Rows) (Game, error) {
	var game Game
	var first, present, links, status []byte
	err := rows.Scan(&game.ID, &game.SeriesID, &first, &game.CreatedAt,
		&game.WrittenAt, &game.Status.RunsUntil, &game.Status.Paused, &game.PlayedOn, &status, &game.Camp, &present, &links, &game.Next)
	if err != nil {
		return game, err
	}
	var changed *rules.Setup
	err = errors.Join(json.Unmarshal(first, &game.First), json.Unmarshal(present, &changed),
		json.Unmarshal(links, &game.Links), json.Unmarshal(status, &game.Status))
	game.Setup = *cmp.Or(changed, &game.First)
	return game, err
}

// GameWithLog is a game with all its records.
type GameWithLog struct {
	Game
	Log []rules.Record
}

// CreateGames stores games with their keys, all or nothing. Each key is added unless its station has a key, and in
// the form of its successor if it was replaced.
func (s *Store) CreateGames(ctx context.Context, games []GameWithLog, keys []Key) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, game := range games {
			_, err := tx.ExecContext(ctx,
				`INSERT INTO games (id, crew, setup, created_at, written_at, runs_until) VALUES (?, ?, '', ?, 0, 0)`,
				game.ID, game.SeriesID, game.CreatedAt)
			if err == nil {
				err = updateGame(ctx, tx, game.Game, nil, 0, game.Log)
			}
			if err != nil {
				return err
			}
		}
		return addKeys(ctx, tx, keys)
	})
}

// UpdateGame is Append for records that come with a change to the game's setup or keys.
func (s *Store) UpdateGame(ctx context.Context, game Game, keys []Key, length int, records []rules.Record) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return updateGame(ctx, tx, game, keys, length, records) })
}

func updateGame(ctx context.Context, tx *sql.Tx, game Game, keys []Key, length int, records []rules.Record) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE games SET setup = ?1, present_setup = iif(?2 = ?1, 'null', ?2), camp = ?3, links = ?4 WHERE id = ?5`,
		string(rules.Encode(game.First)), string(rules.Encode(game.Setup)), game.Camp, string(rules.Encode(game.Links)), game.ID)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if err := putKey(ctx, tx, key); err != nil {
			return err
		}
	}
	return appendRecords(ctx, tx, game, length, records)
}

// FillStatus stores the status of a game whose stored status is not Known. A status that a write has stored meanwhile
// is newer, and stays.
func (s *Store) FillStatus(ctx context.Context, id rules.GameID, status rules.Status) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE games SET outcome = ? WHERE id = ? AND outcome ->> 'stage' IS NULL`, string(rules.Encode(status)), id)
		return err
	})
}

// DeleteGames removes games with their logs, and the keys and devices of each series that has no other game.
func (s *Store) DeleteGames(ctx context.Context, ids []rules.GameID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			DELETE FROM games WHERE id IN (SELECT value FROM json_each(?1));
			DELETE FROM keys WHERE crew != '' AND crew NOT IN (SELECT crew FROM games UNION SELECT camp FROM games);
			DELETE FROM devices WHERE crew NOT IN (SELECT crew FROM games)`, string(rules.Encode(ids)))
		return err
	})
}

// Game returns one game, or ErrNotFound.
func (s *Store) Game(ctx context.Context, id rules.GameID) (Game, error) {
	return first(query(ctx, s, scanGame, selectGames+`WHERE id = ?`, id))
}

// Games returns every game, newest first. A game whose row makes no sense is left out, and counts as damage.
func (s *Store) Games(ctx context.Context) ([]Game, error) { return s.intactGames(ctx, newestFirst) }

// UndecidedGames is Games for those that are in play at a moment, or have no winner.
func (s *Store) UndecidedGames(ctx context.Context, now rules.Stamp) ([]Game, error) {
	return s.intactGames(ctx, `WHERE paused OR runs_until > ? OR iif(json_valid(outcome), outcome -> 'winners' IS NULL, 0)`, now)
}

func (s *Store) intactGames(ctx context.Context, clauses string, args ...any) ([]Game, error) {
	games, err := query(ctx, s, func(rows *sql.Rows) (Game, error) {
		if game, err := scanGame(rows); err == nil {
			return game, nil
		}
		s.damaged.Store(true)
		return Game{}, nil
	}, selectGames+clauses, args...)
	return slices.DeleteFunc(games, func(game Game) bool { return game.ID == "" }), err
}

// GamesOfSeries returns the games of a series, newest first. For a camp they are itself and the games in it.
func (s *Store) GamesOfSeries(ctx context.Context, series rules.GameID) ([]Game, error) {
	return query(ctx, s, scanGame, selectGames+`WHERE crew = ?1 OR camp = ?1 `+newestFirst, series)
}

// TablesOf lists the games that are the tables of an evening.
func (s *Store) TablesOf(ctx context.Context, host rules.GameID) ([]rules.GameID, error) {
	return query(ctx, s, scanValue[rules.GameID], `SELECT id FROM games WHERE links ->> 'host' = ? ORDER BY number`, host)
}

// OrphanedTables lists the tables whose evening is gone.
func (s *Store) OrphanedTables(ctx context.Context) ([]rules.GameID, error) {
	return query(ctx, s, scanValue[rules.GameID], `SELECT id FROM games WHERE links ->> 'host' NOT IN (SELECT id FROM games)`)
}

// GamesInPlay returns the games that are running or paused at a moment.
func (s *Store) GamesInPlay(ctx context.Context, now rules.Stamp) ([]Game, error) {
	return query(ctx, s, scanGame, selectGames+`WHERE paused OR runs_until > ?`, now)
}

// LastWrite returns the camp time of the latest write to any game.
func (s *Store) LastWrite(ctx context.Context) (rules.Stamp, error) {
	return first(query(ctx, s, scanValue[rules.Stamp], `SELECT coalesce(max(written_at), 0) FROM games`))
}

// LastCampTime returns how far camp time is known to have come.
func (s *Store) LastCampTime(ctx context.Context) (rules.Stamp, error) {
	var saved camptime.Saved
	lastWrite, err := s.LastWrite(ctx)
	err = errors.Join(err, s.ReadSetting(ctx, CampTime, &saved))
	return max(lastWrite, rules.Stamp(saved.Camp)), err
}
