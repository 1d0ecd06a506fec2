package referee

import (
	"context"
	"crypto/sha256"
	"errors"
	"reflect"
	"slices"
	"strings"

	"campref/rules"
)

// errTable is the refusal to do to one table what only its host can have done.
var errTable = rules.Errorf(rules.Invalid, "this game is one table of several; do that to the whole of them").Because("table.hosted")

// tableID is the same whenever it is worked out, so a table's game is never made twice.
func tableID(host rules.GameID, plan rules.TablePlan) rules.GameID {
	digest := sha256.Sum256([]byte(string(host) + " " + plan.Key))
	return rules.GameID(strings.ToLower(keyEncoding.EncodeToString(digest[:5])))
}

// tablesOf lists the ids of the tables that a state plans, if it is a host's.
func tablesOf(id rules.GameID, state rules.State) (ids []rules.GameID) {
	if host, hosts := state.(rules.Host); hosts {
		for _, plan := range host.TablePlans() {
			ids = append(ids, tableID(id, plan))
		}
	}
	return ids
}

// hostedTables returns a host's tables as they stand. It reads nothing from the disk, because they stay in memory
// for as long as their host does.
func (r *Referee) hostedTables(host *loadedGame, ids []rules.GameID, now rules.Stamp) (tables []rules.HostedTable) {
	for _, id := range ids {
		table := rules.HostedTable{ID: id}
		if g := r.loadedByID(id); g != nil {
			table.State = g.latest.Load().State
		} else {
			host.tablesBehind.Store(true)
		}
		joined := map[rules.Station]bool{}
		for _, device := range r.devices.of(id, now) {
			if device.InContact {
				joined[device.Station] = true
			}
		}
		table.Joined = len(joined)
		tables = append(tables, table)
	}
	return tables
}

// followWrite brings the tables in line after a write to their host, and the host after the end of a table.
func (r *Referee) followWrite(ctx context.Context, id rules.GameID) {
	g := r.loadedByID(id)
	if g == nil {
		return
	}
	ctx = context.WithoutCancel(ctx)
	if latest := g.latest.Load(); latest.Game.Host != "" && latest.State.Settled(r.Now()) {
		// A host that cannot be read now collects the result when it next is.
		if g, _ = r.gameByID(ctx, latest.Game.Host); g == nil {
			return
		}
	}
	if latest := g.latest.Load(); len(tablesOf(latest.ID, latest.State)) > 0 {
		g.tablesBehind.Store(true)
		r.followHost(ctx, g)
	}
}

// followHost makes a host's tables what it plans, and collects their results. Each step is a write of its own and
// is skipped once it is done, so whatever a crash or a full disk cuts short is finished at a later tick.
func (r *Referee) followHost(ctx context.Context, g *loadedGame) {
	r.following.Lock()
	defer r.following.Unlock()
	behind, latest := g.tablesBehind.Swap(false), g.latest.Load()
	host, hosts := latest.State.(rules.Host)
	if !behind || !hosts || r.loadedByID(latest.Game.ID) != g {
		return
	}
	failure := r.deleteTables(ctx, latest.Game.ID, tablesOf(latest.ID, latest.State))
	for i, plan := range host.TablePlans() {
		table, err := r.followPlan(ctx, latest.Game.ID, plan)
		if err == nil {
			if result, has := host.Collect(i+1, table.latest.Load().State); has {
				err = r.submitOnce(ctx, latest.Game.ID, result)
			}
		}
		failure = errors.Join(failure, err)
	}
	if failure != nil {
		g.tablesBehind.Store(true)
	}
	if r.followError.Set(failure) {
		r.log.Error("cannot bring the tables up to date", "game", latest.Game.ID, "error", failure)
	}
	r.republish(g)
}

// followPlan returns a table's game, with the setup and the records that its host plans.
func (r *Referee) followPlan(ctx context.Context, host rules.GameID, plan rules.TablePlan) (*loadedGame, error) {
	id := tableID(host, plan)
	g, err := r.gameByID(ctx, id)
	if errors.Is(err, ErrNoGame) {
		game := r.newGame(plan.Setup)
		game.ID, game.SeriesID, game.Host = id, id, host
		if _, err = r.add(ctx, game); err == nil {
			g, err = r.gameByID(ctx, id)
		}
	}
	if err != nil {
		return nil, err
	}
	first := g.latest.Load().Game.First
	if plan.Setup.Seed = first.Seed; !reflect.DeepEqual(first, plan.Setup) {
		err = r.edit(ctx, id, func(g *loadedGame, game *Game) error {
			// A name that was given at the table itself may be in the way. The table then keeps the names that it has.
			if trial, err := g.kind.Open(plan.Setup, g.log); err == nil {
				game.First, game.Setup = plan.Setup, trial.State().Setup()
			}
			return nil
		})
	}
	if err == nil && !g.latest.Load().State.Settled(r.Now()) {
		err = r.submitOnce(ctx, id, plan.Drafts...)
	}
	return g, err
}

// submitOnce writes, as the organiser, those of some records that a game does not have.
func (r *Referee) submitOnce(ctx context.Context, id rules.GameID, drafts ...rules.Draft) error {
	batch := Batch{Game: id}
	for _, draft := range drafts {
		if has, err := r.HasRecord(ctx, id, draft.ID); err != nil {
			return err
		} else if !has {
			batch.Drafts = append(batch.Drafts, draft)
		}
	}
	_, err := r.submit(ctx, Caller{Station: rules.Organiser}, batch)
	return err
}

// deleteTables removes a host's tables but those that are kept. They are of an earlier draw, so nobody has played at
// them.
func (r *Referee) deleteTables(ctx context.Context, host rules.GameID, kept []rules.GameID) error {
	tables, err := r.store.TablesOf(ctx, host)
	for _, table := range tables {
		if err == nil && !slices.Contains(kept, table) {
			err = r.remove(ctx, table, nil)
		}
	}
	return err
}
