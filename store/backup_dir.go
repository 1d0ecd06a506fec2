package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"campref/rules"
)

// BackupReason says why a backup was made.
type BackupReason string

// The reasons. Each is part of a backup's file name.
const (
	Automatic     BackupReason = "auto"
	BeforeUpgrade BackupReason = "upgrade"
	BeforeRestore BackupReason = "restore"
	BeforeDelete  BackupReason = "delete"
	// Found marks a backup that has games which the database lacks. See ImportUnknownBackup.
	Found BackupReason = "found"
	// Displacing marks a file that someone put in the place of the database while it was in use.
	Displacing BackupReason = "displacing"
	// Damaged marks a damaged database that was replaced. It cannot be restored.
	Damaged BackupReason = "damaged"
)

// Rotation keeps the latest backups of each reason, and also the last automatic backup of each recent hour and day.
const (
	keepLatest = 10
	keepHours  = 12
	keepDays   = 14
)

// Backup is one file in a BackupDir.
type Backup struct {
	Name string
	// Number is higher than the number of every earlier backup in the folder. Earlier releases gave none.
	Number int
	At     rules.Stamp
	Reason BackupReason
	Game   rules.GameID // for BeforeDelete, the deleted game
}

// BackupDir is a folder of rotated backups.
type BackupDir string

func backupDirIn(dir string) BackupDir { return BackupDir(filepath.Join(dir, "backups")) }

// BackupDir returns the data folder's own backup folder.
func (s *Store) BackupDir() BackupDir { return backupDirIn(s.dir) }

// backupDirs lists the store's own backup folder, and then the others.
func (s *Store) backupDirs() []BackupDir {
	return append([]BackupDir{s.BackupDir()}, s.otherBackupDirs...)
}

// Backup copies the database into its BackupDir. It fails if the database is damaged, except for BeforeRestore:
// then it saves the files as they are, so that the restore can go ahead.
func (s *Store) Backup(ctx context.Context, date Date, reason BackupReason, game rules.GameID) (Backup, error) {
	// Putting the database back makes a backup, which must have the lower number.
	if err := s.putBackIfDisplaced(ctx); err != nil && !s.Damaged() {
		return Backup{}, err
	}
	backup := s.nextBackup(date, reason, game)
	err := s.BackupDir().put(backup, func(path string) error { return s.CopyTo(ctx, path) })
	if reason == BeforeRestore && s.Damaged() {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.saveDamaged(date, copyFile)
	}
	return backup, err
}

// CopyFrom copies a backup from another folder into this one.
func (d BackupDir) CopyFrom(other BackupDir, backup Backup) error {
	removeTempFiles(string(d))
	return d.put(backup, func(path string) error { return copyFile(other.Path(backup), path) })
}

// Path returns the file of a backup.
func (d BackupDir) Path(backup Backup) string { return filepath.Join(string(d), backup.Name) }

// List returns the backups, newest first.
func (d BackupDir) List() []Backup {
	entries, _ := os.ReadDir(string(d)) // before the first backup there is no folder
	var backups []Backup
	for _, entry := range entries {
		if backup, is := parseBackup(entry.Name()); is {
			backups = append(backups, backup)
		}
	}
	slices.SortStableFunc(backups, newerFirst)
	return backups
}

// Restorable is List without the damaged databases.
func (d BackupDir) Restorable() []Backup {
	return slices.DeleteFunc(d.List(), func(backup Backup) bool { return backup.Reason == Damaged })
}

// put has write create a backup's file, and then deletes the expired backups of the same reason. It does not create
// parent folders, because a missing parent means that the USB stick is unplugged.
func (d BackupDir) put(backup Backup, write func(path string) error) error {
	if err := os.Mkdir(string(d), 0o700); err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	if err := write(d.Path(backup)); err != nil {
		return err
	}
	var errs error
	for _, old := range expired(d.List()) {
		if old.Name != backup.Name && old.Reason == backup.Reason {
			errs = errors.Join(errs, robustio.RemoveAll(d.Path(old)))
			removeDatabase(d.Path(old)) // the copy of a damaged database has its journal beside it
		}
	}
	return errs
}

// expired returns the backups that rotation no longer keeps, from a list sorted newest first. Only hours and days
// that have a backup count, so backups do not expire while campref is unused.
func expired(backups []Backup) []Backup {
	const hour = rules.Stamp(60 * rules.Minute)
	latest := map[BackupReason]int{}
	hours, days := map[rules.Stamp]bool{}, map[rules.Stamp]bool{}
	lastOf := func(seen map[rules.Stamp]bool, period rules.Stamp, most int) bool {
		fresh := !seen[period]
		seen[period] = true
		return fresh && len(seen) <= most
	}
	return slices.DeleteFunc(backups, func(backup Backup) (kept bool) {
		latest[backup.Reason]++
		if backup.Reason == Automatic {
			ofHour, ofDay := lastOf(hours, backup.At/hour, keepHours), lastOf(days, backup.At/(24*hour), keepDays)
			kept = ofHour || ofDay
		}
		return kept || latest[backup.Reason] <= keepLatest
	})
}
