package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Open opens the database in a data folder. It creates it, or brings it up to date, as needed.
//
// A database that is missing, or too damaged to start from, is replaced with the newest undamaged backup in its own
// BackupDir or the others, and the setting Recovered is written. If the disk is full, the store is read-only, and
// each write tries the disk again.
func Open(ctx context.Context, dir string, others ...BackupDir) (*Store, error) {
	folder := closedStore(dir, others)
	removeTempFiles(dir)
	removeTempFiles(string(folder.BackupDir()))
	s, err := folder.openOnDisk(ctx)
	if err == nil {
		s.watchFiles(ctx)
		return s, nil
	}
	if s, memoryErr := folder.openInMemory(ctx); memoryErr == nil {
		return s, nil
	}
	return nil, fmt.Errorf("%s: %w", filepath.Join(dir, FileName), err)
}

// openOnDisk returns a new store on the same data folder.
func (s *Store) openOnDisk(ctx context.Context) (*Store, error) {
	opened, openErr := s.openExisting(ctx)
	if !needsRecovery(openErr) {
		return opened, openErr
	}
	if err := s.recoverFolder(ctx, openErr); err != nil {
		return nil, err
	}
	return s.openExisting(ctx)
}

func (s *Store) openExisting(ctx context.Context) (*Store, error) {
	if isEmpty(s.path) {
		return nil, errLost
	}
	opened := newStore(s.path)
	opened.otherBackupDirs = s.otherBackupDirs
	err := checkEssentials(ctx, opened.readers)
	if err == nil {
		err = opened.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return opened, nil
}

// isEmpty reports whether a file is missing or has no content.
func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, os.ErrNotExist) || err == nil && info.Size() == 0
}

// OpenReadOnly opens an existing database without changing it, also while a server has it open.
func OpenReadOnly(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	db := connectForReading(path)
	_, err := version(ctx, db)
	if err == nil {
		return &Store{dir: dir, path: path, writer: db, readers: db}, nil
	}
	err = errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	if s, memoryErr := copyToMemory(ctx, dir, connectExclusive(path)); memoryErr == nil {
		return s, nil
	}
	return nil, err
}
