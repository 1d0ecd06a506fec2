package firewall_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// recordOnPhone has Foxes' phone record some play until it dies, a part of the hits from memory.
func (g *game) recordOnPhone(plays []*firewall.Entry, random *rand.Rand) (own []rules.RecordID) {
	g.t.Helper()
	turned := map[rules.RecordID]bool{}
	for _, play := range plays {
		second, id, card := float64(play.At.Since(at(0)))/1000, "phone-"+string(play.ID), "phone-"+string(play.Card.Value)
		switch {
		case random.IntN(6) == 0:
			return own
		case play.Type == firewall.TypeCard:
			g.card(second, id, foxes, string(play.Colour.Value), play.Number.Value)
		case turned[play.Card.Value]:
			continue
		case play.Hit.Value && random.IntN(2) == 0:
			g.vagueHit(second-20, second+20, id, card)
		default:
			g.guess(second, id, foxes, owls, card, play.Number.Value)
		}
		turned[play.Card.Value] = play.Hit.Value
		own = append(own, rules.RecordID(id))
	}
	return own
}

func TestACompleteLogGivesTheSameGameAndFrozenBoardWhateverBecomesOfThePhonesRecords(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, frozenAt := randomSheet(random), float64(30+60*random.IntN(9))
		frozenGame := func() *game {
			g := pair(t, `{"minutes":10}`)
			g.organise(0, "show", "show", `"rows":true`)
			g.organise(frozenAt, "freeze", "freeze", ``)
			return g
		}
		shown := func(g *game) string {
			return fmt.Sprint(g.ranking(rules.Organiser), "; ", g.row(foxes), "; ", g.attemptsAtFoxes(), "; ", g.view(rules.Public))
		}
		g, onPaper := frozenGame(), frozenGame()
		onPaper.savePaper(text)
		own := g.recordOnPhone(onPaper.state().Tally.Play, random)
		g.savePaper(text)
		var moves []string
		for range 6 {
			switch move := random.IntN(6); {
			case move < 3 && len(own) > 0:
				if entry := g.state().Entry(own[random.IntN(len(own))]); entry.Void {
					moves = append(moves, "restore "+string(entry.ID))
					g.restore(entry.ID)
				} else {
					moves = append(moves, "remove "+string(entry.ID))
					g.remove(entry.ID)
				}
			case move == 3:
				moves = append(moves, "withdraw")
				g.withdrawPaper(firewall.Base(foxes))
				fallthrough
			case move == 4:
				moves = append(moves, "save")
				g.savePaper(text)
			default:
				moves = append(moves, "move the start and back")
				g.submit(g.moving("start", -30)...)
				g.submit(g.moving("start", 0)...)
			}
			if got, want := shown(g), shown(onPaper); got != want {
				t.Fatalf("seed %d, %q, frozen at %v, after %q:\n got %s\nwant %s", seed, text, frozenAt, moves, got, want)
			}
		}
	}
}
