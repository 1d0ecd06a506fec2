package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
)

// longGame has six teams, the whole deck, and then guesses, of which every twentieth is undone.
func longGame(b *testing.B, records int) *game {
	b.Helper()
	g := openGame(b, rules.Setup{Teams: numberedTeams(6)}, nil)
	g.organise(0, "start", "start", ``)
	settings := g.state().Settings
	for i := 0; len(g.records) < records; i++ {
		second, order := float64(i), i%settings.DeckSize()
		card, cardID := settings.CardAt(order), fmt.Sprint("card", order)
		base, guesser := rules.TeamID(order%6+1), rules.TeamID((order+1)%6+1)
		switch {
		case i == order:
			g.sale(second, fmt.Sprint("sale", i), base, string(card.Colour))
			g.card(second, cardID, base, string(card.Colour), card.Number)
		case i%20 == 0:
			g.void(second, fmt.Sprint("void", i), rules.Organiser, fmt.Sprint("guess", i-1))
		default:
			g.guess(second, fmt.Sprint("guess", i), base, guesser, cardID, i%7)
		}
	}
	return g
}

func BenchmarkFold(b *testing.B) {
	for _, records := range []int{400, 4000} {
		b.Run(fmt.Sprint(records), func(b *testing.B) {
			g := longGame(b, records)
			b.ReportAllocs()
			for b.Loop() {
				g.gameLog.State()
			}
		})
	}
}
