package screens

import (
	"fmt"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// crowdedStations has the most teams that a game can have, long names and long rows.
func (tr tour) crowdedStations() {
	teams := []string{"Žluťoučtí koně z Horní Dolní", "Owls", "Ёжики", "Modří bobři z Podolí"}
	for len(teams) < 24 {
		teams = append(teams, fmt.Sprint("Oddíl ", len(teams)+1))
	}
	g := fixture.StartedGame(tr.t, teams...)
	colours := []string{"yellow", "orange", "red", "green", "blue", "violet"}
	deal := func(from, to int) {
		for i := from; i < to; i++ {
			colour, number := colours[i%len(colours)], (i/len(colours)+2*i)%12
			g.Deal(1, fmt.Sprint(colour, " ", number))
			if i%3 == 1 {
				g.Record(rig.Fields{"type": "reveal", "team": 1, "card": fmt.Sprint(colour, "-", number)})
			}
		}
	}
	deal(0, 19)
	leader := g.Base(1, tr.language)
	tr.show(leader.Tab, "19-cards", `#row [data-position="19"]`)
	leader.TapCard(1)
	leader.TapText("#choices .team", "bobři")
	tr.show(leader.Tab, "23-rivals", "#choices [aria-pressed=true]")
	leader.Number(0)
	tr.show(leader.Tab, "long-verdict", "[data-answer=hit]")
	deal(19, 37)
	leader.WaitVisible(`#row [data-position="37"]`)
	leader.NewCard("orange", 10)
	leader.Menu("mirror")
	tr.show(leader.Tab, "38-cards-mirrored", "#ground.mirrored")

	vendor := g.Vendor(tr.language)
	vendor.Sell("koně", "violet")
	tr.show(vendor.Tab, "24-buyers", "#sales li")
}
