package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
	"modernc.org/sqlite"
)

// Staged is a temporary copy of a backup that has been checked and migrated. It can be read like any store.
type Staged struct {
	*Store
	version int // before it was migrated
}

// Stage copies a backup to a temporary file in dir, checks and migrates it, and marks it as restored. An unusable
// backup gives ErrForeign, ErrDamaged or ErrNewer.
func Stage(ctx context.Context, dir string, backup io.Reader) (Staged, error) {
	staged, err := stage(ctx, dir, backup)
	if err != nil {
		return staged, err
	}
	if err = staged.recordRestore(ctx, Recovery{}); err != nil {
		staged.Discard()
	}
	return staged, err
}

func stage(ctx context.Context, dir string, backup io.Reader) (Staged, error) {
	temp, err := os.CreateTemp(dir, tempPattern)
	if err != nil {
		return Staged{}, err
	}
	_, err = io.Copy(temp, backup)
	if err == nil {
		err = checkHeader(temp)
	}
	staged := Staged{Store: newStore(temp.Name())}
	if err = errors.Join(err, temp.Close()); err == nil {
		err = staged.check(ctx)
	}
	if err != nil {
		staged.Discard()
	}
	return staged, err
}

// Stage stages a backup in this store's folder.
func (s *Store) Stage(ctx context.Context, backup io.Reader) (Staged, error) {
	return Stage(ctx, s.dir, backup)
}

// Discard closes and removes the copy.
func (s Staged) Discard() {
	_ = s.Close() // nothing in it is wanted any more
	removeDatabase(s.path)
}

// smallestPage is SQLite's smallest page size. A complete database is a multiple of it.
const smallestPage = 512

// checkHeader returns ErrDamaged for a truncated database and ErrForeign for any other kind of file. SQLite
// misjudges very short files, and those that lack only part of the last page.
func checkHeader(file *os.File) error {
	const signature = "SQLite format 3\x00"
	start := make([]byte, len(signature))
	n, _ := file.ReadAt(start, 0) // a truncated file gives a short read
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

func (s *Staged) check(ctx context.Context) error {
	if err := checkBackup(ctx, s.path); errors.Is(err, errLost) {
		return ErrForeign
	} else if err != nil {
		return err
	}
	var size int64
	err := s.writer.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size)
	if err != nil {
		return classifyError(err)
	}
	if info, err := os.Stat(s.path); err != nil || info.Size() < size {
		return ErrDamaged
	}
	if s.version, err = version(ctx, s.writer); err != nil {
		return err
	}
	return migrateUp(ctx, s.writer)
}

// recordRestore writes the settings from which the organiser's pages report a restore. recovery is zero if the
// organiser asked for it.
func (s *Store) recordRestore(ctx context.Context, recovery Recovery) error {
	if err := s.WriteSetting(ctx, Recovered, recovery); err != nil || recovery.Cause != "" && recovery.BackupAt == 0 {
		return err
	}
	lastWrite, err := s.LastWrite(ctx)
	return errors.Join(err, s.WriteSetting(ctx, RestoredTo, max(1, lastWrite)))
}

// install closes the copy, and puts it in the place of a database that nobody has open.
func (s Staged) install(ctx context.Context, live string) error {
	// Close also checkpoints, but does not report a full disk.
	if _, err := s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
		return err
	}
	if err := s.Close(); err != nil {
		return err
	}
	// A journal of the old database would be played into the new database.
	for _, file := range databaseFiles(live)[1:] {
		if err := robustio.RemoveAll(file); err != nil {
			return err
		}
	}
	return rename(s.path, live)
}

// Replace makes a staged backup the content of an open database, all or nothing. The staged copy
// cannot be read afterwards.
func (s *Store) Replace(ctx context.Context, staged Staged) error {
	if err := s.reopenOnDisk(ctx); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Damaged() || s.displaced() {
		return s.replaceFile(ctx, staged)
	}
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
	err = errors.Join(s.detectDamage(err), connection.Close())
	s.watchFiles(ctx)
	return err
}

// replaceFile is for a database whose file is gone, or so damaged that SQLite may be unable to begin a transaction.
func (s *Store) replaceFile(ctx context.Context, staged Staged) error {
	_ = s.disconnect() // the damage may show here too
	err := staged.install(ctx, s.path)
	s.writer, s.readers = connectForWriting(s.path), connectForReading(s.path)
	s.damaged.Store(err != nil)
	s.watchFiles(ctx)
	return err
}

// RestoreFolder restores a backup into a data folder that no server is using. It first lets carry change the backup
// by the data that it replaces, or by the newest backup if that data is lost. kept is the path of the copy of the
// previous database, if there was one.
func RestoreFolder(ctx context.Context, dir string, backup io.Reader, carry func(present *Store, staged Staged) error) (kept string, err error) {
	staged, err := Stage(ctx, dir, backup)
	if err != nil {
		return "", err
	}
	defer staged.Discard()
	folder := closedStore(dir, nil)
	date := presentDate(ctx, staged.readers)
	if !isEmpty(folder.path) {
		copied, err := folder.Backup(ctx, date, BeforeRestore, "")
		if err != nil { // such as a file from another program, or from a newer campref
			copied, err = folder.saveDamaged(date, copyFile)
		}
		if err != nil {
			return "", err
		}
		kept = folder.BackupDir().Path(copied)
	}

	present, err := folder.StageNewestBackup(ctx)
	if err == nil {
		err = carry(present.Store, staged)
		present.Discard()
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return "", err
	}
	// Otherwise the newest backup would be of the data that was just given up.
	err = folder.BackupDir().put(folder.nextBackup(date, Automatic, ""), func(path string) error { return staged.CopyTo(ctx, path) })
	if err != nil {
		return "", err
	}
	return kept, staged.install(ctx, folder.path)
}
