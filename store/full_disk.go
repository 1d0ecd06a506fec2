package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"path/filepath"
)

// On a full disk SQLite cannot read a database in WAL mode, because it must first write the -shm file. The store
// then reads from a copy in memory, and every write fails until the disk has room.

// memoryCopy is the state of a store that reads from memory.
type memoryCopy struct {
	keepAlive *sql.Conn // SQLite drops an in-memory database when its last connection closes
	openErr   error     // why the database on disk was unusable, if the copy is of a backup
}

// InMemory reports whether the store reads from a copy in memory, as its disk cannot be written to.
func (s *Store) InMemory() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.memory != nil
}

// openInMemory is openOnDisk for a full disk: it recovers and migrates a copy in memory.
func (s *Store) openInMemory(ctx context.Context) (*Store, error) {
	var opened *Store
	var plan recoveryPlan
	err := errLost
	if !isEmpty(s.path) {
		opened, err = copyToMemory(ctx, s.dir, connectExclusive(s.path))
	}
	openErr := err
	if needsRecovery(openErr) {
		if plan, err = s.planRecovery(ctx, openErr); err == nil && plan.path == "" {
			err = errLost
		}
		if err == nil {
			opened, err = copyToMemory(ctx, s.dir, connectToBackup(plan.path))
		}
	}
	if err != nil {
		return nil, err
	}

	opened.otherBackupDirs, opened.memory.openErr = s.otherBackupDirs, openErr
	err = migrateUp(ctx, opened.writer)
	if err == nil && plan.Cause != "" {
		// write refuses a store that is marked as in memory, so use an unmarked one on the same connections.
		err = plan.finish(ctx, &Store{writer: opened.writer, readers: opened.readers})
	}
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// copyToMemory returns a store that reads an in-memory copy of source. It closes source.
func copyToMemory(ctx context.Context, dir string, source *sql.DB) (*Store, error) {
	defer func() { _ = source.Close() }() // it was only read
	if err := checkEssentials(ctx, source); err != nil {
		return nil, err
	}
	uri := "file:" + rand.Text() + "?mode=memory&cache=shared"
	db, _ := sql.Open("sqlite", uri) // it only looks up the driver
	keepAlive, err := db.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &Store{dir: dir, path: filepath.Join(dir, FileName), writer: db, readers: db, memory: &memoryCopy{keepAlive: keepAlive}}
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, uri); err != nil {
		return nil, errors.Join(classifyError(err), s.Close())
	}
	return s, nil
}

// reopenOnDisk switches an in-memory store back to the disk. It fails while the disk is still full.
func (s *Store) reopenOnDisk(ctx context.Context) error {
	if !s.InMemory() {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.memory == nil {
		return nil
	}
	// Clients have been reading the backup, so restore it even if the database on disk would now open.
	if s.memory.openErr != nil {
		if err := s.recoverFolder(ctx, s.memory.openErr); err != nil {
			return err
		}
		s.memory.openErr = nil
	}
	disk, err := s.openOnDisk(ctx)
	if err != nil {
		return err
	}
	err = s.disconnect()
	s.writer, s.readers = disk.writer, disk.readers
	s.watchFiles(ctx)
	return err
}
