package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// What the organiser has decided must not outlive the facts that it was decided on.

func TestAnAnswerLeavesNoTraceOnceTheOtherTeamsTimeChanges(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(0, 38, "hit", "f")
	g.do(70, firewall.DecideTime(g.notice(firewall.TimeDecides), owls))
	expect(t, "times", g.times(), "Owls 0:33, Foxes 0:10–0:32")

	g.card(34, "o2", owls, "red", 3)
	g.reveal(36, "owls-out-again", owls, "o2")
	expect(t, "times once Owls' last records arrive", g.times(), "Foxes 0:10–0:38, Owls 0:36")
	expect(t, "result", g.result(), "provisional")
}

func TestAnAnswerGivenDuringAFreezeDoesNotShowThroughIt(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(0, 38, "hit", "f")
	g.organise(60, "freeze", "freeze", ``)
	g.do(70, firewall.DecideTime(g.notice(firewall.TimeDecides), owls))
	expect(t, "public", g.ranking(rules.Public), "1 Foxes 0 at 0:38, 2 Owls 0 at 0:33")
	expect(t, "organiser", g.ranking(rules.Organiser), "1 Owls 0 at 0:33, 2 Foxes 0 at 0:32")
}

func TestATimeRuledUnknownStaysUnknownWhenTheRowIsTurnedLater(t *testing.T) {
	g := forgottenHit(t)
	unknown := firewall.Ruling{Unrevealed: rules.Some(0), TimeUnknown: true, Reason: "the phone died"}
	g.do(60, g.must(g.state().Rule(foxes, unknown, at(60)))...)
	g.reveal(12, "hit", foxes, "f")
	expect(t, "ranking", g.ranking(rules.Organiser), "1 Owls 0 at 0:33, 2 Foxes 0")
	expect(t, "teams in doubt", fmt.Sprint(g.notice(firewall.TimeDecides).Teams), "[1 2]")
}

func TestARulingOfZeroCannotHideThatTheTeamWentOutAgainInExtraTime(t *testing.T) {
	g := forgottenHit(t)
	g.rule(60, "ruling", foxes, `"unrevealed":0,`+outAt(20))
	g.reveal(20, "hit", foxes, "f")
	expect(t, "while the row agrees", g.notices(firewall.RulingOverrides), "")

	g.organise(100, "reopen", "reopen", `"minutes":1`)
	g.card(110, "f2", foxes, "red", 3)
	g.reveal(120, "out-again", foxes, "f2")
	expect(t, "after extra time", g.notices(firewall.RulingOverrides), "[ruling out-again]")
}

func TestAPenaltyGivenAfterTheEndMovesWithTheEnd(t *testing.T) {
	for second, want := range map[float64]string{35: "Foxes 0:35, Owls 0:33", 45: "Foxes 0:45, Owls 0:33"} {
		g := forgottenHit(t)
		penalty, err := g.state().Penalise(foxes, "f", "", at(60))
		g.do(60, g.must(penalty, err)...)
		g.do(70, g.must(g.state().EndAt(at(second)))...)
		expect(t, "times", g.times(), want)
	}
}

func TestARuledTimeIsQuestionedWhenTheTeamLosesAnotherLastCard(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.card(10, "f", foxes, "red", 1)
	g.card(10, "o", owls, "red", 2)
	g.reveal(300, "foxes-out", foxes, "f")
	g.reveal(301, "owls-out", owls, "o")
	g.rule(310, "ruling", foxes, outAt(240))
	expect(t, "the hit that was ruled on", g.notices(firewall.RuledTimeDiffers), "")

	g.card(400, "again", foxes, "red", 3)
	expect(t, "back in the game", g.notices(firewall.RuledTimeDiffers), "")
	g.reveal(540, "out-again", foxes, "again")
	expect(t, "out again", fmt.Sprint(g.state().OpenPoints(g.viewContext).Notices[0].Records), "[ruling out-again]")
	g.void(610, "withdrawn", rules.Organiser, "ruling")
	expect(t, "withdrawn", g.times()+g.notices(firewall.RuledTimeDiffers), "Foxes 9:00, Owls 5:01")
}

func TestARuledTimeIsQuestionedWhenTheLostLogGivesAnother(t *testing.T) {
	for time, want := range map[string]int{"5:05": 0, "3:00": 1} {
		g := pair(t, `{"minutes":10}`)
		g.rule(610, "lost-log", foxes, `"unrevealed":0,`+outAt(300))
		g.savePaper("0:10 red 1\n" + time + " Owls 1 1")
		expect(t, time, len(g.state().OpenPoints(g.viewContext).Notices), want)
	}
}
