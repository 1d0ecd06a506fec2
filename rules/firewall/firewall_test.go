package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestWorkedExampleEndsFoxesWolvesOwlsBears(t *testing.T) {
	g := startedGame(t)
	g.card(20, "b5", foxes, "blue", 5)
	g.card(20, "y5", foxes, "yellow", 5)
	g.card(20, "y3", foxes, "yellow", 3)
	g.card(25, "r11", owls, "red", 11)
	g.card(30, "g0", wolves, "green", 0)
	expect(t, "row", g.row(foxes), "yellow 3, yellow 5, blue 5")

	expect(t, "1:00", g.guess(60, "g1", foxes, owls, "y3", 4), miss(1))
	expect(t, "1:10", g.guess(70, "g2", foxes, owls, "y3", 3), hit(2))
	expect(t, "1:20", g.guess(80, "g3", foxes, wolves, "b5", 6), miss(1))
	expect(t, "1:30", g.guess(90, "g4", foxes, wolves, "b5", 5), hit(1))
	expect(t, "2:00", g.guess(120, "g5", owls, foxes, "r11", 11), hit(2))
	expect(t, "3:00", g.guess(180, "g6", wolves, foxes, "g0", 0), hit(2))
	g.organise(200, "end", "end", ``)
	g.report(200)

	expect(t, "row", g.row(foxes), "(yellow 3), yellow 5, (blue 5)")
	expect(t, "ranking", g.ranking(rules.Public), "1 Foxes 1, 2 Wolves 0 at 3:00, 3 Owls 0 at 2:00, 4 Bears 0")
	expect(t, "Foxes", g.state().Balance(foxes), firewall.Balance{Credits: 4, ShortCircuiters: 5})
	expect(t, "Owls", g.state().Balance(owls), firewall.Balance{Credits: 5, ShortCircuiters: 2, BonusLeft: 2})
	expect(t, "Wolves", g.state().Balance(wolves), firewall.Balance{Credits: 4, ShortCircuiters: 2, BonusLeft: 2})
	expect(t, "Bears", g.state().Balance(bears), firewall.Balance{Credits: 3, ShortCircuiters: 3, BonusLeft: 3})
	expect(t, "notices", len(g.state().Notices(g.viewContext)), 0)
}

func TestEachBaseAndTheVendorNeedAKey(t *testing.T) {
	stations := firewall.Kind.Stations(rules.Setup{Teams: numberedTeams(2)})
	expect(t, "stations", string(rules.Encode(stations)), `["base-1","base-2","vendor"]`)
}
