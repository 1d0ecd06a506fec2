package referee

import (
	"context"
	"errors"
	"io"

	"campref/rules"
	"campref/store"
)

// Restore makes a backup the server's data, keeping a backup of what was there. Every page
// reconnects, and the stations send again what the backup lacks.
func (r *Referee) Restore(ctx context.Context, backup io.Reader) error {
	staged, err := r.stage(ctx, backup)
	if err != nil {
		return err
	}
	defer staged.Discard()
	ctx = context.WithoutCancel(ctx)
	reopen := r.closeTables()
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
	r.clock.Doubt(int64(lastWrite))
	return errors.Join(err, r.setOrganiserKey(ctx), r.readNotes(ctx))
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
