package referee_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"testing"
	"time"

	"campref/app"
	"campref/internal/camptime"
	"campref/referee"
	"campref/rules"
	"campref/rules/breach"
	"campref/rules/breach/evening"
	"campref/rules/camp"
	"campref/rules/firewall"
	"campref/store"
)

var (
	organiser = Caller{Station: rules.Organiser}
	twoTeams  = rules.Setup{Kind: "firewall", Teams: []string{"Foxes", "Owls"}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The names that the tests use most.
type (
	Game     = referee.Game
	Caller   = referee.Caller
	Batch    = referee.Batch
	Report   = referee.Report
	Snapshot = referee.Snapshot
)

var kinds = []rules.Kind{firewall.Kind, camp.Kind, breach.Kind, evening.Kind}

// server is the referee with the packages above it.
type server struct {
	*referee.Referee
	app *app.App
}

func start(t *testing.T, dir, backupDir string, clock camptime.Source) *server {
	t.Helper()
	data, err := store.Open(t.Context(), dir, store.BackupDir(backupDir))
	must(t, err)
	parts, err := app.Open(t.Context(), referee.Config{Store: data, Kinds: kinds, Time: clock, Log: slog.New(slog.DiscardHandler)}, backupDir)
	must(t, err)
	return &server{parts.Referee, parts}
}

func open(t *testing.T, dir string) *server {
	t.Helper()
	r := start(t, dir, "", camptime.System())
	t.Cleanup(func() {
		r.app.Close()
		must(t, r.Store().Close())
	})
	return r
}

// Snapshot returns a game as a page gets it.
func (s *server) Snapshot(ctx context.Context, caller Caller, id rules.GameID) (Snapshot, error) {
	game, err := s.Referee.Snapshot(ctx, caller, id)
	if err != nil {
		return game, err
	}
	return s.app.Describe(game), nil
}

func batchOf(game Game, records ...string) Batch {
	batch := Batch{Game: game.ID}
	for _, record := range records {
		batch.Records = append(batch.Records, json.RawMessage(record))
	}
	return batch
}

// onDisk reads a log past the referee, so that it wakes nothing.
func onDisk(t *testing.T, r *server, game Game) []rules.Record {
	t.Helper()
	log, err := r.Store().Records(t.Context(), game.ID)
	must(t, err)
	return log
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
