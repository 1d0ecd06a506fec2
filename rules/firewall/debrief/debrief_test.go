package debrief

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"campref/rules"
)

// none stands for an absent figure.
const none = -1.0

// expectFigures takes the chance and the best of each guess.
func expectFigures(t *testing.T, guesses []Guess, want ...[2]float64) {
	t.Helper()
	if len(guesses) != len(want) {
		t.Fatalf("got %d guesses, want %d", len(guesses), len(want))
	}
	for i, guess := range guesses {
		chance, best := guess.Chance.Or(none), guess.Best.Or(none)
		if !near(chance, want[i][0]) || !near(best, want[i][1]) || !guess.Exact || (guess.Odds != nil) != guess.Chance.Set {
			t.Errorf("%s: got %v (%v), exact %t, odds %v; want %v", guess.Record, chance, best, guess.Exact, guess.Odds, want[i])
		}
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

// oneCard is a game in which team 1 has only red 7, named "a".
func oneCard(t *testing.T) *game {
	g := newGame(t, 3, `{}`)
	g.card(10, "a", 1, "red", 7)
	return g
}

func TestTheWorkedExampleHasItsFractions(t *testing.T) {
	g := newGame(t, 4, `{}`)
	g.card(20, "b5", 1, "blue", 5)
	g.card(20, "y5", 1, "yellow", 5)
	g.card(20, "y3", 1, "yellow", 3)
	g.card(25, "r11", 2, "red", 11)
	g.card(30, "g0", 3, "green", 0)
	g.guess(60, "first", 1, 2, "y3", 4)
	g.guess(70, "second", 1, 2, "y3", 3)
	g.guess(80, "third", 1, 3, "b5", 6)
	g.guess(90, "fourth", 1, 3, "b5", 5)
	g.guess(120, "fifth", 2, 1, "r11", 11)
	g.guess(180, "sixth", 3, 1, "g0", 0)
	guesses := g.analyse()
	expectFigures(t, guesses,
		[2]float64{28. / 286, 66. / 286}, [2]float64{36. / 258, 66. / 258},
		[2]float64{3. / 36, 8. / 36}, [2]float64{2. / 33, 8. / 33},
		[2]float64{1. / 12, 1. / 12}, [2]float64{1. / 12, 1. / 12})
	for i, want := range map[int]string{0: "y3 0", 2: "y5 4", 4: "r11 11"} {
		if got := fmt.Sprint(guesses[i].BestCard, " ", guesses[i].BestNumber); got != want {
			t.Errorf("best on offer for %s: got %s, want %s", guesses[i].Record, got, want)
		}
	}
}

func TestEqualStampsKeepTheirOrderOfArrival(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "z", 1, 2, "a", 0)
	g.guess(20, "y", 1, 3, "a", 0)
	g.card(20, "b", 2, "red", 3)
	g.guess(20, "x", 1, 2, "a", 7)
	expectFigures(t, g.analyse(), [2]float64{1. / 12, 1. / 12}, [2]float64{0, 1. / 11}, [2]float64{1. / 10, 1. / 10})
}

func TestACardLiesInTheRowFromTheFirstGuessAtIt(t *testing.T) {
	g := oneCard(t)
	g.guess(15, "late", 1, 2, "a", 7)
	g.guess(5, "early", 1, 2, "a", 0)
	expectFigures(t, g.analyse(), [2]float64{1. / 12, 1. / 12}, [2]float64{1. / 11, 1. / 11})
}

func TestAGuessAtAVoidOrTurnedCardHasNoFigures(t *testing.T) {
	g := oneCard(t)
	g.card(10, "b", 1, "red", 8)
	g.guess(20, "at-void", 1, 2, "b", 0)
	g.store(30, "reveal", "reveal", `,"team":1,"card":"a"`)
	g.guess(40, "at-turned", 1, 2, "a", 7)
	g.store(50, "undo", "void", `,"record":"b"`)
	expectFigures(t, g.analyse(), [2]float64{none, none}, [2]float64{none, none})
}

func TestVoidAndLateGuessesAreLeftOut(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "undone", 1, 2, "a", 0)
	g.store(25, "undo", "void", `,"record":"undone"`)
	g.guess(30, "counted", 1, 2, "a", 0)
	g.store(40, "end", "end", "")
	g.guess(50, "late", 1, 2, "a", 1)
	expectFigures(t, g.analyse(), [2]float64{1. / 12, 1. / 12})
}

func TestAnOverruledVerdictCountsAsItWasHeard(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "right", 1, 2, "a", 7)
	g.overrule(21, "right", false)
	g.guess(30, "again", 1, 2, "a", 7)
	expectFigures(t, g.analyse(), [2]float64{1. / 12, 1. / 12}, [2]float64{0, 1. / 11})
}

func TestNothingFitsOnceATeamSeesTheSameCardTwice(t *testing.T) {
	g := oneCard(t)
	g.card(10, "twin", 2, "red", 7)
	g.card(10, "b", 1, "violet", 11)
	g.guess(20, "first", 2, 3, "twin", 7)
	g.card(25, "c", 2, "green", 0)
	g.guess(30, "sees-both", 2, 1, "c", 0)
	g.guess(40, "sees-one", 1, 3, "a", 7)
	guesses := g.analyse()
	if guesses[1].Chance.Set || guesses[2].Chance != rules.Some(0.0) {
		t.Errorf("got %v and %v, want no figure and then zero", guesses[1].Chance, guesses[2].Chance)
	}
}

func TestNothingFitsFarMoreCardsThanADeck(t *testing.T) {
	g := oneCard(t)
	for i := range maxCards {
		g.card(10, fmt.Sprint("c", i), 2, "blue", i%12)
	}
	g.guess(20, "first", 1, 3, "a", 0)
	expectFigures(t, g.analyse(), [2]float64{none, none})
}

func TestAnalysisStopsWhenItsContextEnds(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "first", 1, 2, "a", 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Analyse(ctx, g.state()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestTheSameLogGivesTheSameEstimates(t *testing.T) {
	state := playRandomly(t, 4, `{"maxNumber":5}`, 1).state()
	first, _ := analyse(t.Context(), state, limits{game: gameWork})
	second, _ := analyse(t.Context(), state, limits{game: gameWork})
	if len(first) == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("two analyses of %d guesses differ", len(first))
	}
}
