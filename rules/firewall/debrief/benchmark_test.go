//go:build unix

package debrief

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"campref/rules"
	"campref/rules/firewall"
)

func BenchmarkAnalyse(b *testing.B) {
	for _, teams := range []int{6, 7, 8, 12, 24} {
		b.Run(fmt.Sprint(teams, " teams"), func(b *testing.B) { measure(b, longGame(b, teams, `{}`)) })
	}
	b.Run("24 teams, 200 cards", func(b *testing.B) { measure(b, longGame(b, 24, largestDeck)) })
	b.Run("full log", func(b *testing.B) { measure(b, fullLog(b)) })
}

// longGame is the first random game with at least 400 records.
func longGame(t tester, teams int, settings string) *game {
	for seed := uint64(1); ; seed++ {
		if g := playRandomly(t, teams, settings, seed); g.records >= 400 {
			return g
		}
	}
}

// fullLog is as many misses as a log can hold at the largest deck, all of which stays face down. It is
// opened as a stored log, since judging each record would take longer than the debrief.
func fullLog(t tester) *game {
	const bases = 23 // that have cards; one more team guesses
	g := newGame(t, bases+1, largestDeck)
	settings := g.state().Settings
	records := make([]rules.Record, rules.MaxRecords)
	for i := range records {
		order := i % settings.DeckSize()
		card, base := settings.CardAt(order), 1+order%bases
		kind := firewall.TypeCard
		fields := fmt.Appendf(nil, `{"team":%d,"colour":%q,"number":%d}`, base, card.Colour, card.Number)
		if i > order {
			wrong := (card.Number + numbers/2) % numbers // far off, so that it tells little
			kind = firewall.TypeGuess
			fields = fmt.Appendf(nil, `{"team":%d,"by":%d,"card":"%d","number":%d,"hit":false}`, base, bases+1, order, wrong)
		}
		records[i] = rules.Record{ID: rules.RecordID(fmt.Sprint(i)), Type: kind, At: rules.Stamp(i), Fields: fields}
	}
	gameLog, err := firewall.Kind.Open(g.setup, records)
	if err != nil {
		t.Fatalf("open: %v", err)
	}
	g.gameLog, g.records = gameLog, len(records)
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
