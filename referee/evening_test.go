package referee_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"campref/referee"
	"campref/referee/evenings"
	"campref/rules"
	"campref/rules/breach"
	"campref/rules/breach/evening"
	"campref/store"
)

const twoTables = `{"id":"draw","type":"draw","tables":[[{"team":1,"number":1},{"team":2,"number":1}],[{"team":1,"number":2},{"team":2,"number":2}]]}`

type hosted struct {
	t    *testing.T
	r    *server
	host Game
}

func drawnEvening(t *testing.T, r *server) hosted {
	t.Helper()
	host, err := r.app.Create(t.Context(), rules.Setup{Kind: "evening", Teams: []string{"Foxes", "Owls"}, Settings: []byte(`{"rounds":2}`)})
	must(t, err)
	h := hosted{t, r, host}
	h.write(twoTables)
	return h
}

func (h hosted) write(records ...string) {
	h.t.Helper()
	results, err := h.r.Submit(h.t.Context(), organiser, batchOf(h.host, records...))
	must(h.t, err)
	for _, result := range results {
		if result.Error != nil {
			h.t.Fatal(result.Error)
		}
	}
}

func (h hosted) snapshot(id rules.GameID) Snapshot {
	h.t.Helper()
	snapshot, err := h.r.Snapshot(h.t.Context(), organiser, id)
	must(h.t, err)
	return snapshot
}

func (h hosted) table(number int) Snapshot {
	h.t.Helper()
	return h.snapshot(h.snapshot(h.host.ID).State.(*evening.State).Games[number-1].ID)
}

// tables gives each table's stage and seats, with a star on a bot's.
func (h hosted) tables() (shown string) {
	for _, table := range h.snapshot(h.host.ID).State.(*evening.State).Games {
		if table.State == nil {
			return "not open"
		}
		view := table.State.PublicView(rules.ViewContext{})
		shown += "; " + string(view.State)
		for _, seat := range view.Seats {
			shown += " " + seat.Name + map[bool]string{true: "*"}[seat.Bot]
		}
	}
	return shown[2:]
}

func (h hosted) expectTables(want string) {
	h.t.Helper()
	if got := h.tables(); got != want {
		h.t.Errorf("the tables: got %q, want %q", got, want)
	}
}

func (h hosted) firstKey() string {
	keys, err := h.r.Keys(h.t.Context(), h.table(1).Game)
	must(h.t, err)
	return keys[0].Secret
}

// finish plays a table to its end by a write path, always with the last of the legal moves.
func (h hosted) finish(number int, submit func(Batch) error) {
	for table := h.table(number); table.State.Stage(0) != rules.Ended; table = h.table(number) {
		state := table.State.(*breach.State)
		moves := state.SeatView(state.PublicView(table.ViewContext).ToMove, table.ViewContext).Moves
		move := breach.Fields{Move: moves[len(moves)-1]}.Draft()
		move.ID = rules.RecordID(referee.NewSecret())
		must(h.t, submit(Batch{Game: table.ID, Drafts: []rules.Draft{move}}))
	}
}

func (h hosted) submit(batch Batch) error {
	_, err := h.r.Submit(h.t.Context(), organiser, batch)
	return err
}

func (h hosted) awaited() int { return len(h.snapshot(h.host.ID).State.(*evening.State).Awaited()) }

func TestTablesFollowTheirEveningAndKeepTheirKeysThroughASwap(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	h.expectTables("paused Foxes 1 Owls 1; paused Foxes 2 Owls 2")
	key := h.firstKey()
	h.write(`{"id":"1","type":"absent","table":1,"seat":1}`, `{"id":"2","type":"swap","table":1,"seat":1,"withTable":2,"withSeat":2}`)
	must(t, h.r.ChangeSettings(t.Context(), h.host.ID, []byte(`{"rounds":7}`)))
	h.write(`{"id":"3","type":"rename","team":2,"name":"Bats"}`, `{"id":"4","type":"start"}`)
	h.expectTables("running Bats 2 Bats 1; running Foxes 2 Foxes 1*")
	if rounds := h.table(1).State.(*breach.State).PublicView(rules.ViewContext{}).Rounds; h.firstKey() != key || rounds != 7 {
		t.Errorf("table 1 has %d rounds and the key %s, want 7 and %s", rounds, h.firstKey(), key)
	}

	// A table that is paused by itself stays so until the evening says otherwise.
	_, err := h.r.Submit(t.Context(), organiser, batchOf(h.table(1).Game, `{"id":"own","type":"pause"}`))
	must(t, err)
	h.write(`{"id":"5","type":"present","table":2,"seat":2}`)
	h.expectTables("paused Bats 2 Bats 1; running Foxes 2 Foxes 1")
	h.write(`{"id":"6","type":"end"}`)
	h.expectTables("ended Bats 2 Bats 1; ended Foxes 2 Foxes 1")
	if h.awaited() != 2 || h.r.app.Projector.Current() != h.host.ID {
		t.Errorf("%d tables that never played lack a result, and the projector shows %s; want 2 and the evening", h.awaited(), h.r.app.Projector.Current())
	}
}

