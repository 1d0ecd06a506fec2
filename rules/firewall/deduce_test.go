package firewall_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// possibleRows lists every way to number the rest of a row that fits what the guesser knows.
func (g *gameModel) possibleRows(guesser *modelTeam, rest, chosen []*modelCard) [][]*modelCard {
	if len(rest) == 0 {
		return [][]*modelCard{slices.Clone(chosen)}
	}
	var all [][]*modelCard
	for number := range g.settings.MaxNumber + 1 {
		card, trial := rest[0], &modelCard{colour: rest[0].colour, number: number}
		known := slices.ContainsFunc(g.teams, func(team *modelTeam) bool {
			return slices.ContainsFunc(team.row, func(other *modelCard) bool {
				return compareCards(other, trial) == 0 && (other.turned || team == guesser)
			})
		})
		fits := !known && !slices.Contains(card.misses, number)
		if card.turned {
			fits = number == card.number
		}
		if fits && (len(chosen) == 0 || compareCards(chosen[len(chosen)-1], trial) < 0) {
			all = append(all, g.possibleRows(guesser, rest[1:], append(chosen, trial))...)
		}
	}
	return all
}

func TestCandidatesEqualACountOfEveryRowThatFits(t *testing.T) {
	type guess struct {
		card   rules.RecordID
		number int
	}
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 4, 7)
		model.play(func() {})
		state, guesser := model.recorded().state(), model.teams[len(model.teams)-1]
		for _, base := range model.teams[:len(model.teams)-1] {
			want := map[guess]float64{}
			possibleRows := model.possibleRows(guesser, base.row, nil)
			for _, possibleRow := range possibleRows {
				for i, card := range base.row {
					if !card.turned {
						want[guess{rules.RecordID(card.id), possibleRow[i].number}] += 1 / float64(len(possibleRows))
					}
				}
			}
			candidates := firewall.KnowledgeOf(state.Settings, state.Tally, guesser.id).Candidates(base.id)
			expect(t, "possible guesses", len(candidates), len(want))
			for _, candidate := range candidates {
				compared++
				if chance := want[guess{candidate.Card, candidate.Number}]; math.Abs(candidate.Chance-chance) > 1e-9 {
					t.Errorf("%+v, want the chance %v", candidate, chance)
				}
			}
		}
	})
	expect(t, "some candidates were compared", compared > 0, true)
}

func TestRowThatNothingFitsGivesNoCandidate(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "yellow", 0)
	g.card(2, "b", foxes, "yellow", 0)
	g.reveal(3, "r", foxes, "b")
	state := g.state()
	expect(t, "candidates", len(firewall.KnowledgeOf(state.Settings, state.Tally, owls).Candidates(foxes)), 0)
}
