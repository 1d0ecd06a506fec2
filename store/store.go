// Package store keeps games, records and keys in one SQLite file. When a write returns without an error, it is on
// the disk. The package knows no game's rules: it stores setups and records as JSON.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	_ "modernc.org/sqlite" // the driver
)

// FileName is the name of the database in a data folder.
const FileName = "campref.db"

// ErrNotFound says that there is no such game, key or setting.
var ErrNotFound = errors.New("not found")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	dir             string
	path            string
	otherBackupDirs []BackupDir
	damaged         atomic.Bool
	wasPutBack      atomic.Bool

	mu      sync.RWMutex // held for writing while the fields below are exchanged
	writer  *sql.DB      // one connection, so that writes queue here and never fail as busy
	readers *sql.DB
	memory  *memoryCopy // nil unless the disk was full at the start
	files   openFiles   // zero unless this is the database that is served

	writing     sync.Mutex  // held from the look at the files before a write to the look after it
	lastWritten os.FileInfo // the database file as the last write left it
}

// closedStore stands for the database in a data folder, with no connection to it.
func closedStore(dir string, otherBackupDirs []BackupDir) *Store {
	return &Store{dir: dir, path: filepath.Join(dir, FileName), otherBackupDirs: otherBackupDirs}
}

func newStore(path string) *Store {
	return &Store{dir: filepath.Dir(path), path: path, writer: connectForWriting(path), readers: connectForReading(path)}
}

// Close closes the database.
func (s *Store) Close() error {
	err := s.putBackIfDisplaced(context.Background())
	s.mu.Lock()
	defer s.mu.Unlock()
	return errors.Join(err, s.disconnect())
}

// disconnect closes the writer last, so that it checkpoints the journal into the database file.
func (s *Store) disconnect() (err error) {
	s.files, s.lastWritten = openFiles{}, nil
	if s.memory != nil {
		err, s.memory = s.memory.keepAlive.Close(), nil
	}
	return errors.Join(err, s.readers.Close(), s.writer.Close())
}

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

// connectToBackup opens a file as immutable, so that SQLite creates no journal files beside it.
func connectToBackup(path string) *sql.DB {
	return connect(path, url.Values{"mode": {"ro"}, "immutable": {"1"}})
}

// connectExclusive takes an exclusive lock, so that SQLite needs no -shm file and works on a full disk. It sets no
// cache size, as that would read the file before the locking mode is set.
func connectExclusive(path string) *sql.DB {
	db, _ := sql.Open("sqlite", fileURI(path)+"?mode=rw&_pragma=busy_timeout(5000)&_pragma=locking_mode(EXCLUSIVE)")
	db.SetMaxOpenConns(1)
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

// write runs change in one transaction. It ignores the cancellation of ctx, so that a client that disconnects
// cannot interrupt a commit.
func (s *Store) write(ctx context.Context, change func(context.Context, *sql.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	if err := s.reopenOnDisk(ctx); err != nil {
		return err
	}
	if err := s.putBackIfDisplaced(ctx); err != nil {
		return err
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	s.writing.Lock()
	defer s.writing.Unlock()
	defer s.noteWritten()
	if err := s.checkBeforeWrite(ctx); err != nil {
		return err
	}
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return s.detectDamage(err)
	}
	defer func() { _ = tx.Rollback() }() // after a commit, and after many failures, there is nothing to roll back
	if err := change(ctx, tx); err != nil {
		return s.detectDamage(err)
	}
	return s.detectDamage(tx.Commit())
}

// query reads every row of a query with scan.
func query[T any](
	ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), statement string, args ...any,
) ([]T, error) {
	displaced := s.putBackIfDisplaced(ctx) != nil
	s.mu.RLock()
	defer s.mu.RUnlock()
	db := s.readers
	if displaced {
		db = s.writer // a new reader would open whatever has the database's name now
	}
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, s.detectDamage(err)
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
	return all, s.detectDamage(rows.Err())
}

// withOwnConnection runs a slow read on a new connection, so that it does not block other readers.
func (s *Store) withOwnConnection(ctx context.Context, read func(*sql.DB) error) error {
	displaced := s.putBackIfDisplaced(ctx) != nil
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.memory != nil {
		return read(s.readers)
	}
	if displaced {
		return read(s.writer)
	}
	if isEmpty(s.path) {
		return s.detectDamage(errLost)
	}
	db := connectForReading(s.path)
	return errors.Join(s.detectDamage(read(db)), db.Close())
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