// A release that worked these out differently would replace the games of a stored evening, or pause them again.
func TestATablesGameAndRecordsHaveTheIDsThatAreStored(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	h.write(`{"id":"1","type":"start"}`)
	plan := h.snapshot(h.host.ID).State.(*evening.State).TablePlans()[1]
	// The first five bytes of SHA-256("m4tq7c2a 0 2"), in Crockford's base 32.
	if got := fmt.Sprintln(evenings.TableID("m4tq7c2a", plan), plan.Drafts[0].ID, plan.Drafts[1].ID); got != "e5y3kdr5 evening-0-0 evening-1-1\n" {
		t.Errorf("got %s", got)
	}
}

func TestANewDrawReplacesTheTablesAndTheirKeys(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	key := h.firstKey()
	h.write(`{"id":"again","type":"draw","tables":[[{"team":2,"number":2},{"team":2,"number":1},{"team":1,"number":2}]]}`)
	h.expectTables("paused Owls 2 Owls 1 Foxes 2")
	games, err := h.r.Games(t.Context())
	must(t, err)
	if _, err := h.r.Identify(t.Context(), key); len(games) != 2 || err == nil {
		t.Errorf("%d games are left, and the old key gives %v", len(games), err)
	}
}

func TestWhatAStopCutShortIsFinishedAfterTheRestart(t *testing.T) {
	dir := t.TempDir()
	var host Game
	t.Run("before", func(t *testing.T) {
		h := drawnEvening(t, open(t, dir))
		h.write(`{"id":"1","type":"start"}`)
		alone := func(batch Batch) error { return h.r.SubmitUnheard(t.Context(), organiser, batch) }
		h.finish(1, alone)
		must(t, alone(batchOf(h.host, `{"id":"2","type":"pause"}`)))
		if host = h.host; h.awaited() != 2 {
			t.Fatal("the result was collected before the stop")
		}
	})
	h := hosted{t, open(t, dir), host}
	eventually(t, "the result is collected and the other table paused", func() bool {
		return h.awaited() == 1 && h.tables() == "ended Foxes 1 Owls 1; paused Foxes 2 Owls 2"
	})
}

func TestAnEveningIsDeletedAndRecoveredWithItsTablesAndExportedWithItsResults(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	h.write(`{"id":"1","type":"start"}`)
	h.finish(2, h.submit)
	key, table := h.firstKey(), h.table(1).ID
	_, againErr := h.r.app.PlayAgain(t.Context(), table, "Again", nil)
	if err := h.r.app.Delete(t.Context(), table); !errors.Is(err, evenings.ErrTable) || !errors.Is(againErr, evenings.ErrTable) {
		t.Errorf("deleting one table gave %v, and playing it again %v", err, againErr)
	}
	file, err := h.r.app.Export(t.Context(), h.host.ID)
	must(t, err)
	standings := fmt.Sprint(h.snapshot(h.host.ID).State.Standings(rules.Public, 0))

	must(t, h.r.app.Delete(t.Context(), h.host.ID))
	if games, _ := h.r.Games(t.Context()); len(games) != 0 {
		t.Fatalf("%d games are left", len(games))
	}
	backups := h.r.app.Backups.List()
	_, err = h.r.app.Backups.Recover(t.Context(), backups[slices.IndexFunc(backups, func(backup store.Backup) bool { return backup.Game == h.host.ID })].Name)
	must(t, err)
	h.expectTables("running Foxes 1 Owls 1; ended Foxes 2 Owls 2")
	if h.firstKey() != key {
		t.Error("a recovered table has another key")
	}

	h.host, err = h.r.app.Import(t.Context(), file)
	must(t, err)
	if got := fmt.Sprint(h.snapshot(h.host.ID).State.Standings(rules.Public, 0)); got != standings || h.awaited() != 1 {
		t.Errorf("the import has %s, want %s", got, standings)
	}
	h.expectTables("running Foxes 1 Owls 1; ended Foxes 2 Owls 2")
}

func TestTablesThatFinishTogetherAllReportWhileTheEveningIsWrittenTo(t *testing.T) {
	r := open(t, t.TempDir())
	host, err := r.app.Create(t.Context(), rules.Setup{
		Kind: "evening", Teams: []string{"Class"}, Members: [][]string{slices.Repeat([]string{"Anna"}, 24)}, Settings: []byte(`{"rounds":2}`),
	})
	must(t, err)
	h := hosted{t, r, host}
	h.write(`{"id":"draw","type":"draw"}`, `{"id":"start","type":"start"}`)
	t.Run("play", func(t *testing.T) {
		for table := 1; table <= 6; table++ {
			t.Run(fmt.Sprint(table), func(t *testing.T) {
				t.Parallel()
				h := hosted{t, r, host}
				h.write(fmt.Sprintf(`{"id":"swap%d","type":"swap","table":%[1]d,"seat":1,"withTable":%d,"withSeat":2}`, table, table%6+1))
				r.EvictAll()
				h.finish(table, h.submit)
			})
		}
	})
	if !h.snapshot(host.ID).State.Settled(r.Now()) {
		t.Errorf("%d tables have no result", h.awaited())
	}
}
