package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestAPaperLogTimesAHitThatWasEnteredFromMemory(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.card(10, "f", foxes, "red", 1)
	g.card(10, "o", owls, "red", 2)
	g.reveal(300, "owls-out", owls, "o")
	g.submit(g.must(g.state().RecallHit("f", firewall.Recollection{Team: foxes, Noticed: at(700)}))...)

	expect(t, "statuses", g.savePaper("0:10 red 1\n4:00 Owls 1 1"), "matches matches")
	expect(t, "typed", g.times()+g.notices(firewall.TimeDecides), "Owls 5:00, Foxes 4:00")
	g.savePaper("0:10 red 1\n5:30 Owls 1 1")
	expect(t, "mended", g.times(), "Foxes 5:30, Owls 5:00")
	g.submit(g.moving("start", -60)...)
	expect(t, "with an earlier start", g.times(), "Owls 6:00, Foxes 5:30")
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "withdrawn", g.times(), "Foxes 1:10–10:00, Owls 6:00")
}

func TestAPaperLogTimesACardThatWasEnteredFromMemory(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.submit(g.must(g.state().RecallCard(firewall.Card{Colour: "red", Number: 1}, firewall.Recollection{Team: foxes, Noticed: at(700)}))...)
	g.savePaper("0:10 red 1")
	g.submit(g.must(g.state().EndAt(at(500)))...)
	expect(t, "with an earlier end", g.ranking(rules.Organiser), "1 Foxes 1, 2 Owls 0")
}
