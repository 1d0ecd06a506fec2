package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// hitAtARemovedCard has the organiser remove one of the Foxes' two cards, which their phone then hits out of range.
func hitAtARemovedCard(t *testing.T) *game {
	t.Helper()
	g := pair(t, `{}`)
	g.card(10, "a", foxes, "red", 1)
	g.card(11, "b", foxes, "red", 2)
	g.guess(15, "known", foxes, owls, "a", 7)
	g.void(20, "removal", rules.Organiser, "a")
	expect(t, "with an attempt that the organiser saw", g.notices(firewall.RemovedCard), "")
	g.guess(30, "hit", foxes, owls, "a", 1)
	return g
}

func (g *game) countStranded(card rules.RecordID) {
	g.t.Helper()
	notices := g.state().Notices(g.viewContext)
	expect(g.t, "the first notice", notices[0].Code+" "+string(notices[0].Records[1]), "removed_card hit")
	g.saveForm(50, g.state().CountStrandedAttempts(g.state().Entry(card))...)
	expect(g.t, "once mended", g.notices(firewall.RemovedCard), "")
	row := g.state().Tally.Team(foxes).Row
	expect(g.t, "cards, and those face down", [2]int{len(row), row.Unrevealed()}, [2]int{2, 1})
}

func TestAHitAtACardThatWasRemovedMeanwhileBringsTheCardBackInOneStep(t *testing.T) {
	hitAtARemovedCard(t).countStranded("a")
}

func TestAHitAtARemovedCardMovesToAnotherRecordOfThatCard(t *testing.T) {
	g := hitAtARemovedCard(t)
	g.card(25, "again", foxes, "red", 1)
	g.countStranded("a")
}
