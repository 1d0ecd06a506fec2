package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestUnsoldCardWaitsForTheVendor(t *testing.T) {
	g := startedGame(t)
	g.card(10, "a", foxes, "red", 1)
	g.report(20)
	expect(t, "while the vendor has logged nothing", g.notices(firewall.UnsoldCard), "")
	g.sale(5, "s", foxes, "blue")
	g.report(9, firewall.Vendor)
	expect(t, "while the vendor is behind", g.notices(firewall.UnsoldCard), "")
	g.report(10, firewall.Vendor)
	expect(t, "raised", g.notices(firewall.UnsoldCard), "[a]")
	g.fix(30, "f", firewall.Vendor, "s", `"colour":"red"`)
	expect(t, "mended", g.notices(firewall.UnsoldCard), "")
}

func TestStationsUndoShowsThatItHasReportedButTheOrganisersDoesNot(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s1", owls, "blue")
	g.sale(2, "s2", foxes, "red")
	g.card(10, "a", foxes, "red", 1)
	g.void(20, "v1", rules.Organiser, "s2")
	expect(t, "after the organiser's undo", g.notices(firewall.UnsoldCard), "")
	g.fix(30, "f", firewall.Vendor, "s1", `"colour":"green"`)
	expect(t, "after the vendor's correction", g.notices(firewall.UnsoldCard), "[a]")
}

func TestUndeliveredCardWaitsUntilItsBaseHasReportedTwoMinutesOn(t *testing.T) {
	g := startedGame(t)
	g.sale(10, "s", foxes, "red")
	g.report(200)
	g.report(129, firewall.Base(foxes))
	expect(t, "while the base is behind", g.notices(firewall.UndeliveredCard), "")
	g.report(130, firewall.Base(foxes))
	expect(t, "raised", g.notices(firewall.UndeliveredCard), "[s]")
	g.card(140, "a", foxes, "red", 1)
	expect(t, "mended", g.notices(firewall.UndeliveredCard), "")
}

func TestCardOnItsWayAtTheWhistleIsNotUndelivered(t *testing.T) {
	g := startedGame(t)
	g.sale(50, "s", foxes, "red")
	g.organise(60, "end", "end", ``)
	g.report(999)
	expect(t, "notice", g.notices(firewall.UndeliveredCard), "")
}

func TestOverspentWaitsForEveryBaseThatCouldHavePaid(t *testing.T) {
	g := newGame(t, `{"credits":1}`)
	g.sale(10, "s1", foxes, "red")
	g.sale(20, "s2", foxes, "red")
	g.report(30, firewall.Base(owls), firewall.Base(wolves))
	expect(t, "while the Bears are silent", g.notices(firewall.Overspent), "")
	g.report(30, firewall.Base(bears))
	expect(t, "raised", g.notices(firewall.Overspent), "[s2]")
	g.card(5, "a", bears, "blue", 1)
	g.guess(15, "g", bears, foxes, "a", 0)
	expect(t, "mended", g.notices(firewall.Overspent), "")
}

func TestOverspentGoesByTheRowWhileTheVendorHasLoggedNothing(t *testing.T) {
	g := newGame(t, `{"credits":1}`)
	g.card(10, "a", foxes, "red", 1)
	g.card(20, "b", foxes, "red", 2)
	expect(t, "while the other bases are silent", g.notices(firewall.Overspent), "")
	g.report(30)
	expect(t, "credits", g.state().Balance(foxes).Credits, -1)
	expect(t, "raised", g.notices(firewall.Overspent), "[b]")
}

func TestNoShortCircuiterWaitsForTheGuessersOwnBase(t *testing.T) {
	g := newGame(t, `{"shortCircuiters":1}`)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.guess(10, "g1", foxes, owls, "a", 5)
	g.guess(20, "g2", foxes, owls, "a", 6)
	expect(t, "while its base is silent", g.notices(firewall.NoShortCircuiter), "")
	g.report(20, firewall.Base(owls))
	expect(t, "raised", g.notices(firewall.NoShortCircuiter), "[g2]")
	g.guess(15, "g3", owls, wolves, "b", 0)
	expect(t, "mended", g.notices(firewall.NoShortCircuiter), "")
}

func TestBalancesAreNotCheckedOnceAGuesserHasGoneUnnoted(t *testing.T) {
	g := newGame(t, `{"credits":0,"shortCircuiters":0,"bonusAttempts":0}`)
	g.sale(1, "s", foxes, "red")
	g.card(2, "a", foxes, "red", 1)
	g.guess(3, "g", foxes, owls, "a", 5)
	g.report(10)
	both := func() string { return g.notices(firewall.Overspent) + g.notices(firewall.NoShortCircuiter) }
	expect(t, "before", both(), "[s][g]")
	g.reveal(4, "r", foxes, "a")
	expect(t, "after", both(), "")
}

func TestNoMovesIsRaisedOnceAllHaveReportedThatNobodyCanMove(t *testing.T) {
	g := newGame(t, `{"credits":1,"shortCircuiters":0}`)
	g.organise(0, "start", "start", ``)
	for i, id := range []string{"a", "b", "c", "d"} {
		g.report(float64(i))
		expect(t, "while a team can buy", g.notices(firewall.NoMoves), "")
		g.card(float64(i+1), id, rules.TeamID(i+1), "red", i)
	}
	expect(t, "while bases are behind", g.notices(firewall.NoMoves), "")
	g.report(4)
	expect(t, "raised", g.notices(firewall.NoMoves), "[d]")
	g.organise(5, "end", "end", ``)
	expect(t, "ended", g.notices(firewall.NoMoves), "")
}

func TestNoMovesIsRaisedAfterFiveIdleMinutesOfTheGameClock(t *testing.T) {
	g := startedGame(t)
	g.card(10, "a", foxes, "red", 1)
	g.organise(20, "pause", "pause", ``)
	g.organise(120, "resume", "resume", ``)
	g.report(409)
	expect(t, "after 4:59", g.notices(firewall.NoMoves), "")
	g.report(410)
	expect(t, "after 5:00", g.notices(firewall.NoMoves), "[a]")
	g.card(420, "b", foxes, "red", 2)
	expect(t, "after a move", g.notices(firewall.NoMoves), "")
}

func TestNoMovesWaitsForASilentVendorWhoseFirstSaleHasNotArrived(t *testing.T) {
	g := startedGame(t)
	g.report(300, firewall.Base(foxes), firewall.Base(owls), firewall.Base(wolves), firewall.Base(bears))
	expect(t, "with a vendor who has no phone", g.notices(firewall.NoMoves), "[]")
	g.viewContext.Silent = map[rules.Station]bool{firewall.Vendor: true}
	expect(t, "with a vendor out of range", g.notices(firewall.NoMoves), "")
}
