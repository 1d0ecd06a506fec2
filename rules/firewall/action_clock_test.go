package firewall_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// pausedGame has a pause of four minutes at 10:00, and ends at 20:32.
func pausedGame(t tester) *game {
	g := pair(t, `{}`)
	g.organise(600, "pause", "pause", ``)
	g.organise(840, "resume", "resume", ``)
	g.organise(1472, "end", "end", ``)
	return g
}

func (g *game) moveEnd(typed string) {
	g.t.Helper()
	moment, err := g.state().Clock.Parse(typed, at(3600))
	g.must(nil, err)
	g.do(3600, g.must(g.state().EndAt(moment))...)
}

func TestAnEndMovedBeforeAPauseAndBackAgainStillHonoursThePause(t *testing.T) {
	g := pausedGame(t)
	g.moveEnd("2:00")
	g.moveEnd("20:00")
	expect(t, "clock", g.clockText(), "ended, 20:00 of 0:00")
	expect(t, "end", g.state().Clock.End(), at(1440))
}

func TestAnEndMovedPastTheLengthLengthensTheGame(t *testing.T) {
	g := pair(t, `{"minutes":20}`)
	g.moveEnd("21:30")
	expect(t, "clock", g.clockText(), "ended, 21:30 of 22:00")

	g = pair(t, `{"minutes":20}`)
	g.organise(1300, "extra", "reopen", `"minutes":2`)
	g.moveEnd("+0:45")
	expect(t, "clock in extra time", g.clockText(), "ended, 22:45 of 23:00")
}

func TestAnEndBeforeTheStartOrBeforeExtraTimeIsRefused(t *testing.T) {
	g := pausedGame(t)
	expect(t, "before the start", reasonOf(g.state().EndAt(at(-30))), "time.endTooEarly")
	g.organise(1500, "extra", "reopen", `"minutes":0`)
	expect(t, "before extra time", reasonOf(g.state().EndAt(at(1400))), "time.endTooEarly")
}

func TestEachKindOfMomentHasItsName(t *testing.T) {
	clock := pausedGame(t).state().Clock
	for typed, second := range map[string]float64{"−0:30": -30, "9:59": 599, "10:00+1:30": 690, "10:01": 841, "+0:30": 1502} {
		moment, _ := clock.Parse(typed, at(3600))
		expect(t, typed, moment, at(second))
		expect(t, "its name", clock.Format(moment, 0), typed)
	}
	for typed, reason := range map[string]string{
		"noon": "time.malformed", "-0:30+0:10": "time.malformed", "10:00+": "time.malformed",
		"5:00+0:10": "time.noStop", "10:00+4:30": "time.noStop", "59:00": "time.future", "+59:00": "time.future",
		"-0:30": "", "10:00 + 1:30,5": "", "20:32+0:10": "",
	} {
		expect(t, typed, reasonOf(clock.Parse(typed, at(3600))), reason)
	}
}

func TestAnyMomentOfAnyClockIsReadBackFromItsName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, second := pair(t, fmt.Sprintf(`{"minutes":%d}`, rapid.IntRange(0, 3).Draw(t, "minutes"))), 0.0
		for i := range rapid.IntRange(0, 8).Draw(t, "records") {
			second += float64(rapid.IntRange(1, 400).Draw(t, "eighths")) / 8
			kind, fields := rapid.SampledFrom([]string{"pause", "resume", "end", "reopen"}).Draw(t, "type"), ``
			if kind == "reopen" {
				fields = `"minutes":1`
			}
			g.organise(second, fmt.Sprint("r", i), kind, fields)
		}
		clock, moment := g.state().Clock, at(float64(rapid.IntRange(-80, 4000).Draw(t, "moment"))/8)
		read, err := clock.Parse(clock.Format(moment, 3), at(3600))
		g.must(nil, err)
		expect(t, clock.Format(moment, 3), read, moment)
	})
}

func TestALateResumeCanBeMovedIntoItsPauseButNotBeforeIt(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(600, "pause", "pause", ``)
	g.organise(840, "resume", "resume", ``)
	move := func(second float64) ([]rules.Draft, error) {
		var changes firewall.Fields
		changes.NewAt = rules.Some(at(second))
		return g.state().Correct(g.state().Entry("resume"), changes, at(900))
	}
	expect(t, "before its pause", reasonOf(move(590)), "time.outOfTurn")
	g.do(900, g.must(move(660))...)
	expect(t, "clock", g.clockText(), "running, 14:00 of 0:00")
}

func TestTheClockCanBeRunFromPlayThatCameWhileItStood(t *testing.T) {
	for name, test := range map[string]struct {
		clock map[float64]string
		want  string
	}{
		"never started": {nil, "running, 3:20 of 0:00"},
		"started late":  {map[float64]string{150: "start"}, "running, 3:20 of 0:00"},
		"resumed late":  {map[float64]string{0: "start", 60: "pause", 200: "resume"}, "running, 4:20 of 0:00"},
		"not resumed":   {map[float64]string{0: "start", 60: "pause"}, "running, 4:20 of 0:00"},
	} {
		g := newGame(t, `{}`)
		for second, kind := range test.clock {
			g.organise(second, kind, kind, ``)
		}
		g.card(100, "a", foxes, "red", 1)
		g.do(300, g.state().RunClockFrom(g.state().Entry("a")))
		expect(t, name, g.clockText()+g.notices(firewall.ClockStopped), test.want)
	}
}

func TestCountsBeforeALateEndSuggestMovingItBack(t *testing.T) {
	g := pair(t, `{}`)
	g.count(10, "stale", owls, 0)
	g.card(20, "a", owls, "red", 1)
	g.count(610, "first", foxes, 0)
	g.organise(700, "end", "end", ``)
	expect(t, "suggestion", g.state().CountedBeforeEnd(at(800)), rules.Some(at(610)))
	g.count(620, "second", owls, 1)
	expect(t, "result", g.result(), "provisional")
	g.do(800, g.must(g.state().EndAt(at(610)))...)
	expect(t, "result afterwards", g.result(), "settled")
	expect(t, "suggestion afterwards", g.state().CountedBeforeEnd(at(800)).Set, false)
}
