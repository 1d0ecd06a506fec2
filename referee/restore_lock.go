package referee

import (
	"sync"

	"campref/rules"
)

// restoreLock keeps a restore apart from all other work on the data.
type restoreLock struct {
	sync.RWMutex     // held for writing by a restore, and for reading by each SharedLock
	generation   int // counts the restores
}

// SharedLock is held by one piece of work, such as a request, so that it comes wholly before a restore
// or wholly after it. It belongs to one goroutine, which must not take a second lock or begin a restore
// before it unlocks.
type SharedLock struct {
	lock       *restoreLock
	generation int
	held       bool
}

var errRestored = rules.Errorf(rules.Unavailable, "a backup was restored meanwhile; nothing was changed, so send it again").
	Because("restored")

// LockShared waits for any restore that is under way, and holds back the next restore until Unlock.
func (r *Referee) LockShared() *SharedLock {
	r.restoreLock.RLock()
	return &SharedLock{lock: &r.restoreLock, generation: r.restoreLock.generation, held: true}
}

// Unlock may be called more than once.
func (s *SharedLock) Unlock() {
	if s.held {
		s.held = false
		s.lock.RUnlock()
	}
}

// UnlockDuring lets a restore go ahead while wait runs, so that a slow network never delays a restore. If
// a restore happened, what the holder has read is out of date, and the error is the refusal to answer with.
func (s *SharedLock) UnlockDuring(wait func()) error {
	if !s.held {
		wait()
		return nil
	}
	s.Unlock()
	wait()
	s.lock.RLock()
	s.held = true
	if s.lock.generation != s.generation {
		return errRestored
	}
	return nil
}

// WithSharedLock runs some work of the server's own apart from any restore.
func (r *Referee) WithSharedLock(work func()) {
	defer r.LockShared().Unlock()
	work()
}
