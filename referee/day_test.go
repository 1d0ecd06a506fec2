package referee_test

import (
	"bytes"
	"testing"
	"time"

	"campref/rules"
	"campref/rules/firewall"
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

	file, err := l.app.Export(t.Context(), game.ID)
	must(t, err)
	imported, err := l.app.Import(t.Context(), file)
	must(t, err)
	l.expectDay(imported, "2027-09-01 12:00:00", "2027-07-14", true)
	if _, err = l.app.Import(t.Context(), bytes.Replace(file, []byte("2027-07-14"), []byte("2027-14-07"), 1)); rules.CodeOf(err) != rules.Invalid {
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

func (l *laptop) expectLocal(at rules.Stamp, want string) {
	l.t.Helper()
	if got := l.LocalTime(at).Format(time.DateTime); got != want {
		l.t.Errorf("the organiser's time is %s, want %s", got, want)
	}
}

func (l *laptop) setLocal(calendar string) {
	l.t.Helper()
	local, err := time.Parse(time.DateTime, calendar)
	must(l.t, err)
	must(l.t, l.SetLocalTime(l.t.Context(), local))
}

func TestNightThatAPiLosesMovesNoEarlierDate(t *testing.T) {
	for _, phoneKeptCounting := range []bool{false, true} {
		l := newLaptop(t, "")
		game := l.create(twoTeams)
		p := newPhone(l, game, firewall.Base(1), 0)
		p.sync()
		evening := l.Now()
		l.run(hour)
		l.setLocal("2031-07-13 21:00:00")
		l.Save(t.Context())
		l.cutPower()
		l.move(10*hour, 0, 0)
		l.boot()
		l.expectLocal(evening, "2031-07-13 20:00:00")

		l.setLocal("2031-07-14 07:00:00")
		if phoneKeptCounting {
			p.sync()
			l.expectStep(0, 0)
		}
		l.run(minute)
		l.expectLocal(evening, "2031-07-13 20:00:00")
		l.expectLocal(l.Now(), "2031-07-14 07:01:00")
	}
}

func TestMistakenEndLeavesNoDateBehind(t *testing.T) {
	const (
		slip    = `{"id":"slip","type":"end"}`
		undo    = `{"id":"undo","type":"void","record":"slip"}`
		reopen  = `{"id":"reopen","type":"reopen","minutes":5}`
		realEnd = `{"id":"real","type":"end"}`
	)
	for name, test := range map[string]struct {
		setup rules.Setup
		first []string
		later [][]string // batches
	}{
		"a camp is reopened and ended":       {campOfTwo, []string{slip}, [][]string{{undo}, {realEnd}}},
		"a camp gets both in one batch":      {campOfTwo, []string{slip}, [][]string{{undo, realEnd}}},
		"a camp's first end is voided last":  {campOfTwo, []string{slip}, [][]string{{realEnd}, {undo}}},
		"a game is reopened":                 {twoTeams, []string{startRecord, slip}, [][]string{{reopen}, {realEnd}}},
		"a game without a start is reopened": {twoTeams, []string{slip}, [][]string{{reopen}, {realEnd}}},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLaptop(t, "")
			game := l.create(test.setup)
			l.write(game, test.first...)
			l.expectDay(game, "2027-01-01 10:00:00", "2027-01-01", true)
			l.run(11 * day)
			for _, batch := range test.later {
				l.write(game, batch...)
				l.run(minute)
			}
			l.expectDay(game, "2027-01-12 11:00:00", "2027-01-12", true)
		})
	}
}

func TestExtraTimePastMidnightKeepsTheDayOfTheStart(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, startRecord, endRecord)
	l.expectDay(game, "2027-07-13 23:50:00", "2027-07-13", true)
	l.run(20 * minute)
	l.write(game, `{"id":"extra","type":"reopen","minutes":5}`)
	l.expectDay(game, "2027-07-14 00:10:00", "2027-07-13", true)
}
