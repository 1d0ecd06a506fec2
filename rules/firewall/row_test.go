package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestRowFollowsTheOrganisersColourOrder(t *testing.T) {
	g := newGame(t, `{"colours":["blue","yellow"]}`)
	g.card(1, "a", foxes, "yellow", 5)
	g.card(2, "b", foxes, "blue", 6)
	g.card(3, "c", foxes, "blue", 5)
	expect(t, "row", g.row(foxes), "blue 5, yellow 5, blue 6")
}

func TestGuessBelongsToItsCardWhenTheRowShifts(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.card(2, "b", foxes, "red", 1)
	expect(t, "verdict", g.guess(3, "g", foxes, owls, "a", 7), hit(2))
	g.card(4, "c", foxes, "red", 4)
	expect(t, "row", g.row(foxes), "red 1, red 4, (red 7)")
}

func TestEarliestHitTurnsACardEvenIfStampedBeforeIt(t *testing.T) {
	g := startedGame(t)
	g.card(50, "a", foxes, "red", 7)
	g.guess(60, "g", foxes, owls, "a", 7)
	g.reveal(40, "r", foxes, "a")
	expect(t, "turned at", g.state().Tally.Team(foxes).Row[0].TurnedAt, rules.Some(at(40)))
}

func TestOnlookerSeesColoursAndTurnedNumbersOnly(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	g.card(2, "b", foxes, "blue", 0)
	g.reveal(3, "r", foxes, "b")
	open := g.state().Tally.Team(foxes).Row.Open()
	expect(t, "row", string(rules.Encode(open)), `[{"colour":"blue","number":0},{"colour":"red","number":null}]`)
}

func TestDefaultDeckRunsFromYellowZeroToVioletEleven(t *testing.T) {
	settings := firewall.DefaultSettings()
	expect(t, "size", settings.DeckSize(), 72)
	expect(t, "lowest", settings.CardAt(0), firewall.Card{Colour: "yellow"})
	expect(t, "highest", settings.CardAt(71), firewall.Card{Colour: "violet", Number: 11})
	for order := range settings.DeckSize() {
		expect(t, "order", settings.Order(settings.CardAt(order)), order)
	}
}
