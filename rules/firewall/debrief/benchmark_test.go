//go:build unix

package debrief

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"campref/rules"
)

func BenchmarkAnalyse(b *testing.B) {
	for _, teams := range []int{6, 7, 8, 12, 24} {
		b.Run(fmt.Sprint(teams, " teams"), func(b *testing.B) { measure(b, longGame(b, teams, `{}`)) })
	}
	b.Run("6 teams, 12 credits", func(b *testing.B) { measure(b, longGame(b, 6, `{"credits":12}`)) })
	b.Run("24 teams, 200 cards", func(b *testing.B) { measure(b, longGame(b, 24, largestDeck)) })
	b.Run("longest log", func(b *testing.B) { measure(b, longestGame(b)) })
}

// longGame is the first careless game with at least 400 records.
func longGame(t tester, teams int, settings string) *game {
	for seed := uint64(1); ; seed++ {
		if g := playCarelessly(t, teams, settings, seed); g.records >= 400 {
			return g
		}
	}
}

// longestGame fills the log with misses at the largest deck, all of which stays face down.
func longestGame(t tester) *game {
	const teams = 23 // that have cards; one more guesses
	g := newGame(t, teams+1, largestDeck)
	settings := g.state().Settings
	for order := range settings.DeckSize() {
		card := settings.CardAt(order)
		g.card(g.records, fmt.Sprint("c", order), 1+order%teams, card.Colour, card.Number)
	}
	for g.records < rules.MaxRecords {
		order := g.records % settings.DeckSize()
		wrong := (settings.CardAt(order).Number + 1 + g.records*10/rules.MaxRecords) % numbers
		card := rules.RecordID(fmt.Sprint("c", order))
		g.guess(g.records, fmt.Sprint("g", g.records), 1+order%teams, teams+1, card, wrong)
	}
	return g
}

func measure(b *testing.B, g *game) {
	var guesses []Guess
	start := processorTime(b)
	for b.Loop() {
		guesses = g.analyse()
	}
	b.ReportMetric((processorTime(b)-start).Seconds()/float64(b.N), "cpu-s/op")
	exact := 0
	for _, guess := range guesses {
		if guess.Exact {
			exact++
		}
	}
	b.ReportMetric(float64(g.records), "records")
	b.ReportMetric(float64(len(guesses)), "guesses")
	b.ReportMetric(100*float64(exact)/float64(len(guesses)), "%exact")
}

// processorTime does not grow while other programs have the machine, as the time of day would.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
