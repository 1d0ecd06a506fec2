package referee

import (
	"encoding/json"
	"log/slog"
	"testing"
	"time"

	"campref/internal/camptime"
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

func open(t *testing.T, dir string) *Referee {
	t.Helper()
	data, err := store.Open(t.Context(), dir)
	must(t, err)
	r, err := Open(t.Context(), Config{
		Store: data, Kinds: []rules.Kind{firewall.Kind, camp.Kind, breach.Kind, evening.Kind}, Time: camptime.System(), Log: slog.New(slog.DiscardHandler),
	})
	must(t, err)
	t.Cleanup(func() {
		r.Close()
		must(t, data.Close())
	})
	return r
}

func batchOf(game Game, records ...string) Batch {
	batch := Batch{Game: game.ID}
	for _, record := range records {
		batch.Records = append(batch.Records, json.RawMessage(record))
	}
	return batch
}

// onDisk reads a log past the referee, so that it wakes nothing.
func onDisk(t *testing.T, r *Referee, game Game) []rules.Record {
	t.Helper()
	log, err := r.store.Records(t.Context(), game.ID)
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
