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

	"campref/cmd/campref/wiring"
	"campref/e2e/rig"
	"campref/handlers"
	"campref/internal/camptime"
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
		// A test's context ends before its cleanups, which close the server.
		server, err := wiring.Open(context.WithoutCancel(t.Context()), wiring.Options{
			DataDir: settings.DataDir, OrganiserKey: settings.OrganiserKey, URL: settings.URL,
			Time: clock.source(), Log: slog.New(slog.NewTextHandler(settings.Console, nil)),
		})
		if err != nil {
			t.Fatal(err)
		}
		return handlers.New(server.Config), func() {
			if err := server.Close(); err != nil {
				t.Error(err)
			}
		}
	})
}
