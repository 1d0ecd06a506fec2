package breach

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
)

// redeal mixes all the cards that a viewer may not see, and deals them to the same places.
func redeal(table *table, viewer rules.TeamID, chance *rand.Rand) {
	var places []**Card
	hide := func(cards []*Card) {
		for i := range cards {
			places = append(places, &cards[i])
		}
	}
	if viewer != table.turn && table.draft != nil {
		table.withdraw()
	}
	if viewer != table.turn && table.offer != nil {
		places = append(places, &table.offer)
	}
	for _, pile := range table.piles {
		hide(pile.cards)
		hide(pile.discards)
	}
	for _, team := range table.inOrder(1) {
		if team != viewer {
			hide(table.player(team).hand)
		}
	}
	chance.Shuffle(len(places), func(i, j int) { *places[i], *places[j] = *places[j], *places[i] })
}

func TestNoViewOrRefusalDependsOnAnothersHandTheDecksOrTheSeed(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(*State) {
			if !g.sometimes() {
				return
			}
			viewer := pick(g.chance, append(Kind.Stations(g.setup), rules.Public))
			other := g.cloneWithNewDice()
			redeal(other.table(), viewer.Team(), g.chance)
			seen := func(s *State) string {
				return string(rules.Encode([]any{s.View(viewer, rules.ViewContext{}), s.Standings(viewer, 0)}))
			}
			equal(t, "the view", seen(other.state()), seen(g.state()))
			for i := 0; i < 5 && viewer != rules.Public; i++ {
				move := g.anyMove()
				equal(t, "the refusal", other.cloneWithNewDice().send(viewer, move), g.cloneWithNewDice().send(viewer, move))
			}
		})
	})
}
