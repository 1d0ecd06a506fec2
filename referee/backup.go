package referee

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"campref/rules"
	"campref/store"
)

// backupEvery is how often a backup is made while games are changing.
const backupEvery = time.Minute

// Backup is one of the automatic backups.
type Backup = store.Backup

// Backups lists the automatic backups, newest first.
func (r *Referee) Backups() []Backup { return r.store.BackupDir().Restorable() }

// Damaged reports whether the database was found to be damaged, so that a backup should be restored.
func (r *Referee) Damaged() bool { return r.store.Damaged() }

// CheckData starts the background checks that follow start-up: it imports an unknown backup from the second
// folder, makes a backup if the newest is out of date (as after a kill), and checks the database for damage.
func (r *Referee) CheckData(ctx context.Context) {
	ctx = context.WithoutCancel(ctx)
	r.workers.Go(func() {
		r.backingUp.Lock()
		err := r.store.ImportUnknownBackup(ctx, r.secondBackupDir)
		r.backingUp.Unlock()
		if err != nil {
			r.log.Error("cannot take up a backup from the second folder", "error", err)
		}
		r.withSharedLock(func() { r.backUpChanges(ctx) })
		if err := r.store.Check(r.background); err != nil && r.background.Err() == nil {
			r.log.Error("the check of the database failed", "error", err)
		}
	})
}

// BackupError returns why the last backup failed, or nil if it did not.
func (r *Referee) BackupError() error { return r.backupError.get() }

// backUpChanges makes a routine backup, unless the newest in each folder has the present data.
func (r *Referee) backUpChanges(ctx context.Context) {
	ctx = context.WithoutCancel(ctx)
	r.backingUp.Lock()
	defer r.backingUp.Unlock()
	if r.store.IsBackedUp(ctx, r.store.BackupDir()) && (r.secondBackupDir == "" || r.store.IsBackedUp(ctx, r.secondBackupDir)) {
		r.backupError.set(nil)
		return
	}
	_, _ = r.writeBackups(ctx, store.Automatic, "") // BackupError has the failure
}

// frozenSince returns the start of a game's freeze, or Forever if it has none or is not in memory.
func (r *Referee) frozenSince(id rules.GameID) rules.Stamp {
	if g := r.loadedByID(id); g != nil {
		return rules.FrozenSince(g.latest.Load().state)
	}
	return rules.Forever
}

// backUpNewFreeze backs a freeze up at once, since no phone would send it again if the database were lost. before is
// frozenSince from before a write.
func (r *Referee) backUpNewFreeze(ctx context.Context, id rules.GameID, before rules.Stamp) {
	if since := r.frozenSince(id); since < before && since <= rules.Stamp(r.clock.Stamp()) {
		r.backUpChanges(ctx)
	}
}

// backUp makes a backup before a change that cannot be undone without it.
func (r *Referee) backUp(ctx context.Context, reason store.BackupReason, game rules.GameID) (Backup, error) {
	r.backingUp.Lock()
	defer r.backingUp.Unlock()
	backup, err := r.writeBackups(ctx, reason, game)
	if err != nil {
		return backup, rules.Errorf(rules.Unavailable, "cannot make a backup first (%v), so nothing was changed", err).
			Because("unavailable")
	}
	return backup, nil
}

// writeBackups makes a backup in the data folder and in the second folder. Only a failure in the data folder is
// returned, so that a missing USB stick stops nothing. The caller holds r.backingUp.
func (r *Referee) writeBackups(ctx context.Context, reason store.BackupReason, game rules.GameID) (Backup, error) {
	now := r.Now()
	backup, err := r.store.Backup(ctx, store.Date{At: now, Local: r.LocalTime(now)}, reason, game)
	lastError := err
	if err == nil && r.secondBackupDir != "" && backup.Reason != store.Damaged {
		if lastError = r.store.ImportUnknownBackup(ctx, r.secondBackupDir); lastError == nil {
			lastError = r.secondBackupDir.CopyFrom(r.store.BackupDir(), backup)
		}
	}
	if r.backupError.set(lastError) {
		r.log.Error("cannot make a backup", "error", lastError)
	}
	return backup, err
}

// WriteBackup makes a backup now, and writes it to out.
func (r *Referee) WriteBackup(ctx context.Context, out func(io.ReadSeeker)) error {
	// The data folder's disk may be the very reason for the download.
	folder, err := os.MkdirTemp("", "campref-backup-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, store.FileName)
	if err := r.store.CopyTo(ctx, path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	// The copy holds every key, and the server may be stopped during a slow download. An open file
	// can still be read when it is removed. Only Windows refuses to remove it before it is closed.
	_ = os.RemoveAll(folder)
	out(file)
	return file.Close()
}

// OpenBackup opens one of the automatic backups.
func (r *Referee) OpenBackup(name string) (io.ReadCloser, Backup, error) {
	backups := r.Backups()
	i := slices.IndexFunc(backups, func(backup Backup) bool { return backup.Name == name })
	if i < 0 {
		return nil, Backup{}, rules.Errorf(rules.NotFound, "there is no such backup").Because("backup.missing")
	}
	file, err := os.Open(r.store.BackupDir().Path(backups[i]))
	return file, backups[i], err
}
