package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestDuplicateCardsBothCountUntilOneIsCorrected(t *testing.T) {
	g := twoDuplicates(t)
	expect(t, "raised", g.notices(firewall.DuplicateCard), "[a b] [c d]")
	expect(t, "ranking", g.ranking(rules.Public), "1 Foxes 3, 2 Owls 1, 3 Wolves 0, 3 Bears 0")
	g.fix(5, "f", firewall.Base(owls), "b", `"number":7`)
	g.void(6, "v", firewall.Base(foxes), "d")
	expect(t, "mended", g.notices(firewall.DuplicateCard), "")
	expect(t, "corrected row", g.row(owls), "red 7")
}

func TestWrongCountIsMendedByANewCountOrARuling(t *testing.T) {
	g := startedGame(t)
	g.count(1, "c1", foxes, 1)
	g.count(2, "c2", owls, 1)
	expect(t, "raised", g.notices(firewall.CountMismatch), "[c1] [c2]")
	g.count(3, "c3", foxes, 0)
	g.rule(4, "r", owls, `"unrevealed":1`)
	expect(t, "mended", g.notices(firewall.CountMismatch), "")
}

func TestVerdictThatDisagreesWithTheCardIsNoticedEitherWay(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.guess(2, "g1", foxes, owls, "a", 7)
	g.guess(3, "g2", foxes, owls, "a", 1)
	g.fix(4, "f", firewall.Base(foxes), "a", `"number":7`)
	expect(t, "raised", g.notices(firewall.VerdictMismatch), "[g1 a] [g2 a]")
	g.void(5, "v", firewall.Base(foxes), "f")
	expect(t, "mended", g.notices(firewall.VerdictMismatch), "")
}

func TestGuessAtATurnedCardIsNoticedAndTheEarliestRevealStands(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.guess(10, "g1", foxes, owls, "a", 1)
	g.guess(20, "g2", foxes, wolves, "a", 1)
	expect(t, "raised", g.notices(firewall.AlreadyRevealed), "[g1 g2]")
	expect(t, "its verdict", g.notices(firewall.VerdictMismatch), "")
	expect(t, "out at", g.standings(rules.Public).Teams[0].OutAt, rules.Some(at(10)))
	g.void(30, "v", firewall.Base(foxes), "g2")
	expect(t, "mended", g.notices(firewall.AlreadyRevealed), "")
}

func TestPlayWhileTheClockIsStoppedCountsAndMakesOneNotice(t *testing.T) {
	g := startedGame(t)
	g.card(-5, "a", foxes, "red", 1)
	g.card(0, "b", foxes, "red", 2)
	g.organise(10, "pause", "pause", ``)
	g.card(15, "c", foxes, "red", 3)
	expect(t, "raised", g.notices(firewall.ClockStopped), "[a c]")
	expect(t, "row", g.row(foxes), "red 1, red 2, red 3")
	g.fix(20, "f", rules.Organiser, "start", newAt(-10))
	g.organise(14, "resume", "resume", ``)
	expect(t, "mended", g.notices(firewall.ClockStopped), "")
}

func TestCardTypedLateCountsOnceItIsMovedToTheEnd(t *testing.T) {
	g := startedGame(t)
	g.organise(60, "end", "end", ``)
	g.card(65, "a", foxes, "red", 1)
	g.count(70, "count", owls, 0)
	expect(t, "raised", g.notices(firewall.AfterEnd), "[a]")
	g.fix(80, "f", rules.Organiser, "a", newAt(60))
	expect(t, "mended", g.notices(firewall.AfterEnd), "")
	expect(t, "row", g.row(foxes), "red 1")
}

func TestTiebreakTimesWithinTwoSecondsAreACloseCall(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.card(3, "c", wolves, "red", 3)
	g.reveal(60, "r1", foxes, "a")
	g.reveal(62, "r2", owls, "b")
	g.reveal(64.25, "r3", wolves, "c")
	expect(t, "raised", g.notices(firewall.CloseCall), "[r1 r2]")
	g.rule(70, "ruling", foxes, outAt(61))
	expect(t, "settled", g.notices(firewall.CloseCall), "")
}

// A forgotten hit and a card that came after the whistle cancel out in a count of what lies on the ground.
func TestACountThatFitsOnlyWithoutTheLateCardIsQueriedBeforeTheResultIsDeclared(t *testing.T) {
	for _, c := range []struct {
		counted   int
		countedAt float64
		want      string
	}{{1, 630, "[count]"}, {2, 630, ""}, {1, 605, ""}} {
		g := pair(t, `{}`)
		g.card(10, "hit-unnoticed", foxes, "red", 1)
		g.organise(600, "end", "end", ``)
		g.card(610, "late", foxes, "red", 2)
		g.count(c.countedAt, "count", foxes, c.counted)
		expect(t, fmt.Sprint("the notice of ", c), g.notices(firewall.CountOmitsLate), c.want)
		if c.want != "" {
			expect(t, "its bearing on the result", g.state().BearsOnResult(g.notice(firewall.CountOmitsLate)), true)
		}
		g.organise(700, "final", "final", ``)
		expect(t, "the notice in a declared game", g.notices(firewall.CountOmitsLate), "")
	}
}
