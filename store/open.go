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
	backupDirs := append([]BackupDir{backupDirIn(dir)}, others...)
	removeTempFiles(dir)
	removeTempFiles(string(backupDirIn(dir)))
	s, err := openOnDisk(ctx, dir, backupDirs)
	if err == nil {
		return s, nil
	}
	if s, memoryErr := openInMemory(ctx, dir, backupDirs); memoryErr == nil {
		return s, nil
	}
	return nil, fmt.Errorf("%s: %w", filepath.Join(dir, FileName), err)
}

func openOnDisk(ctx context.Context, dir string, backupDirs []BackupDir) (*Store, error) {
	path := filepath.Join(dir, FileName)
	s, openErr := openExisting(ctx, path)
	if !needsRecovery(openErr) {
		return s, openErr
	}
	if err := recoverFolder(ctx, dir, backupDirs, openErr); err != nil {
		return nil, err
	}
	return openExisting(ctx, path)
}

func openExisting(ctx context.Context, path string) (*Store, error) {
	if isEmpty(path) {
		return nil, errLost
	}
	s := newStore(path)
	err := checkEssentials(ctx, s.readers)
	if err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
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
