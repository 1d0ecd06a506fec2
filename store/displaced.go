package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"runtime"
)

// SQLite keeps its files open, so on Linux and macOS it goes on confirming writes after someone has deleted or
// replaced them. The store therefore looks at the files before it uses them.

// openFiles is what the store's files were when it last used them.
type openFiles struct {
	infos  map[string]os.FileInfo // by path
	schema int                    // SQLite's schema_version
	// overwritten is set once another program has written into the database file and spoilt it.
	overwritten bool
}

// watchFiles opens the writer's connection, which then holds the data whatever becomes of the files' names. The
// caller holds s.mu, or has not shared s yet.
func (s *Store) watchFiles(ctx context.Context) {
	s.files = openFiles{infos: map[string]os.FileInfo{}}
	s.files.schema, _ = schemaVersion(ctx, s.writer) // a write reports why the writer cannot connect
	for _, path := range databaseFiles(s.path) {
		if info, err := os.Stat(path); err == nil {
			s.files.infos[path] = info
		}
	}
	s.noteWritten()
}

func schemaVersion(ctx context.Context, db *sql.DB) (version int, err error) {
	err = db.QueryRowContext(ctx, `PRAGMA schema_version`).Scan(&version)
	return version, err
}

// displaced reports whether the name of an open file now leads to another file, or to none. The caller holds s.mu.
func (s *Store) displaced() bool {
	if runtime.GOOS == "windows" {
		return false // it refuses to delete or move an open file
	}
	for path, open := range s.files.infos {
		if named, err := os.Stat(path); errors.Is(err, os.ErrNotExist) || err == nil && !os.SameFile(open, named) {
			return true
		}
	}
	return false
}

// putBackIfDisplaced writes the database anew from the open connection, if its files were deleted or replaced.
func (s *Store) putBackIfDisplaced(ctx context.Context) error {
	s.mu.RLock()
	displaced := s.displaced()
	s.mu.RUnlock()
	if !displaced {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.displaced() || s.Damaged() {
		return nil
	}
	if err := s.putBack(context.WithoutCancel(ctx)); err != nil {
		return fmt.Errorf("%s was deleted or replaced, and cannot be written again: %w", s.path, s.detectDamage(err))
	}
	s.wasPutBack.Store(true)
	return nil
}

// putBack goes by way of a backup, so that a kill at any later step loses nothing. A file that has taken the
// database's place is kept.
func (s *Store) putBack(ctx context.Context) error {
	if err := os.Mkdir(s.dir, 0o700); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	date := presentDate(ctx, s.writer)
	if named, err := os.Stat(s.path); err == nil && named.Size() > 0 && !os.SameFile(named, s.files.infos[s.path]) {
		err := s.BackupDir().put(s.nextBackup(date, Displacing, ""), func(path string) error { return copyFile(s.path, path) })
		if err != nil {
			return err
		}
	}
	backup := s.nextBackup(date, Automatic, "")
	if err := s.BackupDir().put(backup, func(path string) error { return copyDatabase(ctx, s.writer, path) }); err != nil {
		return err
	}
	staged, err := stageFile(ctx, s.dir, s.BackupDir().Path(backup))
	if err != nil {
		return err
	}
	defer staged.Discard()
	return s.replaceFile(ctx, staged)
}

// WasPutBack reports whether the database had to be written anew since the last call.
func (s *Store) WasPutBack() bool { return s.wasPutBack.Swap(false) }

// checkBeforeWrite refuses a write that would not last. Only the store's own commits change the database file, so
// after any other change the file is checked: it may only have been touched. The caller holds s.mu and s.writing.
func (s *Store) checkBeforeWrite(ctx context.Context) error {
	if s.Damaged() && s.displaced() {
		return errDamagedInUse
	}
	last := s.lastWritten
	now, err := os.Stat(s.path)
	if err == nil && os.SameFile(now, last) && (now.Size() != last.Size() || !now.ModTime().Equal(last.ModTime())) {
		db := connectForReading(s.path)
		schema, errSchema := schemaVersion(ctx, db)
		spoilt := errSchema == nil && schema != s.files.schema || needsRecovery(checkAllPages(ctx, db))
		s.files.overwritten = s.files.overwritten || spoilt
		_ = db.Close() // it was only read
	}
	if s.files.overwritten {
		return s.detectDamage(ErrDamaged)
	}
	return nil
}

// noteWritten follows each of the store's own writes to the database file.
func (s *Store) noteWritten() {
	if s.files.infos != nil {
		s.lastWritten, _ = os.Stat(s.path) // the next write finds a file that is missing
	}
}
