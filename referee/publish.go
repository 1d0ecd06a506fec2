package referee

import (
	"bytes"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"campref/internal/patch"
	"campref/rules"
)

// audience is all who follow one game. Its lock is taken after the game's, and a write never waits for it.
type audience struct {
	mu         sync.Mutex
	broadcasts map[string]*broadcast
	// requests counts the calls of publish that have not been served.
	requests atomic.Int64
}

// broadcast is a topic with its subscribers.
type broadcast struct {
	Topic
	subscribers map[*Subscription]struct{}
	last        *Message
	// version and circumstances are those of the last rendering.
	version       int
	circumstances any
}

// WatchCircumstances spares an unchanged game from being rendered every second. The function returns all that the
// game's pages show besides its log, or nil if that may change at any moment.
func (r *Referee) WatchCircumstances(of func(Snapshot) any) { r.circumstances.Store(&of) }

func (r *Referee) circumstancesOf(game Snapshot) any {
	if of := r.circumstances.Load(); of != nil {
		return (*of)(game)
	}
	return nil
}

// Publish renders a game's topics now, after a change that is not in its log. Otherwise they follow within a second.
func (r *Referee) Publish(id rules.GameID) {
	if g := r.loadedByID(id); g != nil {
		r.publish(g)
	}
}

const longestRest = 200 * time.Millisecond

// publish renders a game's topics in the background, and then rests for twice as long. All that happens meanwhile is
// shown together afterwards, so that in a rush of records the open pages leave most of a processor to the writers.
func (r *Referee) publish(g *loadedGame) {
	if g.audience.requests.Add(1) > 1 {
		return
	}
	snapshot := r.snapshot(g)
	go func() {
		for served := int64(1); ; snapshot = r.snapshot(g) {
			began := time.Now()
			r.WithSharedLock(func() { r.renderAll(&g.audience, snapshot) })
			time.Sleep(min(2*time.Since(began), longestRest))
			if served = g.audience.requests.Add(-served); served == 0 {
				return
			}
		}
	}()
}

func (r *Referee) renderAll(a *audience, snapshot Snapshot) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.broadcasts) == 0 {
		return
	}
	circumstances := r.circumstancesOf(snapshot)
	for _, f := range a.broadcasts {
		if err := f.update(snapshot, circumstances); err != nil {
			r.log.Error("cannot render a live update", "topic", f.Name, "error", err)
		}
	}
}

// update sends a message only if the topic looks different. A change that a viewer may not see therefore sends them
// nothing at all.
func (f *broadcast) update(snapshot Snapshot, circumstances any) error {
	unchanged := snapshot.version == f.version && circumstances != nil && reflect.DeepEqual(circumstances, f.circumstances)
	if unchanged || snapshot.version < f.version {
		return nil
	}
	whole, err := f.render(snapshot)
	if err != nil {
		return err
	}
	if f.version, f.circumstances = snapshot.version, circumstances; bytes.Equal(whole, f.last.Whole) {
		return nil
	}
	message := &Message{Whole: whole, Number: f.last.Number + 1}
	if f.Patched && len(f.subscribers) > 0 {
		if changes := patch.Make(f.last.Whole, whole); len(changes) < len(whole) {
			message.Patch = changes
		}
	}
	f.last = message
	for subscriber := range f.subscribers {
		subscriber.send(message)
	}
	return nil
}

// isEmpty does not wait for a rendering.
func (a *audience) isEmpty() bool {
	if !a.mu.TryLock() {
		return false
	}
	defer a.mu.Unlock()
	return len(a.broadcasts) == 0
}

// disconnect ends the subscriptions of some callers. The caller holds the game's lock.
func (a *audience) disconnect(chosen func(Caller) bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, f := range a.broadcasts {
		for subscriber := range f.subscribers {
			if chosen(subscriber.caller) {
				subscriber.end()
			}
		}
	}
}
