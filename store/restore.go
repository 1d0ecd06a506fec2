package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// Staged is a checked and up-to-date copy of a backup. It can be read like any store.
type Staged struct{ *Store }

// Stage copies a backup into a data folder, beside the database, and checks it. The error says if it
// is ErrForeign, ErrDamaged or ErrNewer.
func Stage(ctx context.Context, dir string, backup io.Reader) (Staged, error) {
	draft, err := os.CreateTemp(dir, draftPattern)
	if err != nil {
		return Staged{}, err
	}
	_, err = io.Copy(draft, backup)
	if err == nil {
		err = checkHeader(draft)
	}
	staged := Staged{newStore(draft.Name())}
	if err = errors.Join(err, draft.Close()); err == nil {
		err = staged.check(ctx)
	}
	if err != nil {
		staged.Discard()
	}
	return staged, err
}

// Stage is the function of that name, for this store's folder.
func (s *Store) Stage(ctx context.Context, backup io.Reader) (Staged, error) {
	return Stage(ctx, s.dir, backup)
}

// Discard closes and removes the copy.
func (s Staged) Discard() {
	_ = s.Close() // nothing in it is wanted any more
	removeDatabase(s.path)
}

// checkHeader tells a file that was cut short from a foreign one, which SQLite cannot do for a very
// short one or for one that lacks only the end of its last page.
func checkHeader(file *os.File) error {
	const signature, smallestPage = "SQLite format 3\x00", 512
	start := make([]byte, len(signature))
	n, _ := file.ReadAt(start, 0) // a short read is the very case
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case !bytes.HasPrefix([]byte(signature), start[:n]):
		return ErrForeign
	case info.Size() == 0 || info.Size()%smallestPage != 0:
		return ErrDamaged
	}
	return nil
}

func (s Staged) check(ctx context.Context) error {
	found, err := version(ctx, s.writer)
	if err != nil {
		return diagnose(err)
	}
	if found == 0 {
		return ErrForeign
	}
	var verdict string
	var pages, pageSize int64
	err = s.writer.QueryRowContext(ctx,
		`SELECT integrity_check, page_count, page_size FROM pragma_integrity_check, pragma_page_count, pragma_page_size`,
	).Scan(&verdict, &pages, &pageSize)
	if info, statErr := os.Stat(s.path); err != nil || statErr != nil || verdict != "ok" || info.Size() < pages*pageSize {
		return ErrDamaged
	}
	if err := migrateUp(ctx, s.writer); err != nil {
		return err
	}
	// The organiser is told what a restore means, until they have read it.
	lastWrite, err := s.LastWrite(ctx)
	return errors.Join(err, s.WriteSetting(ctx, RestoredTo, max(1, lastWrite)))
}

// Replace makes a staged backup the content of an open database, in one transaction.
func (s *Store) Replace(ctx context.Context, staged Staged) error {
	connection, err := s.writer.Conn(ctx)
	if err != nil {
		return err
	}
	err = connection.Raw(func(driver any) error {
		restore, err := driver.(interface {
			NewRestore(uri string) (*sqlite.Backup, error)
		}).NewRestore(fileURI(staged.path))
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return errors.Join(err, restore.Finish())
	})
	return errors.Join(err, connection.Close())
}

// RestoreFolder makes a backup the content of a data folder that nobody is serving. It returns where
// it has kept what was there, if anything was.
func RestoreFolder(ctx context.Context, dir string, backup io.Reader) (kept string, err error) {
	staged, err := Stage(ctx, dir, backup)
	if err != nil {
		return "", err
	}
	defer staged.Discard()
	if err := staged.Close(); err != nil {
		return "", err
	}
	live := filepath.Join(dir, FileName)
	if _, err := os.Stat(live); err == nil {
		if kept, err = setAside(ctx, dir); err != nil {
			return "", err
		}
	}
	// A journal of the old database would be played into the new one.
	for _, file := range databaseFiles(live)[1:] {
		if err := os.Remove(file); err != nil && !errors.Is(err, os.ErrNotExist) {
			return "", err
		}
	}
	return kept, rename(staged.path, live)
}

// setAside keeps a copy of a folder's database. One that is too damaged to read is copied byte for byte.
func setAside(ctx context.Context, dir string) (string, error) {
	shelf, live := shelfIn(dir), filepath.Join(dir, FileName)
	backup := newBackup(shelf.after(), BeforeRestore, "")
	return shelf.Path(backup), shelf.put(backup, func(path string) error {
		if (&Store{path: live}).CopyTo(ctx, path) == nil {
			return nil
		}
		if err := copyFile(live+"-wal", path+"-wal"); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return copyFile(live, path)
	})
}
