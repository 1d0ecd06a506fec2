package store

import (
	"context"
	"database/sql"

	"campref/rules"
)

// Append adds records to a game's log, and saves its status, in one transaction. length is the number of records
// already in the log.
func (s *Store) Append(ctx context.Context, game Game, length int, records []rules.Record) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return appendRecords(ctx, tx, game, length, records) })
}

func appendRecords(ctx context.Context, tx *sql.Tx, game Game, length int, records []rules.Record) error {
	var number int64
	err := tx.QueryRowContext(ctx,
		`UPDATE games SET written_at = ?, runs_until = ?, paused = ?, played_on = ?, outcome = ? WHERE id = ? RETURNING number`,
		game.WrittenAt, game.Status.RunsUntil, game.Status.Paused, game.PlayedOn, string(rules.Encode(game.Status)), game.ID,
	).Scan(&number)
	if err != nil {
		return err
	}
	insert, err := tx.PrepareContext(ctx,
		`INSERT INTO records (game, position, id, type, at, sender, device, fields, writer, former)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer func() { _ = insert.Close() }()
	for i, record := range records {
		_, err := insert.ExecContext(ctx, number, length+i,
			record.ID, record.Type, record.At, record.Sender.String(), record.Device, string(record.Fields),
			record.Writer.String(), record.Former)
		if err != nil {
			return err
		}
	}
	return nil
}

// Records returns a game's log in order of arrival.
func (s *Store) Records(ctx context.Context, game rules.GameID) ([]rules.Record, error) {
	return query(ctx, s, scanRecord, `
		SELECT id, type, at, sender, device, fields, writer, former FROM records
		WHERE game = (SELECT number FROM games WHERE id = ?) ORDER BY position`, game)
}

func scanRecord(rows *sql.Rows) (rules.Record, error) {
	var record rules.Record
	var sender, writer []byte
	err := rows.Scan(&record.ID, &record.Type, &record.At, &sender, &record.Device, (*[]byte)(&record.Fields), &writer, &record.Former)
	if err == nil && len(writer) > 0 {
		err = record.Writer.UnmarshalText(writer)
	}
	if err != nil {
		return record, err
	}
	return record, record.Sender.UnmarshalText(sender)
}
