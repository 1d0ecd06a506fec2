package referee

import (
	"bytes"
	"testing"
	"time"

	"campref/rules"
)

// expectDay shows the referee a calendar, which has nothing to do with camp time's date.
func (l *laptop) expectDay(game Game, calendar, want string, wantStored bool) {
	l.t.Helper()
	local, err := time.Parse(time.DateTime, calendar)
	must(l.t, err)
	got, stored, err := l.RecordDay(l.t.Context(), game.ID, local)
	must(l.t, err)
	if got != want || stored != wantStored {
		l.t.Errorf("at %s the day is %s (stored: %t), want %s (%t)", calendar, got, stored, want, wantStored)
	}
}

func TestDayOfPlayIsThatOfTheStartAndOutlivesRestartsAndExports(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.expectDay(game, "2027-07-13 20:00:00", "2027-07-13", false)
	l.write(game, startRecord)
	l.run(30 * minute)
	l.write(game, endRecord)
	l.expectDay(game, "2027-07-15 00:10:00", "2027-07-14", true)
	l.write(game, `{"id":"final","type":"final"}`)
	l.restart()
	l.expectDay(game, "2027-07-20 12:00:00", "2027-07-14", true)

	file, err := l.Export(t.Context(), game.ID)
	must(t, err)
	imported, err := l.Import(t.Context(), file)
	must(t, err)
	l.expectDay(imported, "2027-09-01 12:00:00", "2027-07-14", true)
	if _, err = l.Import(t.Context(), bytes.Replace(file, []byte("2027-07-14"), []byte("2027-14-07"), 1)); rules.CodeOf(err) != rules.Invalid {
		t.Errorf("an export with an impossible day gets %v", err)
	}
}

func TestStartThatIsTakenBackTakesItsDayWithIt(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, startRecord)
	l.expectDay(game, "2027-07-13 20:00:00", "2027-07-13", true)
	l.write(game, `{"id":"slip","type":"void","record":"start"}`)
	l.write(game, `{"id":"real","type":"start"}`)
	l.expectDay(game, "2027-07-14 10:00:00", "2027-07-14", true)
}
