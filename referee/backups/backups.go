// Package backups decides when the data is backed up, and restores a backup or recovers a deleted game from one.
package backups

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

// interval is how often a backup is made while games are changing.
const interval = time.Minute

// Backup is one of the automatic backups.
type Backup = store.Backup

// Backups keeps the backups of one server.
type Backups struct {
	referee *referee.Referee
	store   *store.Store
	kinds   []rules.Kind
	log     *slog.Logger
	// givenKey is the organiser's key, if it comes from the configuration.
	givenKey string
	// secondDir is a second folder for the automatic backups, or "".
	secondDir store.BackupDir

	restoredTo *referee.Setting[rules.Stamp]
	recovery   *referee.Setting[store.Recovery]
	lastError  referee.LastError

	writing    sync.Mutex // held while a backup is made
	recovering sync.Mutex // held while a deleted game is brought back
}

// Open begins the routine backups of a referee that was opened with config.
func Open(ctx context.Context, ref *referee.Referee, config referee.Config, secondDir store.BackupDir) (*Backups, error) {
	b := &Backups{referee: ref, store: config.Store, kinds: config.Kinds, log: config.Log, givenKey: config.OrganiserKey, secondDir: secondDir}
	var errRestored, errRecovery error
	b.restoredTo, errRestored = referee.OpenSetting[rules.Stamp](ctx, ref, store.RestoredTo)
	b.recovery, errRecovery = referee.OpenSetting[store.Recovery](ctx, ref, store.Recovered)
	ref.Listen(b.backUpSecrets)
	ref.Every(interval, b.BackUpChanges)
	return b, errors.Join(errRestored, errRecovery)
}

// backUpSecrets backs up a new freeze or a replaced key at once. No phone would send either again, so a lost database
// would otherwise give away the hidden play, or bring the old key back.
func (b *Backups) backUpSecrets(ctx context.Context, event referee.Event) {
	urgent := event.Type == referee.KeyReplaced
	if event.Type == referee.Changed {
		since := rules.FrozenSince(event.State)
		urgent = since < rules.FrozenSince(event.Before.State) && since <= b.referee.Stamp()
	}
	if urgent {
		b.BackUpChanges(ctx)
	}
}

// List returns the automatic backups, newest first.
func (b *Backups) List() []Backup { return b.store.BackupDir().Restorable() }

// Damaged reports whether the database was found to be damaged, so that a backup should be restored.
func (b *Backups) Damaged() bool { return b.store.Damaged() }

// CheckData starts the background checks that follow start-up: it imports an unknown backup from the second
// folder, makes a backup if the newest is out of date (as after a kill), and checks the database for damage.
func (b *Backups) CheckData() {
	b.referee.Go(func(running context.Context) {
		ctx := context.WithoutCancel(running)
		b.writing.Lock()
		err := b.store.ImportUnknownBackup(ctx, b.secondDir)
		b.writing.Unlock()
		if err != nil {
			b.log.Error("cannot take up a backup from the second folder", "error", err)
		}
		b.referee.WithSharedLock(func() { b.BackUpChanges(ctx) })
		if err := b.store.Check(running); err != nil && running.Err() == nil {
			b.log.Error("the check of the database failed", "error", err)
		}
	})
}

// Error returns why the last backup failed, or nil if it did not.
func (b *Backups) Error() error { return b.lastError.Get() }

// BackUpChanges makes a routine backup, unless the newest in each folder has the present data.
func (b *Backups) BackUpChanges(ctx context.Context) {
	ctx = context.WithoutCancel(ctx)
	b.writing.Lock()
	defer b.writing.Unlock()
	if b.store.IsBackedUp(ctx, b.store.BackupDir()) && (b.secondDir == "" || b.store.IsBackedUp(ctx, b.secondDir)) {
		b.lastError.Set(nil)
		return
	}
	_, _ = b.writeBackups(ctx, store.Automatic, "") // Error has the failure
}

// backUpFirst makes a backup before a change that cannot be undone without it.
func (b *Backups) backUpFirst(ctx context.Context, reason store.BackupReason, game rules.GameID) (Backup, error) {
	b.writing.Lock()
	defer b.writing.Unlock()
	backup, err := b.writeBackups(ctx, reason, game)
	if err != nil {
		return backup, rules.Errorf(rules.Unavailable, "cannot make a backup first (%v), so nothing was changed", err).
			Because("unavailable")
	}
	return backup, nil
}

// writeBackups makes a backup in the data folder and in the second folder. Only a failure in the data folder is
// returned, so that a missing USB stick stops nothing. The caller holds b.writing.
func (b *Backups) writeBackups(ctx context.Context, reason store.BackupReason, game rules.GameID) (Backup, error) {
	now := b.referee.Now()
	backup, err := b.store.Backup(ctx, store.Date{At: now, Local: b.referee.LocalTime(now)}, reason, game)
	lastError := err
	if err == nil && b.secondDir != "" && backup.Reason != store.Damaged {
		if lastError = b.store.ImportUnknownBackup(ctx, b.secondDir); lastError == nil {
			lastError = b.secondDir.CopyFrom(b.store.BackupDir(), backup)
		}
	}
	if b.lastError.Set(lastError) {
		b.log.Error("cannot make a backup", "error", lastError)
	}
	return backup, err
}

// Download makes a backup now, and writes it to out.
func (b *Backups) Download(ctx context.Context, out func(io.ReadSeeker)) error {
	// The data folder's disk may be the very reason for the download.
	folder, err := os.MkdirTemp("", "campref-backup-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, store.FileName)
	if err := b.store.CopyTo(ctx, path); err != nil {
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

// OpenFile opens one of the automatic backups.
func (b *Backups) OpenFile(name string) (io.ReadCloser, Backup, error) {
	backups := b.List()
	i := slices.IndexFunc(backups, func(backup Backup) bool { return backup.Name == name })
	if i < 0 {
		return nil, Backup{}, rules.Errorf(rules.NotFound, "there is no such backup").Because("backup.missing")
	}
	file, err := os.Open(b.store.BackupDir().Path(backups[i]))
	return file, backups[i], err
}
