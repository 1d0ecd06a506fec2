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
	keepAlive  *sql.Conn // SQLite drops an in-memory database when its last connection closes
	backupDirs []BackupDir
	openErr    error // why the database on disk was unusable, if the copy is of a backup
}

// InMemory reports whether the store reads from a copy in memory, as its disk cannot be written to.
func (s *Store) InMemory() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.memory != nil
}

// openInMemory is openOnDisk for a full disk: it recovers and migrates a copy in memory.
func openInMemory(ctx context.Context, dir string, backupDirs []BackupDir) (*Store, error) {
	var s *Store
	var recovery Recovery
	err := errLost
	if path := filepath.Join(dir, FileName); !isEmpty(path) {
		s, err = copyToMemory(ctx, dir, connectExclusive(path))
	}
	openErr := err
	if needsRecovery(openErr) {
		var backup string
		if recovery, backup, err = planRecovery(ctx, backupDirs, openErr); err == nil && backup == "" {
			err = errLost
		}
		if err == nil {
			s, err = copyToMemory(ctx, dir, connectToBackup(backup))
		}
	}
	if err != nil {
		return nil, err
	}

	s.memory.backupDirs, s.memory.openErr = backupDirs, openErr
	err = migrateUp(ctx, s.writer)
	if err == nil && recovery.Cause != "" {
		// write refuses a store that is marked as in memory, so use an unmarked one on the same connections.
		err = (&Store{writer: s.writer, readers: s.readers}).recordRestore(ctx, recovery)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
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
		if err := recoverFolder(ctx, s.dir, s.memory.backupDirs, s.memory.openErr); err != nil {
			return err
		}
		s.memory.openErr = nil
	}
	disk, err := openOnDisk(ctx, s.dir, s.memory.backupDirs)
	if err != nil {
		return err
	}
	err = s.disconnect()
	s.writer, s.readers = disk.writer, disk.readers
	return err
}
