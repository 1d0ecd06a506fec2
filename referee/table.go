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
	"campref/store"
)

// idleTables is how many games that nobody is watching stay in memory.
const idleTables = 3

// table is one game in memory.
type table struct {
	kind     rules.Kind
	stations []rules.Station
	// latest is what has been committed. Readers take it without waiting for a write.
	latest atomic.Pointer[committed]
	usedAt atomic.Int64

	mu      sync.Mutex // held by the one writer, from the check to the broadcast
	book    rules.Book
	log     []rules.Record
	byID    map[rules.RecordID]int // positions in log
	quota   rules.Quota
	feeds   map[string]*feed
	playing bool // its bots are at work
	retired bool // no longer the game's table: whoever holds it must ask again
}

// committed never changes; a write replaces it.
type committed struct {
	game  store.Game
	state rules.State
	cues  []rules.Move
}

// ErrNoGame is the refusal for a game that does not exist.
var ErrNoGame = rules.Errorf(rules.NotFound, "there is no such game").Because("game.missing")

// table returns a game, reading its log if it is not in memory. Games in memory do not wait for that.
func (r *Referee) table(ctx context.Context, id rules.GameID) (*table, error) {
	if t := r.inMemory(id); t != nil {
		return t, nil
	}
	r.opening.Lock()
	defer r.opening.Unlock()
	if r.background.Err() != nil {
		return nil, rules.Errorf(rules.Unavailable, "the server is stopping; try again shortly")
	}
	if t := r.inMemory(id); t != nil {
		return t, nil
	}
	t, err := r.load(ctx, id)
	if err != nil {
		return nil, err
	}
	t.usedAt.Store(r.clock.Now())
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tables[id] = t
	r.wakeBots(t)
	return t, nil
}

func (r *Referee) inMemory(id rules.GameID) *table {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.tables[id]
	if t != nil {
		t.usedAt.Store(r.clock.Now())
	}
	return t
}

func (r *Referee) load(ctx context.Context, id rules.GameID) (*table, error) {
	game, err := r.store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoGame
	}
	if err != nil {
		return nil, err
	}
	t := &table{feeds: map[string]*feed{}}
	if t.kind, err = rules.FindKind(r.kinds, game.Setup.Kind); err != nil {
		return nil, err
	}
	t.stations = t.kind.Stations(game.Setup)
	log, err := r.store.Records(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(t.replay(game.Setup, log), r.loadDevices(ctx, game.Crew)); err != nil {
		return nil, fmt.Errorf("open game %s: %w", id, err)
	}
	t.latest.Store(&committed{game: game, state: t.book.State()})
	return t, nil
}

// replay makes log the table's log.
func (t *table) replay(setup rules.Setup, log []rules.Record) (err error) {
	t.log = log
	t.byID, t.quota = make(map[rules.RecordID]int, len(log)), rules.Quota{}
	for position, record := range log {
		t.byID[record.ID] = position
		t.quota.Add(record.Sender)
	}
	t.book, err = t.kind.Open(setup, log)
	return err
}

// change replaces what readers see with an altered copy. The caller holds t.mu.
func (t *table) change(alter func(*committed)) {
	next := *t.latest.Load()
	alter(&next)
	t.latest.Store(&next)
}

// admit returns a game's table if the caller may use it. Without a key, anyone may.
func (r *Referee) admit(ctx context.Context, caller Caller, id rules.GameID) (*table, error) {
	t, err := r.table(ctx, id)
	if err != nil {
		return nil, err
	}
	if caller.Crew != "" && caller.Crew != t.latest.Load().game.Crew {
		return nil, rules.Errorf(rules.Forbidden, "this key belongs to another game")
	}
	return t, nil
}

// lock is admit for a writer. The caller unlocks t.mu.
func (r *Referee) lock(ctx context.Context, caller Caller, id rules.GameID) (*table, error) {
	for {
		t, err := r.admit(ctx, caller, id)
		if err != nil {
			return nil, err
		}
		t.mu.Lock()
		if !r.stillValid(caller) {
			t.mu.Unlock()
			return nil, errWrongKey
		}
		if !t.retired {
			return t, nil
		}
		t.mu.Unlock()
	}
}

func (r *Referee) openTables() []*table {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.tables))
}

// closeIdleTables keeps memory flat over a summer of games.
func (r *Referee) closeIdleTables() {
	tables := r.openTables()
	slices.SortFunc(tables, func(a, b *table) int { return cmp.Compare(b.usedAt.Load(), a.usedAt.Load()) })
	idle := 0
	for _, t := range tables {
		t.mu.Lock()
		if len(t.feeds) == 0 && !t.playing {
			if idle++; idle > idleTables {
				r.retire(t)
			}
		}
		t.mu.Unlock()
	}
}

// closeTables takes every game out of memory. None opens again until reopen is called.
func (r *Referee) closeTables() (reopen func()) {
	r.opening.Lock()
	for _, t := range r.openTables() {
		t.mu.Lock()
		r.retire(t)
		t.mu.Unlock()
	}
	return r.opening.Unlock
}

// retire takes a game out of memory and ends its subscriptions. The caller holds t.mu.
func (r *Referee) retire(t *table) {
	if t.retired {
		return
	}
	t.retired = true
	t.disconnect(func(Caller) bool { return true })
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.tables, t.latest.Load().game.ID)
}
