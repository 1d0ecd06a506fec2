package debrief

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// TestMain fixes rapid's seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// drawGame makes a small game, in which leaders may record a card twice and give wrong verdicts.
func drawGame(t *rapid.T) *game {
	teams := rapid.IntRange(2, 5).Draw(t, "teams")
	g := newGame(t, teams, `{"colours":["blue","red"],"maxNumber":5}`)
	settings := g.state().Settings
	deck := rapid.Permutation([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}).Draw(t, "deck")
	var bases []int
	for range rapid.IntRange(8, 30).Draw(t, "moves") {
		mistake := rapid.IntRange(0, 20).Draw(t, "mistake") == 10
		if len(bases) < 3 || len(bases) < 9 && rapid.Bool().Draw(t, "buys") {
			card := settings.CardAt(deck[len(bases)])
			if mistake {
				card = settings.CardAt(deck[0])
			}
			base := rapid.IntRange(1, teams).Draw(t, "base")
			g.card(g.records, fmt.Sprint("c", len(bases)), base, card.Colour, card.Number)
			bases = append(bases, base)
			continue
		}
		card, id := rapid.IntRange(0, len(bases)-1).Draw(t, "card"), fmt.Sprint("g", g.records)
		by := 1 + (bases[card]+rapid.IntRange(0, teams-2).Draw(t, "by"))%teams
		number := rapid.IntRange(0, settings.MaxNumber).Draw(t, "number")
		g.guess(g.records, id, bases[card], by, rules.RecordID(fmt.Sprint("c", card)), number)
		if mistake {
			g.overrule(g.records, id, number != settings.CardAt(deck[card]).Number)
		}
	}
	return g
}

// enumerate tries every way of giving numbers to the cards, and returns each card's odds, or nil.
func enumerate(knowledge firewall.TeamKnowledge) map[rules.RecordID][]float64 {
	odds := map[rules.RecordID][]float64{}
	used := map[int]bool{}
	var fill func(base, place, below int) float64
	fill = func(base, place, below int) (ways float64) {
		if base == len(knowledge.Rows) {
			return 1
		}
		if place == len(knowledge.Rows[base]) {
			return fill(base+1, 0, -1)
		}
		card := knowledge.Rows[base][place]
		if odds[card.ID] == nil {
			odds[card.ID] = make([]float64, knowledge.Settings.MaxNumber+1)
		}
		for number := range odds[card.ID] {
			order := knowledge.Settings.Order(firewall.Card{Colour: card.Colour, Number: number})
			missed := !card.Number.Set && slices.Contains(card.Misses, number)
			if order <= below || used[order] || missed || card.Number.Or(number) != number {
				continue
			}
			used[order] = true
			found := fill(base, place+1, order)
			used[order] = false
			odds[card.ID][number] += found
			ways += found
		}
		return ways
	}
	total := fill(0, 0, -1)
	if total == 0 {
		return nil
	}
	for _, card := range odds {
		for number := range card {
			card[number] /= total
		}
	}
	return odds
}

func guessesOf(state *firewall.State) []*firewall.Entry { return state.OfType(firewall.TypeGuess) }

func TestCountsEqualThoseOfTryingEveryWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		state, guesses := g.state(), g.analyse()
		for i, entry := range guessesOf(state) {
			got := guesses[i]
			knowledge := firewall.KnowledgeOf(state.Settings, state.TallyAt(entry.At-1), entry.By.Value)
			odds := enumerate(knowledge)
			if odds == nil || state.Tally.Team(entry.Team.Value).Futile[entry.ID] {
				if got.Chance.Set || got.Best.Set || got.Odds != nil || !got.Exact {
					t.Fatalf("got %+v, want no figures", got)
				}
				continue
			}
			best := 0.0
			for _, card := range knowledge.Rows[entry.Team.Value.Index()] {
				if !card.Turned {
					best = max(best, slices.Max(odds[card.ID]))
				}
			}
			want := odds[entry.Card.Value]
			if !got.Exact || !slices.EqualFunc(got.Odds, want, near) || !near(got.Chance.Value, want[entry.Number.Value]) ||
				!near(got.Best.Value, best) || !near(odds[got.BestCard][got.BestNumber], best) {
				t.Fatalf("got %+v, want odds %v and best %v", got, want, best)
			}
		}
	})
}

func TestEachSightIsThatOfTheTallyJustBefore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		state, guesses := g.state(), g.analyse()
		for i, entry := range guessesOf(state) {
			want := firewall.KnowledgeOf(state.Settings, state.TallyAt(entry.At-1), entry.By.Value)
			for _, row := range want.Rows {
				for place, card := range row {
					row[place].Misses = withoutRepeats(card.Misses)
				}
			}
			if !reflect.DeepEqual(guesses[i].TeamKnowledge, want) {
				t.Fatalf("%s:\n got %+v\nwant %+v", entry.ID, guesses[i].TeamKnowledge, want)
			}
		}
	})
}

func withoutRepeats(numbers []int) (distinct []int) {
	for _, number := range numbers {
		if !slices.Contains(distinct, number) {
			distinct = append(distinct, number)
		}
	}
	return distinct
}

func TestAnEstimateRulesOutNothingThatIsPossible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		exact := g.analyse()
		for _, limits := range []limits{{game: gameWork}, {}} {
			estimates, _ := analyse(t.Context(), g.state(), limits)
			for i, estimate := range estimates {
				if estimate.Chance.Set != exact[i].Chance.Set {
					t.Fatalf("estimated %+v, counted %+v", estimate, exact[i])
				}
				for number, chance := range estimate.Odds {
					if want := exact[i].Odds[number]; !(chance > 0) && want > 0 {
						t.Fatalf("%s: %d has the chance %v, but was estimated at %v", estimate.Record, number, want, chance)
					}
				}
			}
		}
	})
}
