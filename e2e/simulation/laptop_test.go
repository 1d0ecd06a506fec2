package simulation_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"campref/cmd/campref/wiring"
	"campref/handlers"
)

const (
	organiserKey    = "the-key-of-the-organiser"
	organiserCookie = "organiser-http=" + organiserKey
)

// laptop is the real server with its database, on a clock that moves only when it is told to.
type laptop struct {
	http.Handler
	// origin is the address in its links.
	origin string
	clock  atomic.Int64
	// restores counts the backups that have been restored.
	restores int
	config   handlers.Config
	stop     func() error
}

func startLaptop(t *testing.T, origin string, now moment) *laptop {
	l := &laptop{}
	l.clock.Store(int64(now))
	folder, err := os.MkdirTemp("", "campref-simulation-") //nolint:usetesting // shrinking plays many games in one test
	must(t, err)
	server, err := wiring.Open(context.WithoutCancel(t.Context()), wiring.Options{
		DataDir: folder, OrganiserKey: organiserKey, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
		Time: func() (wall, monotonic int64) { return l.clock.Load(), l.clock.Load() },
	})
	must(t, err)
	l.config = server.Config
	l.moveTo(origin)
	l.stop = func() error { return errors.Join(server.Close(), os.RemoveAll(folder)) }
	return l
}

func (l *laptop) moveTo(origin string) {
	l.config.Links = &handlers.Links{Referee: l.config.Referee, Fixed: origin}
	l.origin, l.Handler = origin, handlers.New(l.config)
}

// request is what a page asks of the server.
type request struct {
	URL     string            `json:"url"`
	Method  string            `json:"method"`
	Headers map[string]string `json:"headers"`
	Body    string            `json:"body"`
}

func (l *laptop) answer(r request) *httptest.ResponseRecorder {
	if strings.HasPrefix(r.URL, "/") {
		r.URL = l.origin + r.URL
	}
	address, _, _ := strings.Cut(r.URL, "#")
	asked, answer := httptest.NewRequest(r.Method, address, strings.NewReader(r.Body)), httptest.NewRecorder()
	for name, value := range r.Headers {
		asked.Header.Set(name, value)
	}
	l.ServeHTTP(answer, asked)
	return answer
}
