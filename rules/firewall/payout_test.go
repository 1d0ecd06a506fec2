package firewall_test

import (
	"testing"

	"campref/rules/firewall"
)

func TestEachBaseHasItsOwnBonusAttempts(t *testing.T) {
	g := newGame(t, `{"bonusAttempts":1}`)
	g.card(1, "a", foxes, "red", 7)
	g.card(2, "b", owls, "red", 8)
	expect(t, "first at Foxes", g.guess(3, "g1", foxes, wolves, "a", 0), miss(1))
	expect(t, "second at Foxes", g.guess(4, "g2", foxes, bears, "a", 1), miss(0))
	expect(t, "first at Owls", g.guess(5, "g3", owls, wolves, "b", 8), hit(2))
}

func TestBonusesGoInOrderOfArrivalAndAreNeverTakenBack(t *testing.T) {
	g := newGame(t, `{"bonusAttempts":1}`)
	g.card(1, "a", foxes, "red", 7)
	g.guess(20, "g1", foxes, owls, "a", 0)
	expect(t, "the earlier stamp", g.guess(10, "g2", foxes, wolves, "a", 1), miss(0))
	expect(t, "credits of the Owls", g.state().Balance(owls).Credits, 4)
}

func TestGuessWithTheStampOfAHitComesAfterIt(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.guess(2, "g1", foxes, owls, "a", 7)
	expect(t, "second guess", g.guess(2, "g2", foxes, wolves, "a", 7), miss(0))
}

func TestGuessesAtAVoidedCardKeepTheirPayouts(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.guess(2, "g", foxes, owls, "a", 7)
	g.void(3, "v", firewall.Base(foxes), "a")
	expect(t, "row", g.row(foxes), "")
	expect(t, "Owls", g.state().Balance(owls), firewall.Balance{Credits: 5, ShortCircuiters: 2, BonusLeft: 3})
}
