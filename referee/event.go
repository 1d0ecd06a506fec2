package referee

import (
	"context"
	"slices"

	"campref/rules"
)

// EventType says what has happened to a game.
type EventType int

// The types of event.
const (
	// Created and Recovered games are not in memory yet, so the event has only their row and their log.
	Created EventType = iota
	Recovered
	// Loaded means that the game has been read into memory. A page that is being rendered may have caused it, so a
	// listener must not wait for any game.
	Loaded
	// Changed follows each commit: of new records, or of what is stored beside the log.
	Changed
	Deleted
	// KeyReplaced is about no game.
	KeyReplaced
)

// Event tells the packages above the referee of a change that has been saved.
type Event struct {
	Type EventType
	// Snapshot is the game as the change left it, without the time and the devices.
	Snapshot
	// Before is set for Changed.
	Before Snapshot
}

// Records returns what the change has added to the log.
func (e Event) Records() []rules.Record { return slices.Clip(e.Log[len(e.Before.Log):]) }

// Listen has a listener told of every event, after the game's lock is released and before the call that caused the
// event returns. Events of concurrent calls can come in either order.
func (r *Referee) Listen(listener func(context.Context, Event)) {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	r.listeners = append(r.listeners, listener)
}

// announce ignores the cancellation of ctx: a change that is saved must have its consequences.
func (r *Referee) announce(ctx context.Context, event Event) {
	ctx = context.WithoutCancel(ctx)
	for _, listener := range r.listeners {
		listener(ctx, event)
	}
}
