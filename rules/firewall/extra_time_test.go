package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestReopenGoesOnFromWhereTheClockStoppedAndLeavesTheBreakOut(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.card(5, "a", foxes, "red", 1)
	g.card(5, "b", foxes, "red", 2)
	g.reveal(630, "in-break", foxes, "a")
	g.organise(700, "extra", "reopen", `"minutes":2`)
	g.reveal(710, "in-extra", foxes, "b")
	g.viewContext.Now = at(760)
	expect(t, "clock", g.clockText(), "running, 11:00 of 12:00")
	expect(t, "row", g.row(foxes), "red 1, (red 2)")
	expect(t, "late play", g.notices(firewall.AfterEnd), "[in-break]")
	g.viewContext.Now = at(900)
	expect(t, "clock after it", g.clockText(), "ended, 12:00 of 12:00")
	expect(t, "ends", string(rules.Encode(g.state().PublicView(g.viewContext).Clock.Ends)),
		fmt.Sprintf(`[{"at":%d,"reopenedAt":%d},{"at":%d,"reopenedAt":null}]`, at(600), at(700), at(820)))
}

func TestReopenAddsInExtraTimeAndIsIgnoredBeforeTheFirstEnd(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.organise(60, "early", "reopen", `"minutes":30`)
	g.organise(700, "extra", "reopen", `"minutes":2`)
	g.organise(710, "more", "reopen", `"minutes":3`)
	g.organise(720, "length", "length", `"minutes":60`)
	expect(t, "clock", g.clockText(), "ended, 15:00 of 15:00")

	g.organise(2000, "open", "reopen", `"minutes":0`)
	expect(t, "clock without a length", g.clockText(), "running, 41:40 of 0:00")
	g.organise(2060, "end", "end", ``)
	expect(t, "clock after End", g.clockText(), "ended, 16:00 of 0:00")
}

func TestFiveMoreMinutesAfterPlayStoppedLeaveALateHitOutAndTheResultOpen(t *testing.T) {
	g := pair(t, `{"minutes":20}`)
	g.card(5, "a", foxes, "red", 1)
	g.reveal(1210, "late", foxes, "a")
	g.do(1300, g.state().DeclareFinal())
	g.do(1432, g.state().AddTimeAfterEnd(5, firewall.PlayStopped, at(1432))...)
	expect(t, "clock", g.clockText(), "running, 20:00 of 25:00")
	expect(t, "row", g.row(foxes), "red 1")
	g.do(1500, g.must(g.state().EndAt(at(1500)))...)
	expect(t, "the next end", g.result(), "provisional")
}

func TestFiveMoreMinutesAfterPlayWentOnCountWhatWasPlayed(t *testing.T) {
	for second, want := range map[float64]string{1432: "running, 23:52 of 25:00", 1630: "running, 27:10 of 32:00"} {
		g := pair(t, `{"minutes":20}`)
		g.card(5, "a", foxes, "red", 1)
		g.count(1205, "count", foxes, 1)
		g.reveal(1210, "late", foxes, "a")
		g.do(1300, g.state().DeclareFinal())
		g.do(second, g.state().AddTimeAfterEnd(5, firewall.PlayWentOn, at(second))...)
		expect(t, "clock", g.clockText(), want)
		expect(t, "row", g.row(foxes), "(red 1)")
		expect(t, "stale count", g.notices(firewall.CountMismatch), "")
		g.viewContext.Now = at(3600)
		expect(t, "the next end", g.result()+g.notices(firewall.ChangedAfterFinal), "provisional")
	}
}

func TestTimeIsAddedInExtraTimeAsInTheGameItself(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.do(60, g.state().AddTime(5))
	g.do(1000, g.state().AddTimeAfterEnd(5, firewall.PlayStopped, at(1000))...)
	g.do(1010, g.state().AddTime(5))
	expect(t, "in extra time", g.clockText(), "running, 15:10 of 25:00")
	g.do(1660, g.state().AddTimeAfterEnd(5, firewall.PlayWentOn, at(1660))...)
	expect(t, "after it ran out", g.clockText(), "running, 26:00 of 30:00")
}

func TestUndoingTheEndGivesBackTheTimeThatWasLeftAndSparesEarlierEnds(t *testing.T) {
	g := pair(t, `{"minutes":20}`)
	g.organise(600, "end", "end", ``)
	g.organise(601, "end-again", "end", ``)
	expect(t, "by hand", g.state().EndedByHand(), true)
	g.do(700, g.state().UndoEnd(firewall.PlayStopped)...)
	expect(t, "after play stopped", g.clockText(), "running, 10:00 of 20:00")
	g.organise(760, "second-end", "end", ``)
	g.do(820, g.state().UndoEnd(firewall.PlayWentOn)...)
	expect(t, "after play went on", g.clockText(), "running, 12:00 of 20:00")
	g.viewContext.Now = at(3600)
	expect(t, "by hand once it has run out", g.state().EndedByHand(), false)
}

func TestExtraTimeHasItsOwnLastMinutesToFreeze(t *testing.T) {
	g := pair(t, `{"minutes":20,"freezeMinutes":2}`)
	g.organise(300, "end", "end", ``)
	g.organise(400, "extra", "reopen", `"minutes":5`)
	for second, frozen := range map[float64]bool{579: false, 580: true} {
		g.viewContext.Now = at(second)
		expect(t, fmt.Sprint("frozen at ", second), g.standings(rules.Public).Frozen, frozen)
	}
}

func TestAnEarlyEndLosesAndGainsNoTime(t *testing.T) {
	for want, playOn := range map[string]func(*firewall.State) []rules.Draft{
		"running, 10:20 of 20:00": func(s *firewall.State) []rules.Draft { return s.UndoEnd(firewall.PlayStopped) },
		"running, 10:20 of 25:00": func(s *firewall.State) []rules.Draft { return s.AddTimeAfterEnd(5, firewall.PlayStopped, at(700)) },
		"running, 11:40 of 25:00": func(s *firewall.State) []rules.Draft { return s.AddTimeAfterEnd(5, firewall.PlayWentOn, at(700)) },
	} {
		g := pair(t, `{"minutes":20}`)
		g.organise(620, "end", "end", ``)
		g.do(700, playOn(g.state())...)
		expect(t, "clock", g.clockText(), want)
	}
}

func TestExtraTimeInAGameWithoutALengthCanBeGivenOne(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(620, "end", "end", ``)
	g.do(700, g.state().UndoEnd(firewall.PlayStopped)...)
	g.do(710, g.state().ChangeLength(15*rules.Minute, at(710)))
	expect(t, "with a length", g.clockText(), "running, 10:30 of 15:00")
	g.do(720, g.state().AddTime(5))
	expect(t, "with five more", g.clockText(), "running, 10:40 of 20:00")
}

func TestCorrectedMinutesOfExtraTimeCount(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.do(700, g.state().AddTimeAfterEnd(5, firewall.PlayStopped, at(700))...)
	reopen := g.state().OfType(firewall.TypeReopen)[0]
	g.do(710, g.must(g.state().Correct(reopen, firewall.Fields{Minutes: rules.Some(2)}, at(710)))...)
	expect(t, "clock", g.clockText(), "running, 10:10 of 12:00")
}
