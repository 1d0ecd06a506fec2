// Package inprocess puts campref together inside a test, with real SQLite: for tests that need no built program,
// and for those that need a clock that they can move.
package inprocess

import (
	"context"
	"log/slog"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"campref/app"
	"campref/e2e/rig"
	"campref/handlers"
	"campref/internal/camptime"
	"campref/referee"
	"campref/rules"
	"campref/store"
	"campref/views"
	"campref/views/breach"
	"campref/views/breach/evening"
	"campref/views/camp"
	"campref/views/firewall"
)

// Clock is this machine's, and as far ahead as it has been advanced.
type Clock struct{ ahead atomic.Int64 }

// Advance lets time pass at once.
func (c *Clock) Advance(by time.Duration) { c.ahead.Add(by.Milliseconds()) }

func (c *Clock) source() camptime.Source {
	system := camptime.System()
	return func() (wall, monotonic int64) {
		wall, monotonic = system()
		ahead := c.ahead.Load()
		return wall + ahead, monotonic + ahead
	}
}

// Server makes [rig.Start] serve in the test's own process, on a clock.
func Server(clock *Clock) rig.ServerOption {
	return rig.InProcess(func(t testing.TB, settings rig.Settings) (http.Handler, func()) {
		t.Helper()
		return open(t, settings, clock.source())
	})
}

func open(t testing.TB, settings rig.Settings, source camptime.Source) (routes http.Handler, shutDown func()) {
	t.Helper()
	games := []views.Pages{firewall.Pages, breach.Pages, evening.Pages, camp.Pages}
	var kinds []rules.Kind
	for _, game := range games {
		kinds = append(kinds, game.Kind)
	}
	// A test's context ends before its cleanups, which close these.
	ctx, log := context.WithoutCancel(t.Context()), slog.New(slog.NewTextHandler(settings.Console, nil))
	data, err := store.Open(ctx, settings.DataDir, "")
	if err != nil {
		t.Fatal(err)
	}
	parts, err := app.Open(ctx, referee.Config{Store: data, Kinds: kinds, Time: source, Log: log, OrganiserKey: settings.OrganiserKey}, "")
	if err != nil {
		t.Fatal(err)
	}
	links := &handlers.Links{Referee: parts.Referee, Fixed: settings.URL}
	return handlers.New(handlers.Config{App: parts, Games: games, Links: links, Log: log, Data: settings.DataDir}), func() {
		parts.Close()
		if err := data.Close(); err != nil {
			t.Error(err)
		}
	}
}
