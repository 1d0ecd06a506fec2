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

// classifyError maps SQLite's result codes for a bad file to errNotSQLite and ErrDamaged.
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

// needsRecovery reports whether err means that the database is missing or damaged.
func needsRecovery(err error) bool {
	return errors.Is(err, errLost) || errors.Is(err, ErrDamaged) || errors.Is(err, errNotSQLite)
}

// checkEssentials checks the tables that the server needs to start: settings, keys and games.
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

// checkAllPages runs SQLite's integrity check on the whole file.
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

// Check runs an integrity check on the whole database. Damaged reports the result.
func (s *Store) Check(ctx context.Context) error {
	return s.withOwnConnection(ctx, func(db *sql.DB) error { return checkAllPages(ctx, db) })
}

// Damaged reports whether any use of the database has found it damaged since it was last replaced.
func (s *Store) Damaged() bool { return s.damaged.Load() }

// detectDamage returns err. If err shows damage, it marks the store as damaged and returns errDamagedInUse.
func (s *Store) detectDamage(err error) error {
	if !needsRecovery(classifyError(err)) {
		return err
	}
	s.damaged.Store(true)
	return errDamagedInUse
}

var errDamagedInUse = rules.Errorf(rules.Unavailable, `the database is damaged; restore a backup under "Server and backups"`).
	Because("database.damaged")
