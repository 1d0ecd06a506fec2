package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"campref/rules"
)

// Reasons why a file cannot be used.
var (
	ErrForeign = errors.New("the file is not a campref database; choose another")
	ErrDamaged = errors.New("the database is damaged or cut short; use an earlier backup")
	ErrNewer   = errors.New("the database was written by a newer campref; upgrade campref to open it")

	errLost = errors.New("the database is missing or empty")
	// errNotSQLite may be a foreign file, or ours with its first page overwritten.
	errNotSQLite = fmt.Errorf("%w", ErrForeign)
)

// diagnose turns SQLite's complaint about a file into one that says what to do.
func classifyError(err error) error {
	switch resultCode(err) {
	case sqlite3.SQLITE_NOTADB:
		return errNotSQLite
	case sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	}
	return err
}

func resultCode(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

// needsRecovery reports whether an error is about the content of a database that should be ours.
func needsRecovery(err error) bool {
	return errors.Is(err, errLost) || errors.Is(err, ErrDamaged) || errors.Is(err, errNotSQLite)
}

// checkEssentials checks the small tables without which there is no organiser's page. It reads no log.
func checkEssentials(ctx context.Context, db *sql.DB) error {
	found, err := version(ctx, db)
	if err == nil && found == 0 {
		return errLost
	}
	intact := false
	if err == nil {
		err = db.QueryRowContext(ctx, `SELECT NOT EXISTS (
			SELECT 1 FROM (VALUES ('settings'), ('keys'), ('games')), pragma_integrity_check(column1) WHERE integrity_check != 'ok'
			UNION ALL SELECT 1 FROM settings WHERE NOT json_valid(value)
			UNION ALL SELECT 1 FROM games WHERE NOT json_valid(setup))`).Scan(&intact)
	}
	// SQLITE_ERROR here means that a table or a column is missing.
	if err == nil && !intact || resultCode(err) == sqlite3.SQLITE_ERROR {
		return ErrDamaged
	}
	return classifyError(err)
}

// checkAllPages reads every page.
func checkAllPages(ctx context.Context, db *sql.DB) error {
	if err := checkEssentials(ctx, db); err != nil {
		return err
	}
	var result string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&result); err != nil || result == "ok" {
		return classifyError(err)
	}
	return ErrDamaged
}

func checkBackup(ctx context.Context, path string) error {
	db := connectToBackup(path)
	return errors.Join(checkAllPages(ctx, db), db.Close())
}

// Check reads the whole database, so that Damaged knows of a fault before anyone needs that page.
func (s *Store) Check(ctx context.Context) error {
	return s.withOwnConnection(func(db *sql.DB) error { return checkAllPages(ctx, db) })
}

// Damaged reports whether any use of the database has found it damaged since it was last replaced.
func (s *Store) Damaged() bool { return s.damaged.Load() }

// detectDamage passes an error on. One that shows damage becomes a refusal that names the remedy.
func (s *Store) detectDamage(err error) error {
	if !needsRecovery(classifyError(err)) {
		return err
	}
	s.damaged.Store(true)
	return errDamagedInUse
}

var errDamagedInUse = rules.Errorf(rules.Unavailable, `the database is damaged; restore a backup under "Server and backups"`).
	Because("database.damaged")
