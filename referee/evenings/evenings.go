// Package evenings keeps the games at an evening's tables as the evening plans them, and brings their results back to
// the evening's log.
package evenings

import (
	"context"
	"crypto/sha256"
	"errors"
	"log/slog"
	"reflect"
	"slices"
	"sync"
	"time"

	"campref/referee"
	"campref/rules"
	"campref/rules/breach"
	"campref/rules/breach/evening"
	"campref/store"
)

// ErrTable is the refusal to delete a single table, or to play it again.
var ErrTable = rules.Errorf(rules.Invalid, "this game is one table of several; do that to the whole of them").Because("table.hosted")

// Evenings follows every evening of a server.
type Evenings struct {
	referee *referee.Referee
	store   *store.Store
	log     *slog.Logger

	mu        sync.Mutex // held while tables are changed, and taken before any game's lock
	behind    sync.Map   // has the id of each evening whose tables may differ from its plans
	lastError referee.LastError
}

// Open begins to follow the evenings.
func Open(ctx context.Context, ref *referee.Referee, data *store.Store, log *slog.Logger) *Evenings {
	e := &Evenings{referee: ref, store: data, log: log}
	// Earlier releases could leave tables behind. A full disk puts this off until the next start.
	deleteOrphans := func(ctx context.Context) error {
		tables, err := data.OrphanedTables(ctx)
		if err == nil && len(tables) > 0 {
			err = data.DeleteGames(ctx, tables)
		}
		return err
	}
	if err := deleteOrphans(ctx); err != nil {
		log.Error("cannot remove the tables of deleted evenings", "error", err)
	}
	ref.OnRestore(deleteOrphans)
	ref.Listen(e.syncAfterWrite)
	ref.Guard(e.guardTable)
	ref.Every(time.Second, func(ctx context.Context) {
		for id := range e.behind.Range {
			e.syncTables(ctx, id.(rules.GameID))
		}
	})
	return e
}

// TableID is the same whenever it is worked out, so a table's game is never made twice.
func TableID(evening rules.GameID, plan evening.TablePlan) rules.GameID {
	return tableID(evening, plan.Key)
}

func tableID(evening rules.GameID, key string) rules.GameID {
	digest := sha256.Sum256([]byte(string(evening) + " " + key))
	return referee.GameIDFrom(digest[:])
}

// TableIDs lists the tables that a game plans, if it is an evening.
func TableIDs(id rules.GameID, state rules.State) (ids []rules.GameID) {
	if state, isEvening := state.(*evening.State); isEvening {
		for _, plan := range state.TablePlans() {
			ids = append(ids, TableID(id, plan))
		}
	}
	return ids
}

// Hold keeps every table from being made, changed or removed until release is called.
func (e *Evenings) Hold() (release func()) {
	e.mu.Lock()
	return e.mu.Unlock
}

// Delete removes any game but a table. An evening's tables go in the same transaction. Nothing is deleted if prepare fails.
func (e *Evenings) Delete(ctx context.Context, id rules.GameID, prepare func(context.Context) error) error {
	if game, err := e.store.Game(ctx, id); err == nil && game.Host != "" {
		return ErrTable
	}
	defer e.Hold()()
	tables, err := e.store.TablesOf(ctx, id)
	if err != nil {
		return err
	}
	return e.referee.Delete(ctx, append([]rules.GameID{id}, tables...), prepare)
}

// syncing marks the context of the writes that syncTables makes, which need no sync of their own.
type syncing struct{}

// syncAfterWrite brings the tables in line after a write to their evening, and the evening after a hand-over at a table
// or its end.
func (e *Evenings) syncAfterWrite(ctx context.Context, event referee.Event) {
	id, isEvening := event.ID, event.Setup.Kind == evening.Kind.Name
	switch {
	case ctx.Value(syncing{}) != nil:
		return
	case isEvening && event.Type == referee.Loaded:
		e.behind.Store(id, true) // a crash may have cut the last sync short
		return
	case isEvening && (event.Type == referee.Changed || event.Type == referee.Created && len(event.Log) > 0):
	case event.Host != "" && event.Type == referee.Changed && (event.State.Settled(e.referee.Now()) || slices.ContainsFunc(event.Records(), handsOver)):
		id = event.Host
	default:
		return
	}
	e.behind.Store(id, true)
	e.syncTables(ctx, id)
}

func handsOver(record rules.Record) bool { return record.Type == breach.TypeBot }

