package referee

import (
	"context"
	"errors"

	"campref/internal/camptime"
	"campref/store"
)

// OnRestore has reload called as the last part of every restore, for whoever keeps stored data in memory.
func (r *Referee) OnRestore(reload func(context.Context) error) {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	r.onRestore = append(r.onRestore, reload)
}

// Restore makes a staged backup the server's data, unless prepare fails. It waits until no SharedLock is held, so its
// caller must hold none, and nothing changes between prepare and the exchange. Every page then reconnects, and the
// stations send again what the backup lacks.
func (r *Referee) Restore(ctx context.Context, staged store.Staged, prepare func() error) error {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	if err := prepare(); err != nil {
		return err
	}
	r.restoreLock.generation++
	if err := r.replaceData(ctx, staged); err != nil {
		return err
	}
	for _, reload := range r.onRestore {
		if err := reload(ctx); err != nil {
			// The data has been replaced all the same, and the organiser must be told the effect.
			r.log.Error("the backup is restored, but needs a restart to take full effect", "error", err)
		}
	}
	return nil
}

// replaceData exchanges the data, and forgets all that was read from it.
func (r *Referee) replaceData(ctx context.Context, staged store.Staged) error {
	r.loading.Lock()
	defer r.loading.Unlock()
	r.evictAll()
	r.keys.replacing.Lock()
	defer r.keys.replacing.Unlock()
	if err := r.trackSaveError(r.store.Replace(ctx, staged)); err != nil {
		return err
	}
	r.keys.known.Clear()
	r.devices.forget()
	var saved camptime.Saved
	lastWrite, err := r.store.LastWrite(ctx)
	err = errors.Join(err, r.store.ReadSetting(ctx, store.CampTime, &saved))
	r.clock.AdoptCalendar(saved.Calendar)
	r.clock.MarkUnsure(int64(lastWrite))
	for _, setting := range r.settings {
		err = errors.Join(err, setting.read(ctx))
	}
	return err
}
