package referee

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"campref/rules"
	"campref/store"
)

// cachedSetting is a stored setting that is read often, so is also kept in memory.
type cachedSetting[T comparable] struct {
	value atomic.Pointer[T]

	mu      sync.Mutex    // held while the store is read or written
	unsaved store.Setting // the note's name, while the store lacks its value
}

func (n *cachedSetting[T]) get() T { return *n.value.Load() }

func (n *cachedSetting[T]) read(ctx context.Context, r *Referee, name store.Setting) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.unsaved = ""
	var value T
	err := r.store.ReadSetting(ctx, name, &value)
	n.value.Store(&value)
	return err
}

// write takes effect even if it cannot be saved: a full disk must not pin the projector to a game.
// It fails until the value is saved, which saveNotes keeps trying.
func (n *cachedSetting[T]) write(ctx context.Context, r *Referee, name store.Setting, value T) error {
	n.mu.Lock()
	if before := n.value.Swap(&value); before == nil || *before != value {
		n.unsaved = name
	}
	saved := n.unsaved == ""
	n.mu.Unlock()
	if saved {
		return nil
	}
	return r.saved(n.save(ctx, r))
}

func (n *cachedSetting[T]) save(ctx context.Context, r *Referee) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.unsaved == "" {
		return nil
	}
	err := r.store.WriteSetting(ctx, n.unsaved, n.get())
	if err == nil {
		n.unsaved = ""
	}
	return err
}

func (r *Referee) saveNotes(ctx context.Context) error {
	return cmp.Or(
		r.projector.current.save(ctx, r), r.projector.next.save(ctx, r),
		r.address.save(ctx, r), r.issued.save(ctx, r), r.served.save(ctx, r),
		r.restoredTo.save(ctx, r), r.recovery.save(ctx, r),
	)
}

func (r *Referee) readSettings(ctx context.Context) error {
	return errors.Join(
		r.projector.current.read(ctx, r, store.CurrentGame),
		r.projector.next.read(ctx, r, store.NextGame),
		r.address.read(ctx, r, store.ChosenURL),
		r.issued.read(ctx, r, store.IssuedURL),
		r.restoredTo.read(ctx, r, store.RestoredTo),
		r.recovery.read(ctx, r, store.Recovered),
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
	return errors.Join(r.address.write(ctx, r, store.ChosenURL, address), r.SetServed(ctx, address.URL))
}

// SetServed keeps the address that links have now, for the link command.
func (r *Referee) SetServed(ctx context.Context, url string) error {
	return r.served.write(ctx, r, store.ServedURL, url)
}

// Issued returns the address in the links that stations were given, or "" if none were.
func (r *Referee) Issued() string { return r.issued.get() }

// SetIssued keeps the address in the links that stations are given.
func (r *Referee) SetIssued(ctx context.Context, url string) error {
	return r.issued.write(ctx, r, store.IssuedURL, url)
}

// RestoredTo returns the time of the last record in a backup that was restored, until the organiser
// has acknowledged it. Otherwise it is zero.
func (r *Referee) RestoredTo() rules.Stamp { return r.restoredTo.get() }

// Recovery is what was done at a start about a lost or damaged database.
type Recovery = store.Recovery

// Recovery is zero if there was none, or once the organiser has acknowledged it.
func (r *Referee) Recovery() Recovery { return r.recovery.get() }

// AcknowledgeRestore notes that the organiser knows of the restore.
func (r *Referee) AcknowledgeRestore(ctx context.Context) error {
	return cmp.Or(r.restoredTo.write(ctx, r, store.RestoredTo, 0), r.recovery.write(ctx, r, store.Recovered, Recovery{}))
}

// lastError is why something last failed, until it succeeds.
type lastError struct{ reason atomic.Pointer[error] }

func (g *lastError) get() error {
	if reason := g.reason.Load(); reason != nil {
		return *reason
	}
	return nil
}

// set reports whether this is the first failure since a success.
func (g *lastError) set(err error) bool {
	before := g.reason.Swap(&err)
	return err != nil && (before == nil || *before == nil)
}
