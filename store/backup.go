package store

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// CopyTo writes a consistent copy of the database, while it may be in use. The file appears whole or
// not at all.
func (s *Store) CopyTo(ctx context.Context, path string) error {
	if slices.ContainsFunc(databaseFiles(s.path), func(own string) bool { return sameFile(own, path) }) {
		return errors.New("that is the database itself")
	}
	// A connection of its own, so that a long copy keeps no reader waiting.
	db := connectForReading(s.path)
	err := writeWhole(path, func(draft *os.File) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, fileURI(draft.Name()))
		return err
	})
	return errors.Join(err, db.Close())
}

// copyFile copies a closed database, such as a backup.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(writeWhole(to, func(draft *os.File) error {
		_, err := io.Copy(draft, source)
		return err
	}), source.Close())
}

// draftPattern names files that are not whole yet.
const draftPattern = ".campref-draft-*"

// writeWhole lets fill write a draft, and gives that its name once it is on the disk.
func writeWhole(path string, fill func(draft *os.File) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), draftPattern)
	if err != nil {
		return err
	}
	err = errors.Join(fill(draft), draft.Sync(), draft.Close())
	if err == nil {
		err = rename(draft.Name(), path)
	}
	if err != nil {
		removeDatabase(draft.Name())
	}
	return err
}

// rename also makes the new name survive a power cut, where the system lets a folder be synced.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

func databaseFiles(path string) []string {
	return []string{path, path + "-wal", path + "-shm", path + "-journal"}
}

func removeDatabase(path string) {
	for _, file := range databaseFiles(path) {
		_ = os.Remove(file) // most of them do not exist
	}
}

// removeDrafts clears away what a kill or a power cut left half written.
func removeDrafts(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none to remove
	for _, entry := range entries {
		if draft, _ := filepath.Match(draftPattern, entry.Name()); draft {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
