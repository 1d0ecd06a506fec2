package referee

import (
	"context"
	"errors"
	"sync/atomic"

	"campref/rules"
	"campref/store"
)

// note is a stored setting that is read often, so is also kept in memory.
type note[T comparable] struct {
	value atomic.Pointer[T]
}

func (n *note[T]) get() T { return *n.value.Load() }

func (n *note[T]) read(ctx context.Context, r *Referee, name store.Setting) error {
	var value T
	err := r.store.ReadSetting(ctx, name, &value)
	n.value.Store(&value)
	return err
}

// write takes effect even if it cannot be saved: a full disk must not pin the projector to a game.
func (n *note[T]) write(ctx context.Context, r *Referee, name store.Setting, value T) error {
	if *n.value.Swap(&value) == value {
		return nil
	}
	return r.saved(r.store.WriteSetting(ctx, name, value))
}

func (r *Referee) readNotes(ctx context.Context) error {
	return errors.Join(
		r.projector.current.read(ctx, r, store.CurrentGame),
		r.projector.next.read(ctx, r, store.NextGame),
		r.address.read(ctx, r, store.ChosenURL),
		r.issued.read(ctx, r, store.IssuedURL),
		r.restoredTo.read(ctx, r, store.RestoredTo),
	)
}

// Address is the organiser's choice of the address in links.
type Address struct {
	URL string `json:"url"`
	// OfAdapter is set for one of this machine's own addresses, which holds only while it has it.
	OfAdapter bool `json:"ofAdapter"`
}

// Address returns the organiser's choice. Its URL is empty if they made none.
func (r *Referee) Address() Address { return r.address.get() }

// ChooseAddress keeps the organiser's choice.
func (r *Referee) ChooseAddress(ctx context.Context, address Address) error {
	return errors.Join(r.address.write(ctx, r, store.ChosenURL, address), r.NoteServed(ctx, address.URL))
}

// NoteServed keeps the address that links have now, for the link command.
func (r *Referee) NoteServed(ctx context.Context, url string) error {
	return r.saved(r.store.WriteSetting(ctx, store.ServedURL, url))
}

// Issued returns the address in the links that stations were given, or "" if none were.
func (r *Referee) Issued() string { return r.issued.get() }

// NoteIssued keeps the address in the links that stations are given.
func (r *Referee) NoteIssued(ctx context.Context, url string) error {
	return r.issued.write(ctx, r, store.IssuedURL, url)
}

// RestoredTo returns the time of the last record in a backup that was restored, until the organiser
// has taken note. Otherwise it is zero.
func (r *Referee) RestoredTo() rules.Stamp { return r.restoredTo.get() }

// AcknowledgeRestore notes that the organiser knows of the restore.
func (r *Referee) AcknowledgeRestore(ctx context.Context) error {
	return r.restoredTo.write(ctx, r, store.RestoredTo, 0)
}

// trouble is why something last failed, until it succeeds.
type trouble struct{ reason atomic.Pointer[error] }

func (t *trouble) get() error {
	if reason := t.reason.Load(); reason != nil {
		return *reason
	}
	return nil
}

// set reports whether the trouble has just begun.
func (t *trouble) set(err error) bool {
	before := t.reason.Swap(&err)
	return err != nil && (before == nil || *before == nil)
}
