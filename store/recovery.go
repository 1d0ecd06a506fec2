package store

import (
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

// recoveryPlan is how a missing or damaged database is to be replaced.
type recoveryPlan struct {
	Recovery
	path string // of the newest undamaged backup, or "" if there is none
	// replacements are those that can still be read from the damaged files that are newer.
	replacements []replacement
}

// planRecovery finds the newest undamaged backup in the store's folders.
func (s *Store) planRecovery(ctx context.Context, openErr error) (plan recoveryPlan, err error) {
	type candidate struct {
		Backup
		path string
	}
	var candidates []candidate
	for _, backupDir := range s.backupDirs() {
		for _, backup := range backupDir.Restorable() {
			if backup.Reason != Displacing {
				candidates = append(candidates, candidate{backup, backupDir.Path(backup)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return newerFirst(a.Backup, b.Backup) })

	salvage := func(path string) {
		found, _ := queryBackup(ctx, path, scanReplacement, selectReplacements) // the file is known to be damaged
		plan.replacements = append(found, plan.replacements...)
	}
	switch {
	case !errors.Is(openErr, errLost):
		plan.Cause = WasDamaged
		salvage(s.path)
	case len(candidates) > 0: // otherwise this is the first start
		plan.Cause = WasLost
	}
	for _, backup := range candidates {
		switch err := checkBackup(ctx, backup.path); {
		case err == nil:
			plan.BackupAt, plan.path = backup.At, backup.path
			return plan, nil
		case errors.Is(err, ErrNewer), ctx.Err() != nil:
			return plan, err
		}
		salvage(backup.path)
	}
	return plan, nil
}

// finish completes the database that takes the place of the missing or damaged one.
func (p recoveryPlan) finish(ctx context.Context, recovered *Store) error {
	return errors.Join(recovered.recordRestore(ctx, p.Recovery), recovered.applyReplacements(ctx, p.replacements))
}

// recoverFolder replaces the database with the newest undamaged backup, or else with an empty one.
func (s *Store) recoverFolder(ctx context.Context, openErr error) error {
	plan, err := s.planRecovery(ctx, openErr)
	if err != nil {
		return err
	}
	if info, err := os.Stat(s.path); plan.path == "" && errors.Is(openErr, errNotSQLite) && err == nil && info.Size()%smallestPage != 0 {
		return ErrForeign // no backups and not whole pages: probably another program's file
	}

	var staged Staged
	if plan.path != "" {
		staged, err = stageFile(ctx, s.dir, plan.path)
	} else {
		staged, err = stageNew(ctx, s.dir)
	}
	if err != nil {
		return err
	}
	defer staged.Discard()
	if plan.Cause != "" {
		if err := plan.finish(ctx, staged.Store); err != nil {
			return err
		}
		if _, err := s.saveDamaged(presentDate(ctx, staged.readers), rename); err != nil {
			return err
		}
	}
	return staged.install(ctx, s.path)
}

// StageNewestBackup stages the newest undamaged backup, for what it knows of data that cannot be read. It returns
// ErrNotFound if there is none.
func (s *Store) StageNewestBackup(ctx context.Context) (Staged, error) {
	plan, err := s.planRecovery(ctx, errLost)
	if err != nil || plan.path == "" {
		return Staged{}, ErrNotFound
	}
	return stageFile(ctx, s.dir, plan.path)
}

func stageFile(ctx context.Context, dir, path string) (Staged, error) {
	file, err := os.Open(path)
	if err != nil {
		return Staged{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return stage(ctx, dir, file)
}

// stageNew makes an empty database. It copies the organiser's key from the old database if that is readable, so that the
// organiser can still sign in and upload a backup.
func stageNew(ctx context.Context, dir string) (Staged, error) {
	// SQLite would make a file that everyone can read, and it holds the keys.
	temp, err := os.CreateTemp(dir, tempPattern)
	if err != nil {
		return Staged{}, err
	}
	staged := Staged{Store: newStore(temp.Name())}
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

// saveDamaged copies or moves the database file and its journal, unchanged, into its BackupDir.
func (s *Store) saveDamaged(date Date, transfer func(from, to string) error) (Backup, error) {
	backup := s.nextBackup(date, Damaged, "")
	return backup, s.BackupDir().put(backup, func(path string) error {
		for _, suffix := range []string{"", "-wal"} {
			if !isEmpty(s.path + suffix) {
				if err := transfer(s.path+suffix, path+suffix); err != nil {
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
		found := backup.asFound()
		if err := rename(other.Path(backup), other.Path(found)); err != nil {
			return err
		}
		return s.BackupDir().put(found, func(path string) error { return copyFile(other.Path(found), path) })
	}
	return nil
}
