// Package store keeps games, records and keys in one SQLite file. When a write returns without an
// error, it is on the disk. The package knows no game: setups and records pass through it unread.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

// FileName is the name of the database in a data folder.
const FileName = "campref.db"

// ErrNotFound says that there is no such game, key or setting.
var ErrNotFound = errors.New("not found")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	dir     string
	path    string
	writer  *sql.DB // one connection, so that writes queue here and never fail as busy
	readers *sql.DB
}

// Open opens the database in a data folder. It creates it, or brings it up to date, as needed.
func Open(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	// SQLite would make a file that everyone can read, and it holds the keys.
	file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}

	s := newStore(path)
	removeDrafts(dir)
	removeDrafts(string(s.Shelf()))
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.Close())
	}
	return s, nil
}

func newStore(path string) *Store {
	return &Store{dir: filepath.Dir(path), path: path, writer: connectForWriting(path), readers: connectForReading(path)}
}

// OpenReadOnly opens an existing database without changing it, also while a server has it open.
func OpenReadOnly(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	db := connectForReading(path)
	if _, err := version(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &Store{dir: dir, path: path, writer: db, readers: db}, nil
}

// Close closes the database. The writer goes last, so that it folds the journal into the file.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

func connectForWriting(path string) *sql.DB {
	// FULL syncs the journal at every commit. macOS needs fullfsync for that to reach the disk.
	db := connect(path, url.Values{
		"_txlock": {"immediate"},
		"_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "fullfsync(1)", "foreign_keys(1)"},
	})
	db.SetMaxOpenConns(1)
	return db
}

func connectForReading(path string) *sql.DB {
	db := connect(path, url.Values{"mode": {"ro"}})
	db.SetMaxOpenConns(2)
	return db
}

func connect(path string, options url.Values) *sql.DB {
	options["_pragma"] = append([]string{"busy_timeout(5000)", "cache_size(-512)"}, options["_pragma"]...)
	// sql.Open only looks up the driver, which the import above registers.
	db, _ := sql.Open("sqlite", fileURI(path)+"?"+options.Encode())
	return db
}

// fileURI escapes a path, so that a folder may be called "Camp #2?" or "100%".
func fileURI(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return uri.String()
}

// write runs change in one transaction. It outlives its caller's context: a phone that hangs up
// must not leave it unclear whether its records were saved.
func (s *Store) write(ctx context.Context, change func(context.Context, *sql.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(ctx, tx); err != nil {
		_ = tx.Rollback() // SQLite has often done so itself, and err says why
		return err
	}
	return tx.Commit()
}

// query reads every row of a query with scan.
func query[T any](
	ctx context.Context, db *sql.DB, scan func(*sql.Rows) (T, error), statement string, args ...any,
) ([]T, error) {
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// first narrows the result of a query to its first row.
func first[T any](all []T, err error) (one T, _ error) {
	if err != nil {
		return one, err
	}
	if len(all) == 0 {
		return one, ErrNotFound
	}
	return all[0], nil
}

func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}
