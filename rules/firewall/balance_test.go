package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestGuessHandsAShortCircuiterOverAndTheBankPays(t *testing.T) {
	g := newGame(t, `{"credits":5,"shortCircuiters":1}`)
	g.sale(1, "s", foxes, "red")
	g.card(2, "a", foxes, "red", 7)
	g.guess(3, "g", foxes, owls, "a", 7)
	expect(t, "Foxes", g.state().Balance(foxes), firewall.Balance{Credits: 4, ShortCircuiters: 2, BonusLeft: 2})
	expect(t, "Owls", g.state().Balance(owls), firewall.Balance{Credits: 7, BonusLeft: 3})
}

func TestGuessAtATurnedCardMovesNoShortCircuiter(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.guess(2, "g1", foxes, owls, "a", 7)
	g.guess(3, "g2", foxes, wolves, "a", 7)
	expect(t, "Foxes", g.state().Balance(foxes).ShortCircuiters, 4)
	expect(t, "Wolves", g.state().Balance(wolves), firewall.Balance{Credits: 3, ShortCircuiters: 3, BonusLeft: 3})
}

func TestCreditsFollowTheRowsUntilTheVendorLogsASale(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.card(2, "b", foxes, "red", 8)
	expect(t, "by the row", g.state().Balance(foxes).Credits, 1)
	g.sale(3, "s", foxes, "red")
	expect(t, "by the sales", g.state().Balance(foxes).Credits, 2)
}

func TestSaleLeavesTheStockAndIsOnItsWayUntilItsColourArrives(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s1", foxes, "red")
	g.sale(2, "s2", foxes, "blue")
	g.card(3, "a", foxes, "blue", 7)
	expect(t, "red cards", g.state().Stock()["red"], 11)
	expect(t, "green cards", g.state().Stock()["green"], 12)
	onTheirWay := g.state().Tally.Team(foxes).OnTheirWay()
	if len(onTheirWay) != 1 || onTheirWay[0].ID != "s1" {
		t.Errorf("on their way: %s, want only s1", rules.Encode(onTheirWay))
	}
}

func TestExposedCardIsReplacedFreeAndWithoutANotice(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s1", foxes, "red")
	g.card(2, "a", foxes, "red", 7)
	g.void(3, "v1", firewall.Base(foxes), "a")
	g.void(4, "v2", firewall.Vendor, "s1")
	g.sale(5, "s2", foxes, "blue")
	g.card(6, "b", foxes, "blue", 2)
	g.report(200)
	expect(t, "row", g.row(foxes), "blue 2")
	expect(t, "credits", g.state().Balance(foxes).Credits, 2)
	expect(t, "notices", len(g.state().Notices(g.viewContext)), 0)
}
