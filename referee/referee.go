// Package referee runs the games in play: it knows the keys, takes every change through one write
// path, and tells subscribers. It knows nothing of HTTP, and of a game only what rules.Kind says.
package referee

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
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
	// BackupDir is a second folder for the automatic backups, if it is not empty.
	BackupDir string
}

// Referee runs any number of games at once. It is safe for concurrent use.
type Referee struct {
	store *store.Store
	kinds []rules.Kind
	log   *slog.Logger
	clock *camptime.Clock

	keys         keyCache
	camps        campCache
	devices      deviceTracker
	showings     showingTracker
	seeds        sync.Map // game → the seed for its bots, until they begin
	organiserKey string   // if it was given

	projector  projector
	address    cachedSetting[Address]
	issued     cachedSetting[string]
	served     cachedSetting[string]
	restoredTo cachedSetting[rules.Stamp]
	recovery   cachedSetting[Recovery]

	saveError       lastError
	backupError     lastError
	secondBackupDir store.BackupDir
	backingUp       sync.Mutex

	following   sync.Mutex // held while a host's tables are changed, and taken before any game's lock
	followError lastError

	restoreLock restoreLock
	onRestore   []func(context.Context) error

	loading sync.Mutex // held while a log is read, and by whoever needs every game evicted
	mu      sync.Mutex
	loaded  map[rules.GameID]*loadedGame

	background context.Context // ends with Close
	stop       context.CancelFunc
	workers    sync.WaitGroup
}

// Open resumes the stored games. Their logs are read only when they are asked for.
func Open(ctx context.Context, config Config) (*Referee, error) {
	r := &Referee{
		store:           config.Store,
		kinds:           config.Kinds,
		log:             config.Log,
		organiserKey:    config.OrganiserKey,
		secondBackupDir: store.BackupDir(config.BackupDir),
		loaded:          map[rules.GameID]*loadedGame{},
	}
	r.devices.forget()
	r.background, r.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := r.resumeClock(ctx, config.Time); err != nil {
		return nil, fmt.Errorf("resume camp time: %w", err)
	}
	if err := r.setOrganiserKey(ctx); err != nil {
		return nil, fmt.Errorf("set the organiser's key: %w", err)
	}
	r.repair(ctx)
	if err := r.resumeGames(ctx); err != nil {
		return nil, err
	}
	r.workers.Go(func() { r.every(time.Second, r.tick) })
	r.workers.Go(func() { r.every(camptime.SaveEvery, r.save) })
	r.workers.Go(func() { r.every(backupEvery, r.backUpChanges) })
	return r, nil
}

// resumeGames reads the settings, and restarts the bots of unfinished games.
func (r *Referee) resumeGames(ctx context.Context) error {
	if err := r.readSettings(ctx); err != nil {
		return err
	}

	games, err := r.store.GamesInPlay(ctx, r.Now())
	for _, game := range games {
		if game.Setup.Practice && !game.Paused {
			if _, err := r.gameByID(ctx, game.ID); err != nil {
				r.log.Error("cannot go on with a practice game", "game", game.ID, "error", err)
			}
		}
	}
	return err
}

// Close ends every subscription and saves what is kept in memory. The store stays open.
func (r *Referee) Close() {
	r.stop()
	reopen := r.evictAll()
	reopen() // whoever waits for a game is told that the server is stopping
	r.workers.Wait()
	ctx := context.WithoutCancel(r.background)
	r.save(ctx)
	r.backUpChanges(ctx)
}

func (r *Referee) every(interval time.Duration, work func(context.Context)) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			r.withSharedLock(func() { work(r.background) })
		case <-r.background.Done():
			return
		}
	}
}

// tick publishes what time alone has changed, such as a game running out or a base falling silent.
func (r *Referee) tick(ctx context.Context) {
	r.projectNextIfFree(ctx)
	for _, g := range r.loadedGames() {
		if g.tablesBehind.Load() {
			r.followHost(ctx, g)
		}
		r.republish(g)
	}
	r.evictIdle()
}

// save writes down camp time, the devices and any setting that is not saved yet. It also finds out
// that a full disk has room again.
func (r *Referee) save(ctx context.Context) {
	_ = r.saved(cmp.Or(r.store.WriteSetting(ctx, store.CampTime, r.clock.Save()), r.saveDevices(ctx), r.saveNotes(ctx)))
	if r.store.WasPutBack() {
		r.log.Warn("the database was deleted or replaced while in use, and has been written again with nothing lost; stop campref before changing its files")
	}
}

// saved records the result of a write for SaveError, and turns a failure into a rules.Error.
func (r *Referee) saved(err error) error {
	if r.saveError.set(err) {
		r.log.Error("cannot save; check that the disk has room and can be written to", "error", err)
	}
	if err == nil {
		return nil
	}
	return rules.Errorf(rules.Unavailable, "the server cannot save (%v); nothing was changed, so send it again later", err).
		Because("unavailable")
}

// SaveError returns why the server cannot save, or nil if it can.
func (r *Referee) SaveError() error { return r.saveError.get() }

// OrganiserKeyIsGiven reports whether the organiser's key comes from the configuration. Each start would undo its
// replacement.
func (r *Referee) OrganiserKeyIsGiven() bool { return r.organiserKey != "" }
