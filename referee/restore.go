package referee

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"campref/internal/camptime"
	"campref/rules"
	"campref/store"
)

// RestoreEffect is what restoring a backup changes.
type RestoreEffect struct {
	// Gone are the games that the backup lacks, and SetBack those that have changed since it was made.
	Gone, SetBack []Game
	// Unreadable is set if the present games cannot be read, and so not compared.
	Unreadable bool
	// OrganiserKey is the one that works afterwards.
	OrganiserKey string
	// Kept names the backup of what was replaced. A preview has none.
	Kept string
}

// OnRestore has reload called as the last part of every restore, for whoever keeps stored data in memory.
func (r *Referee) OnRestore(reload func(context.Context) error) {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	r.onRestore = append(r.onRestore, reload)
}

// PreviewRestore says what Restore would change now.
func (r *Referee) PreviewRestore(ctx context.Context, backup io.Reader) (RestoreEffect, error) {
	staged, err := r.stage(ctx, backup)
	if err != nil {
		return RestoreEffect{}, err
	}
	defer staged.Discard()
	return r.prepareRestore(ctx, staged)
}

// Restore makes a backup the server's data, keeping a backup of what was there. It waits until no
// SharedLock is held, so its caller must hold none. Every page then reconnects, and the stations send
// again what the backup lacks.
func (r *Referee) Restore(ctx context.Context, backup io.Reader) (RestoreEffect, error) {
	staged, err := r.stage(ctx, backup)
	if err != nil {
		return RestoreEffect{}, err
	}
	defer staged.Discard()
	ctx = context.WithoutCancel(ctx)

	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	effect, err := r.prepareRestore(ctx, staged)
	if err != nil {
		return effect, err
	}
	r.restoreLock.generation++
	if effect.Kept, err = r.replace(ctx, staged); err != nil {
		return effect, err
	}
	for _, reload := range r.onRestore {
		if err := reload(ctx); err != nil {
			// The data has been replaced all the same, and the organiser must be told the effect.
			r.log.Error("the backup is restored, but needs a restart to take full effect", "error", err)
		}
	}
	// Otherwise the newest backup would be of the data that was just given up.
	r.backUpChanges(ctx)
	return effect, nil
}

// prepareRestore compares a staged backup with the data, and gives it the keys and freezes that it will have.
func (r *Referee) prepareRestore(ctx context.Context, staged store.Staged) (RestoreEffect, error) {
	after, err := staged.Games(ctx)
	if err != nil {
		return RestoreEffect{}, err
	}
	if err := r.carryOver(ctx, staged); err != nil {
		return RestoreEffect{}, err
	}
	key, err := staged.OrganiserKey(ctx)
	if r.organiserKey != "" || errors.Is(err, store.ErrNotFound) {
		key = store.Key{Station: rules.Organiser, Secret: cmp.Or(r.organiserKey, newSecret())}
		err = staged.PutKey(ctx, key)
	}
	if err != nil {
		return RestoreEffect{}, err
	}

	before, err := r.store.Games(ctx)
	effect := RestoreEffect{OrganiserKey: key.Secret, Unreadable: err != nil}
	for _, game := range before {
		switch i := slices.IndexFunc(after, func(other Game) bool { return other.ID == game.ID }); {
		case i < 0:
			effect.Gone = append(effect.Gone, game)
		case after[i].WrittenAt < game.WrittenAt:
			effect.SetBack = append(effect.SetBack, game)
		}
	}
	return effect, nil
}

// carryOver keeps replaced keys and freezes through a restore. What damage hides is taken from the newest backup.
func (r *Referee) carryOver(ctx context.Context, staged store.Staged) error {
	now := rules.Stamp(r.clock.Stamp())
	err := carryOver{kinds: r.kinds, present: r.store, staged: staged, now: now}.all(ctx)
	if err == nil || !r.Damaged() {
		return err
	}
	newest, err := r.store.StageNewestBackup(ctx)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	defer newest.Discard()
	return carryOver{kinds: r.kinds, present: newest.Store, staged: staged, now: now}.all(ctx)
}

// replace swaps the data, and forgets all that was read from it. kept names the backup of the data before, if that
// can be restored.
func (r *Referee) replace(ctx context.Context, staged store.Staged) (kept string, err error) {
	reopen := r.evictAll()
	defer reopen()
	backup, err := r.backUp(ctx, store.BeforeRestore, "")
	if err != nil {
		return "", err
	}
	if backup.Reason == store.BeforeRestore {
		kept = backup.Name
	}
	r.keys.replacing.Lock()
	defer r.keys.replacing.Unlock()
	if err := r.saved(r.store.Replace(ctx, staged)); err != nil {
		return "", err
	}
	r.repair(ctx)
	r.keys.known.Clear()
	r.devices.forget()
	var saved camptime.Saved
	lastWrite, err := r.store.LastWrite(ctx)
	err = errors.Join(err, r.store.ReadSetting(ctx, store.CampTime, &saved))
	r.clock.AdoptCalendar(saved.Calendar)
	r.clock.MarkUnsure(int64(lastWrite))
	return kept, errors.Join(err, r.readSettings(ctx))
}

func (r *Referee) stage(ctx context.Context, backup io.Reader) (store.Staged, error) {
	staged, err := r.store.Stage(ctx, backup)
	for fault, reason := range map[error]string{
		store.ErrForeign: "backup.foreign", store.ErrDamaged: "backup.damaged", store.ErrNewer: "file.newer",
	} {
		if errors.Is(err, fault) {
			return staged, rules.Errorf(rules.Invalid, "%v", fault).Because(reason)
		}
	}
	return staged, err
}
