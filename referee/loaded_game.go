package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"campref/rules"
)

const (
	// maxIdleGames is how many games that nobody is watching stay in memory.
	maxIdleGames = 3
	// idleAfter keeps a game in memory while a page of another game reads it at every tick.
	idleAfter = 2 * rules.Second
)

// loadedGame is one game in memory.
type loadedGame struct {
	kind rules.Kind
	// latest is what has been committed. It has no time and no devices, and never changes: a write replaces
	// it. Readers take it without waiting.
	latest    atomic.Pointer[Snapshot]
	usedAt    atomic.Int64
	standings atomic.Pointer[encodedStandings] // the last that were asked for

	mu      sync.Mutex // held by the one writer, from the check to the commit
	gameLog rules.GameLog
	log     []rules.Record
	byID    map[rules.RecordID]int // positions in log
	quota   rules.Quota
	evicted bool // evicted from the cache; callers must load the game again

	audience audience
}

// ErrNoGame is the refusal for a game that does not exist.
var ErrNoGame = rules.Errorf(rules.NotFound, "there is no such game").Because("game.missing")

// gameByID returns a game, reading its log if it is not in memory. Games in memory do not wait for that.
func (r *Referee) gameByID(ctx context.Context, id rules.GameID) (*loadedGame, error) {
	if g := r.inMemory(id); g != nil {
		return g, nil
	}
	g, isNew, err := r.loadOnce(ctx, id)
	if isNew {
		r.announce(ctx, Event{Type: Loaded, Snapshot: *g.latest.Load()})
	}
	return g, err
}

func (r *Referee) loadOnce(ctx context.Context, id rules.GameID) (g *loadedGame, isNew bool, err error) {
	r.loading.Lock()
	defer r.loading.Unlock()
	if r.background.Err() != nil {
		return nil, false, rules.Errorf(rules.Unavailable, "the server is stopping; try again shortly")
	}
	if g := r.inMemory(id); g != nil {
		return g, false, nil
	}
	if g, err = r.load(ctx, id); err != nil {
		return nil, false, err
	}
	g.usedAt.Store(r.clock.Now())
	r.mu.Lock()
	defer r.mu.Unlock()
	r.loaded[id] = g
	return g, true, nil
}

// loadedByID returns a game if it is in memory.
func (r *Referee) loadedByID(id rules.GameID) *loadedGame {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.loaded[id]
}

// inMemory is loadedByID for a caller who uses the game.
func (r *Referee) inMemory(id rules.GameID) *loadedGame {
	g := r.loadedByID(id)
	if g != nil {
		g.usedAt.Store(r.clock.Now())
	}
	return g
}

func (r *Referee) load(ctx context.Context, id rules.GameID) (*loadedGame, error) {
	game, err := r.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	g := &loadedGame{audience: audience{broadcasts: map[string]*broadcast{}}}
	if g.kind, err = rules.FindKind(r.kinds, game.Setup.Kind); err != nil {
		return nil, err
	}
	log, err := r.store.Records(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(g.replay(game.First, log), r.loadDevices(ctx, game.SeriesID)); err != nil {
		return nil, fmt.Errorf("open game %s: %w", id, err)
	}
	g.commit(game, g.gameLog.State())
	return g, nil
}

// commit replaces what readers see of the game and its log. The caller holds g.mu, or has not shared g yet.
func (g *loadedGame) commit(game Game, state rules.State) {
	next := &Snapshot{Game: game, Kind: g.kind, State: state, Log: slices.Clip(g.log), version: 1}
	if last := g.latest.Load(); last != nil {
		next.version = last.version + 1
	}
	for _, info := range g.kind.DescribeStations(game.Setup) {
		next.Stations = append(next.Stations, Station{StationInfo: info})
	}
	g.latest.Store(next)
}

// replay replaces the log in memory.
func (g *loadedGame) replay(setup rules.Setup, log []rules.Record) (err error) {
	g.index(log)
	g.gameLog, err = g.kind.Open(setup, log)
	return err
}

// fork is replay for the log of a snapshot.
func (g *loadedGame) fork(of Snapshot) error {
	state, forkable := of.State.(rules.Forkable)
	if !forkable {
		return g.replay(of.First, of.Log)
	}
	g.index(of.Log)
	g.gameLog = state.Fork()
	return nil
}

func (g *loadedGame) index(log []rules.Record) {
	g.log = log
	g.byID, g.quota = make(map[rules.RecordID]int, len(log)), rules.NewQuota(g.kind)
	for position, record := range log {
		g.byID[record.ID] = position
		g.quota.Add(record)
	}
}

// authorise returns a game if the caller may use it. Without a key, anyone may.
func (r *Referee) authorise(ctx context.Context, caller Caller, id rules.GameID) (*loadedGame, error) {
	g, err := r.gameByID(ctx, id)
	if err != nil {
		return nil, err
	}
	if !g.admits(caller) {
		return nil, rules.Errorf(rules.Forbidden, "this key belongs to another game")
	}
	return g, nil
}

// lock is authorise for a writer. The caller unlocks g.mu.
func (r *Referee) lock(ctx context.Context, caller Caller, id rules.GameID) (*loadedGame, error) {
	for {
		g, err := r.authorise(ctx, caller, id)
		if err != nil {
			return nil, err
		}
		g.mu.Lock()
		if !r.stillValid(caller) {
			g.mu.Unlock()
			return nil, errWrongKey
		}
		if !g.evicted {
			return g, nil
		}
		g.mu.Unlock()
	}
}

func (r *Referee) loadedGames() []*loadedGame {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.loaded))
}

// evictIdle drops games that nobody is watching from memory, beyond maxIdleGames of them.
func (r *Referee) evictIdle() {
	loaded := r.loadedGames()
	slices.SortFunc(loaded, func(a, b *loadedGame) int { return cmp.Compare(b.usedAt.Load(), a.usedAt.Load()) })
	idle := 0
	for _, g := range loaded {
		g.mu.Lock()
		if g.audience.isEmpty() && r.clock.Now()-g.usedAt.Load() > int64(idleAfter) {
			if idle++; idle > maxIdleGames {
				r.evict(g)
			}
		}
		g.mu.Unlock()
	}
}

// evictAll takes every game out of memory.
func (r *Referee) evictAll() {
	for _, g := range r.loadedGames() {
		g.mu.Lock()
		r.evict(g)
		g.mu.Unlock()
	}
}

// evict takes a game out of memory and ends its subscriptions. The caller holds g.mu.
func (r *Referee) evict(g *loadedGame) {
	if g.evicted {
		return
	}
	g.evicted = true
	g.audience.disconnect(func(Caller) bool { return true })
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.loaded, g.latest.Load().ID)
}
