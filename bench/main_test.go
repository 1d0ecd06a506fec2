// Package bench measures the program as it is released, from a second process over loopback, and prints the table in
// docs/testing.md. A benchmark fails on a wrong answer; a missed target is only marked.
//
//	go test ./bench -bench .
package bench

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"campref/e2e/rig"
)

var seed = flag.Uint64("seed", 1, "of the camps that are timed")

func TestMain(m *testing.M) {
	if addr := os.Getenv(baselineVariable); addr != "" {
		panic(serveBaseline(addr))
	}
	// Each benchmark takes its own samples, so that it can report a median.
	if err := flag.Set("test.benchtime", "1x"); err != nil {
		panic(err)
	}
	rig.Main(m)
	printTable()
}

// figure is one line of the table.
type figure struct {
	measure, result, target string
	met                     bool
}

var table []figure

// report adds a line. Without a target it is only for the record.
func report(measure, target string, met bool, format string, values ...any) {
	table = append(table, figure{measure: measure, result: fmt.Sprintf(format, values...), target: target, met: met})
}

func printTable() {
	if len(table) == 0 {
		return
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)
	fmt.Fprintln(out, "\n| Measure\t| Result\t| Target\t|\n| ---\t| ---\t| ---\t|")
	for _, line := range table {
		if !line.met {
			line.target += " (**missed**)"
		}
		fmt.Fprintf(out, "| %s\t| %s\t| %s\t|\n", line.measure, line.result, line.target)
	}
	_ = out.Flush() // nobody is left to tell
}

// samples are times in milliseconds.
type samples []float64

func (s *samples) time(work func()) {
	began := time.Now()
	work()
	*s = append(*s, time.Since(began).Seconds()*1000)
}

func (s *samples) median() float64 { return slices.Sorted(slices.Values(*s))[len(*s)/2] }

func must(b testing.TB, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
