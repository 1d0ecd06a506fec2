package referee

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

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
	earlier := r.Backups()
	if err := r.replace(ctx, staged); err != nil {
		return effect, err
	}
	for _, backup := range r.Backups() {
		if backup.Reason == store.BeforeRestore && !slices.Contains(earlier, backup) {
			effect.Kept = backup.Name
		}
	}
	for _, reload := range r.onRestore {
		if err := reload(ctx); err != nil {
			// The data has been replaced all the same, and the organiser must be told the effect.
			r.log.Error("the backup is restored, but needs a restart to take full effect", "error", err)
		}
	}
	return effect, nil
}

// prepareRestore gives a staged backup the organiser's key that it will have, and compares it with the data.
func (r *Referee) prepareRestore(ctx context.Context, staged store.Staged) (RestoreEffect, error) {
	key, err := staged.OrganiserKey(ctx)
	if r.organiserKey != "" || errors.Is(err, store.ErrNotFound) {
		key = store.Key{Station: rules.Organiser, Secret: cmp.Or(r.organiserKey, newSecret())}
		err = staged.PutKey(ctx, key)
	}
	if err != nil {
		return RestoreEffect{}, err
	}
	after, err := staged.Games(ctx)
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

// replace swaps the data, and forgets all that was read from it.
func (r *Referee) replace(ctx context.Context, staged store.Staged) error {
	reopen := r.evictAll()
	defer reopen()
	if err := r.backUp(ctx, store.BeforeRestore, ""); err != nil {
		return err
	}
	r.keys.replacing.Lock()
	defer r.keys.replacing.Unlock()
	if err := r.saved(r.store.Replace(ctx, staged)); err != nil {
		return err
	}
	r.keys.known.Clear()
	r.devices.forget()
	r.changed.Store(true)
	lastWrite, err := r.store.LastWrite(ctx)
	r.clock.MarkUnsure(int64(lastWrite))
	return errors.Join(err, r.readSettings(ctx))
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
