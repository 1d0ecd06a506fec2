package referee_test

import (
	"sync"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/store"
)

const (
	second int64 = 1000
	minute       = 60 * second
	hour         = 60 * minute
	day          = 24 * hour
	noon         = 1_700_000_000 * second
)

// laptop is a server whose clocks and power a test controls. Its server is nil while it is off.
type laptop struct {
	*server
	t              *testing.T
	dir, backupDir string

	mu              sync.Mutex
	wall, monotonic int64
	truth           int64 // the time on a stopwatch that nobody touches
}

func newLaptop(t *testing.T, backupDir string) *laptop {
	t.Helper()
	l := &laptop{t: t, dir: t.TempDir(), backupDir: backupDir, wall: noon, truth: noon}
	l.boot()
	t.Cleanup(l.cutPower)
	return l
}

func (l *laptop) boot() {
	l.t.Helper()
	l.monotonic = 0
	l.server = start(l.t, l.dir, l.backupDir, func() (wall, monotonic int64) {
		l.mu.Lock()
		defer l.mu.Unlock()
		return l.wall, l.monotonic
	})
}

// cutPower stops the server without what Close would save.
func (l *laptop) cutPower() {
	if l.server != nil {
		l.CutPower()
		must(l.t, l.Store().Close())
		l.server = nil
	}
}

func (l *laptop) move(truth, wall, monotonic int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.truth, l.wall, l.monotonic = l.truth+truth, l.wall+wall, l.monotonic+monotonic
}

func (l *laptop) run(millis int64)    { l.move(millis, millis, millis) }
func (l *laptop) sleep(millis int64)  { l.move(millis, millis, 0) }
func (l *laptop) shiftClock(by int64) { l.move(0, by, 0) }

func (l *laptop) create(setup rules.Setup) Game {
	l.t.Helper()
	game, err := l.app.Create(l.t.Context(), setup)
	must(l.t, err)
	return game
}

// write stores records as the organiser, and fails if one is refused.
func (l *laptop) write(game Game, records ...string) {
	l.t.Helper()
	results, err := l.Submit(l.t.Context(), organiser, batchOf(game, records...))
	must(l.t, err)
	for _, result := range results {
		if result.Error != nil {
			l.t.Fatal(result.Error)
		}
	}
}

func (l *laptop) look(game Game) Snapshot {
	l.t.Helper()
	snapshot, err := l.Snapshot(l.t.Context(), organiser, game.ID)
	must(l.t, err)
	return snapshot
}

func (l *laptop) standings(game Game) firewall.Standings {
	l.t.Helper()
	return l.look(game).State.Standings(rules.Organiser, l.Now()).(firewall.Standings)
}

func (l *laptop) keyOf(game Game, station rules.Station) Caller {
	l.t.Helper()
	keys, err := l.Keys(l.t.Context(), game)
	must(l.t, err)
	for _, key := range keys {
		if key.Station == station {
			return key
		}
	}
	return organiser
}

func (l *laptop) restoreLatest() {
	l.t.Helper()
	for _, backup := range l.app.Backups.List() {
		if backup.Reason == store.Automatic {
			file, _, err := l.app.Backups.OpenFile(backup.Name)
			must(l.t, err)
			_, err = l.app.Backups.Restore(l.t.Context(), file)
			must(l.t, err)
			must(l.t, file.Close())
			return
		}
	}
	l.t.Fatal("there is no routine backup")
}
