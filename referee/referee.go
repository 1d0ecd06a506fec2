// Package referee runs the games in play: it knows the keys, takes every change through one write
// path, and tells subscribers. It knows nothing of HTTP, and of a game only what rules.Kind says.
package referee

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"campref/internal/camptime"
	"campref/rules"
	"campref/store"
)

// Config is what a Referee is made from.
type Config struct {
	Store *store.Store
	Kinds []rules.Kind
	Time  camptime.Source
	Log   *slog.Logger
	// OrganiserKey replaces the stored one, if it is not empty.
	OrganiserKey string
}

// Referee runs any number of games at once. It is safe for concurrent use.
type Referee struct {
	Links LinkAddresses

	store *store.Store
	kinds []rules.Kind
	log   *slog.Logger
	clock *camptime.Clock

	keys          keyCache
	devices       deviceTracker
	codeSets      codeSetTracker
	organiserKey  string // if it was given
	saveError     LastError
	circumstances atomic.Pointer[func(Snapshot) any]

	restoreLock restoreLock // also guards the four lists below
	listeners   []func(context.Context, Event)
	guards      []func(Game, rules.Submission) error
	onRestore   []func(context.Context) error
	settings    []anySetting

	loading sync.Mutex // held while a log is read, and during a restore
	mu      sync.Mutex
	loaded  map[rules.GameID]*loadedGame

	background context.Context // ends with Close
	stop       context.CancelFunc
	workers    sync.WaitGroup
}

// Open resumes the stored games. Their logs are read only when they are asked for.
func Open(ctx context.Context, config Config) (r *Referee, err error) {
	r = &Referee{
		store:        config.Store,
		kinds:        config.Kinds,
		log:          config.Log,
		organiserKey: config.OrganiserKey,
		loaded:       map[rules.GameID]*loadedGame{},
	}
	r.devices.forget()
	r.background, r.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := r.resumeClock(ctx, config.Time); err != nil {
		return nil, fmt.Errorf("resume camp time: %w", err)
	}
	if err := r.setOrganiserKey(ctx); err != nil {
		return nil, fmt.Errorf("set the organiser's key: %w", err)
	}
	if r.Links, err = openLinkAddresses(ctx, r); err != nil {
		return nil, err
	}
	r.Every(time.Second, r.tick)
	r.Every(camptime.SaveEvery, r.save)
	return r, nil
}

// Close ends the background work and every subscription, and saves what is kept in memory. The store stays open.
func (r *Referee) Close() {
	r.loading.Lock()
	r.stop() // no game is loaded after this
	r.loading.Unlock()
	r.evictAll()
	r.workers.Wait()
	r.save(context.WithoutCancel(r.background))
}

// Go does some work in the background. Close ends its context, and waits for it.
func (r *Referee) Go(work func(context.Context)) { r.workers.Go(func() { work(r.background) }) }

// Every repeats some work until Close, each time with a SharedLock.
func (r *Referee) Every(interval time.Duration, work func(context.Context)) {
	r.Go(func(ctx context.Context) {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				r.WithSharedLock(func() { work(ctx) })
			case <-ctx.Done():
				return
			}
		}
	})
}

// tick publishes what time alone has changed, such as a game running out or a base falling silent.
func (r *Referee) tick(context.Context) {
	r.evictIdle()
	for _, g := range r.loadedGames() {
		if !g.audience.isEmpty() {
			r.publish(g)
		}
	}
}

// save writes down camp time, the devices and any setting that is not saved yet. It also finds out
// that a full disk has room again.
func (r *Referee) save(ctx context.Context) {
	_ = r.trackSaveError(cmp.Or(r.store.WriteSetting(ctx, store.CampTime, r.clock.Save()), r.saveDevices(ctx), r.saveSettings(ctx)))
	if r.store.WasPutBack() {
		r.log.Warn("the database was deleted or replaced while in use, and has been written again with nothing lost; stop campref before changing its files")
	}
}

// trackSaveError records the result of a write for SaveError, and turns a failure into a rules.Error.
func (r *Referee) trackSaveError(err error) error {
	if r.saveError.Set(err) {
		r.log.Error("cannot save; check that the disk has room and can be written to", "error", err)
	}
	if err == nil {
		return nil
	}
	return rules.Errorf(rules.Unavailable, "the server cannot save (%v); nothing was changed, so send it again later", err).
		Because("unavailable")
}

// SaveError returns why the server cannot save, or nil if it can.
func (r *Referee) SaveError() error { return r.saveError.Get() }

// OrganiserKeyIsGiven reports whether the organiser's key comes from the configuration. Each start would undo its
// replacement.
func (r *Referee) OrganiserKeyIsGiven() bool { return r.organiserKey != "" }
