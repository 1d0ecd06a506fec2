package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func expectClock(g *game, second float64, stage rules.Stage, reading string) {
	g.t.Helper()
	g.viewContext.Now = at(second)
	standings := g.standings(rules.Public)
	expect(g.t, "state", standings.State, stage)
	expect(g.t, "clock", standings.Clock.String(), reading)
}

func TestClockRunsOnlyBetweenStartPausesAndEnd(t *testing.T) {
	g := newGame(t, `{}`)
	expectClock(g, 5, rules.Ready, "0:00")
	g.organise(10, "start", "start", ``)
	expectClock(g, 40, rules.Running, "0:30")
	expect(t, "runs until", g.state().RunsUntil(), rules.Forever)
	g.organise(70, "pause", "pause", ``)
	expectClock(g, 99, rules.Paused, "1:00")
	expect(t, "runs until", g.state().RunsUntil(), 0)
	g.organise(100, "resume", "resume", ``)
	g.organise(130, "end", "end", ``)
	expectClock(g, 999, rules.Ended, "1:30")
}

func TestClockRecordsOutOfTurnAreIgnored(t *testing.T) {
	g := newGame(t, `{}`)
	kinds := []string{"resume", "pause", "start", "start", "resume", "pause", "start", "pause", "end", "resume", "end"}
	for i, kind := range kinds {
		g.organise(float64(10*i), string(rune('a'+i)), kind, ``)
	}
	expectClock(g, 999, rules.Ended, "0:30")
	expect(t, "end", g.state().Clock.End(), at(80))
}

func TestGameWithoutAStartStillEnds(t *testing.T) {
	g := newGame(t, `{"minutes":1}`)
	expectClock(g, 500, rules.Ready, "0:00")
	g.organise(600, "end", "end", ``)
	expectClock(g, 600, rules.Ended, "0:00")
}

func TestLengthIsMeasuredOnTheGameClock(t *testing.T) {
	g := newGame(t, `{"minutes":2}`)
	g.organise(0, "start", "start", ``)
	g.organise(60, "pause", "pause", ``)
	g.organise(100, "resume", "resume", ``)
	expect(t, "runs until", g.state().RunsUntil(), at(160))
	expectClock(g, 159.5, rules.Running, "1:59")
	expectClock(g, 160, rules.Ended, "2:00")
	expectClock(g, 999, rules.Ended, "2:00")
}

func TestLongerLengthReopensAGameThatRanOutButNotOneThatWasEnded(t *testing.T) {
	g := newGame(t, `{"minutes":1}`)
	g.organise(0, "start", "start", ``)
	g.card(70, "a", foxes, "red", 1)
	expect(t, "row past the length", g.row(foxes), "")
	g.organise(80, "l1", "length", `"minutes":5`)
	expectClock(g, 90, rules.Running, "1:30")
	expect(t, "row within the length", g.row(foxes), "red 1")
	g.organise(100, "end", "end", ``)
	g.organise(110, "l2", "length", `"minutes":9`)
	expectClock(g, 120, rules.Ended, "1:40")
}

func TestPlayCountsUpToTheVeryStampOfTheEnd(t *testing.T) {
	g := startedGame(t)
	g.organise(60, "end", "end", ``)
	g.sale(59, "s", foxes, "blue")
	g.card(60, "a", foxes, "red", 1)
	g.card(60.5, "b", foxes, "blue", 2)
	g.guess(61, "g", foxes, owls, "a", 1)
	expect(t, "row", g.row(foxes), "red 1")
	expect(t, "Owls", g.state().Balance(owls), firewall.Balance{Credits: 3, ShortCircuiters: 3, BonusLeft: 3})
}

func TestEndMovedBackStopsWhatCameAfterFromCounting(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.guess(620, "g", foxes, owls, "a", 1)
	g.organise(640, "end", "end", ``)
	expect(t, "row at the late end", g.row(foxes), "(red 1)")
	g.fix(700, "f", rules.Organiser, "end", newAt(600))
	expect(t, "row at the whistle", g.row(foxes), "red 1")
	expectClock(g, 999, rules.Ended, "10:00")
	expect(t, "notice", g.notices(firewall.AfterEnd), "[g]")
}

func TestClockViewClosesItsLastRunOnlyAtTheEnd(t *testing.T) {
	g := newGame(t, `{"minutes":1}`)
	g.organise(0, "start", "start", ``)
	g.organise(90, "pause", "pause", ``)
	g.organise(95, "resume", "resume", ``)
	runs := g.state().PublicView(g.viewContext).Clock.Runs
	expect(t, "runs", len(runs), 1)
	expect(t, "run", runs[0], firewall.RunView{From: at(0), To: rules.Some(at(60))})

	running := startedGame(t)
	expect(t, "open run", running.state().PublicView(running.viewContext).Clock.Runs[0], firewall.RunView{From: at(0)})
}
