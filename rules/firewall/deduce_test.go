package firewall_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// fillings lists every way to number the rest of a row that fits what the guesser knows.
func (g *grass) fillings(guesser *camp, rest, sofar []*paper) [][]*paper {
	if len(rest) == 0 {
		return [][]*paper{slices.Clone(sofar)}
	}
	var all [][]*paper
	for number := range g.settings.MaxNumber + 1 {
		card, trial := rest[0], &paper{colour: rest[0].colour, number: number}
		known := slices.ContainsFunc(g.camps, func(team *camp) bool {
			return slices.ContainsFunc(team.row, func(other *paper) bool {
				return lower(other, trial) == 0 && (other.turned || team == guesser)
			})
		})
		fits := !known && !slices.Contains(card.misses, number)
		if card.turned {
			fits = number == card.number
		}
		if fits && (len(sofar) == 0 || lower(sofar[len(sofar)-1], trial) < 0) {
			all = append(all, g.fillings(guesser, rest[1:], append(sofar, trial))...)
		}
	}
	return all
}

func TestHunchesEqualACountOfEveryRowThatFits(t *testing.T) {
	type guess struct {
		card   rules.RecordID
		number int
	}
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		ground := newGrass(t, 4, 7)
		ground.play(func() {})
		state, guesser := ground.recorded().state(), ground.camps[len(ground.camps)-1]
		for _, base := range ground.camps[:len(ground.camps)-1] {
			want := map[guess]float64{}
			fillings := ground.fillings(guesser, base.row, nil)
			for _, filling := range fillings {
				for i, card := range base.row {
					if !card.turned {
						want[guess{rules.RecordID(card.id), filling[i].number}] += 1 / float64(len(fillings))
					}
				}
			}
			hunches := firewall.KnowledgeOf(state.Settings, state.Tally, guesser.id).Candidates(base.id)
			expect(t, "possible guesses", len(hunches), len(want))
			for _, hunch := range hunches {
				compared++
				if chance := want[guess{hunch.Card, hunch.Number}]; math.Abs(hunch.Chance-chance) > 1e-9 {
					t.Errorf("%+v, want the chance %v", hunch, chance)
				}
			}
		}
	})
	expect(t, "some hunches were compared", compared > 0, true)
}

func TestRowThatNothingFitsGivesNoHunch(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "yellow", 0)
	g.card(2, "b", foxes, "yellow", 0)
	g.reveal(3, "r", foxes, "b")
	state := g.state()
	expect(t, "hunches", len(firewall.KnowledgeOf(state.Settings, state.Tally, owls).Candidates(foxes)), 0)
}
