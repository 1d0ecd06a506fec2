package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"
)

// CopyTo writes a consistent copy of the database, which may be in use. The file appears only once it is complete
// and has passed an integrity check.
func (s *Store) CopyTo(ctx context.Context, path string) error {
	if slices.ContainsFunc(databaseFiles(s.path), func(own string) bool { return sameFile(own, path) }) {
		return errors.New("that is the database itself")
	}
	return s.withOwnConnection(ctx, func(db *sql.DB) error { return copyDatabase(ctx, db, path) })
}

func copyDatabase(ctx context.Context, db *sql.DB, path string) error {
	return writeAtomically(path, func(temp *os.File) error {
		if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, fileURI(temp.Name())); err != nil {
			return err
		}
		// SQLite copies some damage without noticing it.
		return checkBackup(ctx, temp.Name())
	})
}

// queryBackup runs one query on a backup file.
func queryBackup[T any](
	ctx context.Context, path string, scan func(*sql.Rows) (T, error), statement string, args ...any,
) ([]T, error) {
	db := connectToBackup(path)
	all, err := query(ctx, &Store{readers: db}, scan, statement, args...)
	return all, errors.Join(err, db.Close())
}

// copyFile copies a closed database, such as a backup.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(writeAtomically(to, func(temp *os.File) error {
		_, err := io.Copy(temp, source)
		return err
	}), source.Close())
}

// tempPattern matches the temporary files of writes in progress.
const tempPattern = ".campref-draft-*"

// writeAtomically has fill write a temporary file, syncs it, and renames it to path.
func writeAtomically(path string, fill func(temp *os.File) error) error {
	temp, err := os.CreateTemp(filepath.Dir(path), tempPattern)
	if err != nil {
		return err
	}
	err = errors.Join(fill(temp), temp.Sync(), temp.Close())
	if err == nil {
		err = rename(temp.Name(), path)
	}
	if err != nil {
		removeDatabase(temp.Name())
	}
	return err
}

// rename is os.Rename followed by a sync of the folder, so that the new name survives a power cut. On Windows a
// virus scanner holds each new file for a moment, so this and every removal go through robustio, which tries again.
func rename(from, to string) error {
	if err := robustio.Rename(from, to); err != nil {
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
		_ = robustio.RemoveAll(file) // a later start or rotation removes what is left
	}
}

// removeTempFiles deletes the temporary files left by a kill or a power cut.
func removeTempFiles(dir string) {
	names, _ := fs.Glob(os.DirFS(dir), tempPattern) // fails only on a malformed pattern
	for _, name := range names {
		_ = robustio.RemoveAll(filepath.Join(dir, name))
	}
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