// syncTables makes an evening's tables what it plans, and collects their hand-overs and results. Each step is a write
// of its own and is skipped once it is done, so whatever a crash or a full disk cuts short is finished a second later.
func (e *Evenings) syncTables(ctx context.Context, id rules.GameID) {
	defer e.Hold()()
	if _, behind := e.behind.LoadAndDelete(id); !behind {
		return
	}
	ctx = context.WithValue(ctx, syncing{}, true)
	game, err := e.referee.Snapshot(ctx, referee.Caller{}, id)
	tables := TableIDs(id, game.State)
	if err != nil || len(tables) == 0 {
		return // an evening that cannot be read now is synced when it is next loaded
	}
	state := game.State.(*evening.State)
	failure := e.deleteTables(ctx, id, tables)
	for i, plan := range state.TablePlans() {
		table, err := e.syncTable(ctx, id, plan)
		if err == nil {
			err = e.collect(ctx, game, i+1, table)
		}
		failure = errors.Join(failure, err)
	}
	if failure != nil {
		e.behind.Store(id, true)
	}
	if e.lastError.Set(failure) {
		e.log.Error("cannot bring the tables up to date", "game", id, "error", failure)
	}
	e.referee.Publish(id)
}

// collect writes into an evening's log what has happened at one of its tables.
func (e *Evenings) collect(ctx context.Context, host referee.Snapshot, number int, table referee.Snapshot) error {
	state, played := host.State.(*evening.State), table.State.(*breach.State)
	drafts := state.HandOvers(number, played, table.Log)
	handedOver := len(drafts) > 0
	if result, has := state.Collect(number, played); has {
		drafts = append(drafts, result)
	}
	if err := e.submitOnce(ctx, host, drafts...); err != nil || !handedOver {
		return err
	}
	// The evening now plans the same hand-overs. They go to the table at once, or they could undo a later one.
	host, err := e.referee.Snapshot(ctx, referee.Caller{}, host.ID)
	if err != nil {
		return err
	}
	if plans := host.State.(*evening.State).TablePlans(); number <= len(plans) {
		_, err = e.syncTable(ctx, host.ID, plans[number-1])
	}
	return err
}

// syncTable returns a table's game, with the setup and the records that its evening plans.
func (e *Evenings) syncTable(ctx context.Context, host rules.GameID, plan evening.TablePlan) (referee.Snapshot, error) {
	id := TableID(host, plan)
	table, err := e.referee.Snapshot(ctx, referee.Caller{}, id)
	if errors.Is(err, referee.ErrNoGame) {
		game := e.referee.NewGame(plan.Setup)
		game.ID, game.SeriesID, game.Host = id, id, host
		if _, err = e.referee.Add(ctx, store.GameWithLog{Game: game}); err == nil {
			table, err = e.referee.Snapshot(ctx, referee.Caller{}, id)
		}
	}
	if plan.Setup.Seed = table.First.Seed; err == nil && !reflect.DeepEqual(table.First, plan.Setup) {
		err = e.referee.Edit(ctx, id, func(table referee.Snapshot, game *referee.Game) error {
			// A name that was given at the table itself may be in the way. The table then keeps the names that it has.
			if trial, err := table.Kind.Open(plan.Setup, table.Log); err == nil {
				game.First, game.Setup = plan.Setup, trial.State().Setup()
			}
			return nil
		})
	}
	if err == nil && !table.State.Settled(table.Now) {
		err = e.submitOnce(ctx, table, plan.Drafts...)
	}
	if err != nil {
		return table, err
	}
	return e.referee.Snapshot(ctx, referee.Caller{}, id)
}

// submitOnce writes, as the organiser, those of some records that a game does not have.
func (e *Evenings) submitOnce(ctx context.Context, game referee.Snapshot, drafts ...rules.Draft) error {
	missing := slices.DeleteFunc(slices.Clone(drafts), func(draft rules.Draft) bool {
		return slices.ContainsFunc(game.Log, func(record rules.Record) bool { return record.ID == draft.ID })
	})
	_, err := e.referee.Submit(ctx, referee.Caller{Station: rules.Organiser}, referee.Batch{Game: game.ID, Drafts: missing})
	return err
}

// deleteTables removes an evening's tables but those that are kept. The others are of an earlier draw, so nobody has
// played at them.
func (e *Evenings) deleteTables(ctx context.Context, host rules.GameID, kept []rules.GameID) error {
	tables, err := e.store.TablesOf(ctx, host)
	if tables = slices.DeleteFunc(tables, func(id rules.GameID) bool { return slices.Contains(kept, id) }); len(tables) == 0 {
		return err
	}
	return e.referee.Delete(ctx, tables, func(context.Context) error { return nil })
}
