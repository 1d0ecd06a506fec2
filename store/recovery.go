package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"campref/rules"
)

// Recovery describes how Open replaced a missing or damaged database. It is zero if Open did not.
type Recovery struct {
	Cause Cause `json:"cause"`
	// BackupAt is the time of the restored backup, or zero if none was usable.
	BackupAt rules.Stamp `json:"backupAt"`
}

// Cause says what was wrong with the database.
type Cause string

// The causes.
const (
	WasLost    Cause = "lost"
	WasDamaged Cause = "damaged"
)

// planRecovery finds the newest undamaged backup. path is empty if there is none.
func planRecovery(ctx context.Context, backupDirs []BackupDir, openErr error) (recovery Recovery, path string, err error) {
	type candidate struct {
		at   rules.Stamp
		path string
	}
	var candidates []candidate
	for _, backupDir := range backupDirs {
		for _, backup := range backupDir.Restorable() {
			candidates = append(candidates, candidate{backup.At, backupDir.Path(backup)})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.at, a.at) })

	switch {
	case !errors.Is(openErr, errLost):
		recovery.Cause = WasDamaged
	case len(candidates) > 0: // otherwise this is the first start
		recovery.Cause = WasLost
	}
	for _, backup := range candidates {
		switch err := checkBackup(ctx, backup.path); {
		case err == nil:
			recovery.BackupAt = backup.at
			return recovery, backup.path, nil
		case errors.Is(err, ErrNewer), ctx.Err() != nil:
			return recovery, "", err
		}
	}
	return recovery, "", nil
}

// recoverFolder replaces the database in dir with the newest undamaged backup, or else with an empty one.
func recoverFolder(ctx context.Context, dir string, backupDirs []BackupDir, openErr error) error {
	live := filepath.Join(dir, FileName)
	recovery, backup, err := planRecovery(ctx, backupDirs, openErr)
	if err != nil {
		return err
	}
	if info, err := os.Stat(live); backup == "" && errors.Is(openErr, errNotSQLite) && err == nil && info.Size()%smallestPage != 0 {
		return ErrForeign // no backups and not whole pages: probably another program's file
	}

	var staged Staged
	if backup != "" {
		staged, err = stageFile(ctx, dir, backup)
	} else {
		staged, err = stageNew(ctx, dir)
	}
	if err != nil {
		return err
	}
	defer staged.Discard()
	if recovery.Cause != "" {
		if err := staged.recordRestore(ctx, recovery); err != nil {
			return err
		}
		if _, err := saveDamaged(dir, backupDirIn(dir).nextStamp(), rename); err != nil {
			return err
		}
	}
	return staged.install(ctx, live)
}

func stageFile(ctx context.Context, dir, path string) (Staged, error) {
	file, err := os.Open(path)
	if err != nil {
		return Staged{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return Stage(ctx, dir, file)
}

// stageNew makes an empty database. It copies the organiser's key from the old one if that is readable, so that the
// organiser can still sign in and upload a backup.
func stageNew(ctx context.Context, dir string) (Staged, error) {
	// SQLite would make a file that everyone can read, and it holds the keys.
	temp, err := os.CreateTemp(dir, tempPattern)
	if err != nil {
		return Staged{}, err
	}
	staged := Staged{newStore(temp.Name())}
	if err = temp.Close(); err == nil {
		err = migrateUp(ctx, staged.writer)
	}
	if live := filepath.Join(dir, FileName); err == nil && !isEmpty(live) {
		old := newStore(live)
		if key, readErr := old.OrganiserKey(ctx); readErr == nil {
			err = staged.PutKey(ctx, key)
		}
		_ = old.Close() // it was only read
	}
	if err != nil {
		staged.Discard()
	}
	return staged, err
}

// saveDamaged copies or moves the database file in dir and its journal, unchanged, into its BackupDir.
func saveDamaged(dir string, at rules.Stamp, transfer func(from, to string) error) (Backup, error) {
	backup, live := newBackup(at, Damaged, ""), filepath.Join(dir, FileName)
	return backup, backupDirIn(dir).put(backup, func(path string) error {
		for _, suffix := range []string{"", "-wal"} {
			if !isEmpty(live + suffix) {
				if err := transfer(live+suffix, path+suffix); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// ImportUnknownBackup handles a USB stick that was unplugged when the database was lost. If the newest undamaged
// backup in other has games that the database lacks, it is renamed as Found, so that automatic backups do not
// displace it, and copied to the store's own BackupDir.
func (s *Store) ImportUnknownBackup(ctx context.Context, other BackupDir) error {
	own := s.BackupDir().List()
	for _, backup := range other.Restorable() {
		if slices.Contains(own, backup) {
			return nil
		}
		if checkBackup(ctx, other.Path(backup)) != nil {
			continue
		}
		const ids = `SELECT id FROM games`
		theirs, errTheirs := queryBackup(ctx, other.Path(backup), scanValue[string], ids)
		ours, errOurs := query(ctx, s, scanValue[string], ids)
		lacking := func(id string) bool { return !slices.Contains(ours, id) }
		if err := errors.Join(errTheirs, errOurs); err != nil || !slices.ContainsFunc(theirs, lacking) {
			return err
		}
		found := newBackup(backup.At, Found, "")
		if err := rename(other.Path(backup), other.Path(found)); err != nil {
			return err
		}
		return s.BackupDir().put(found, func(path string) error { return copyFile(other.Path(found), path) })
	}
	return nil
}
