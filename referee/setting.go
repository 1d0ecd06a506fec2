package referee

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"campref/store"
)

// Setting is a stored setting that is read often, so is also kept in memory. It is read again after a restore.
type Setting[T comparable] struct {
	referee *Referee
	name    store.Setting
	value   atomic.Pointer[T]

	mu      sync.Mutex // held while the store is read or written
	unsaved bool
}

// anySetting is a Setting of any type.
type anySetting interface {
	read(context.Context) error
	save(context.Context) error
}

// OpenSetting reads a setting. After an error the setting has the zero value.
func OpenSetting[T comparable](ctx context.Context, r *Referee, name store.Setting) (*Setting[T], error) {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	s := &Setting[T]{referee: r, name: name}
	r.settings = append(r.settings, s)
	return s, s.read(ctx)
}

// Get returns the value.
func (s *Setting[T]) Get() T { return *s.value.Load() }

// Set takes effect even if the value cannot be saved: a full disk must not pin the projector to a game. It fails
// until the value is saved, which the referee keeps trying.
func (s *Setting[T]) Set(ctx context.Context, value T) error {
	s.mu.Lock()
	s.unsaved = *s.value.Swap(&value) != value || s.unsaved
	saved := !s.unsaved
	s.mu.Unlock()
	if saved {
		return nil
	}
	return s.referee.trackSaveError(s.save(ctx))
}

func (s *Setting[T]) read(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var value T
	err := s.referee.store.ReadSetting(ctx, s.name, &value)
	s.value.Store(&value)
	s.unsaved = false
	return err
}

func (s *Setting[T]) save(ctx context.Context) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsaved {
		err = s.referee.store.WriteSetting(ctx, s.name, s.Get())
		s.unsaved = err != nil
	}
	return err
}

func (r *Referee) saveSettings(ctx context.Context) (err error) {
	for _, setting := range r.settings {
		err = cmp.Or(err, setting.save(ctx))
	}
	return err
}
