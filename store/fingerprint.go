package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
)

// IsBackedUp reports whether the newest backup in backupDir has the present data. A database with no games needs no
// first backup.
func (s *Store) IsBackedUp(ctx context.Context, backupDir BackupDir) bool {
	backups := backupDir.Restorable()
	if len(backups) == 0 {
		games, err := first(query(ctx, s, scanValue[int], `SELECT count(*) FROM games`))
		return err == nil && games == 0 && len(s.BackupDir().Restorable()) == 0
	}
	db := connectToBackup(backupDir.Path(backups[0]))
	now, errNow := s.fingerprint(ctx)
	then, errThen := (&Store{readers: db}).fingerprint(ctx)
	return errors.Join(errNow, errThen, db.Close()) == nil && now == then
}

// partlyCompared has the queries for the tables that are not compared whole. Every other table and every column
// counts, so a table that is added later needs no thought here.
var partlyCompared = map[string]string{
	// Camp time and the devices' reports change every few seconds, and both mend themselves after a restore.
	"settings": `SELECT name, iif(name = '` + string(CampTime) + `', value ->> 'calendar', value) FROM settings`,
	"devices":  `SELECT 0`,
	// Logs only grow, and each write to one changes its game's row.
	"records": `SELECT (SELECT max(position) FROM records WHERE game = number) FROM games ORDER BY number`,
}

// fingerprint is a digest of the data, which is the same for a database and its copy.
func (s *Store) fingerprint(ctx context.Context) (string, error) {
	tables, err := query(ctx, s, scanValue[string], `SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, table := range tables {
		statement, partly := partlyCompared[table]
		if !partly {
			statement = fmt.Sprintf(`SELECT * FROM %q`, table)
		}
		rows, err := query(ctx, s, scanDigest, statement)
		if err != nil {
			return "", err
		}
		_, _ = fmt.Fprintf(hash, "%q %x\n", table, rows) // a hash takes every write
	}
	return string(hash.Sum(nil)), nil
}

// scanDigest returns a digest of a row with any columns.
func scanDigest(rows *sql.Rows) ([]byte, error) {
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, targets := make([]sql.NullString, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	err = rows.Scan(targets...)
	return digest(fmt.Sprintf("%#v", values)), err
}
