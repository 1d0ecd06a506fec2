// Package e2e tests that the files of earlier releases still open. The folders below it test the rest of the built
// program from outside: by its command line, its API and a real browser.
package e2e

import (
	"path/filepath"
	"strconv"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

// formats_test.go is never edited, so the names that it uses are defined here.
var (
	dataMust        = expect.NoError
	dataRead        = fixture.ReadFile
	dataRun         = fixture.Run
	settableClock   = pages.SettableClock
	openStationPage = pages.OpenStation
)

type stationPage pages.Station

func (s stationPage) WaitSaved() { pages.Station(s).WaitSaved() }

// inFormats runs a test on the numbered folders from first to last.
func inFormats(t *testing.T, first, last int, test func(*testing.T, keptFormat)) {
	t.Helper()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		number, err := strconv.Atoi(filepath.Base(f.dir))
		dataMust(t, err)
		if first <= number && number <= last {
			test(t, f)
		}
	})
}
