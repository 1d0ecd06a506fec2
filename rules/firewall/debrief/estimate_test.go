package debrief

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// The limits under which every figure is counted, sampled, or left to the belief.
var (
	counting   = limits{game: math.MaxInt, count: 10 * countWork}
	sampling   = limits{game: math.MaxInt}
	beliefOnly = limits{}
)

// errorsOf lists the errors of the estimated chances and bests, smallest first.
func errorsOf(estimates, counted []Guess) []float64 {
	var errors []float64
	for i, estimate := range estimates {
		if !estimate.Exact && counted[i].Exact {
			errors = append(errors,
				math.Abs(estimate.Chance.Or(none)-counted[i].Chance.Value),
				math.Abs(estimate.Best.Or(none)-counted[i].Best.Value))
		}
	}
	slices.Sort(errors)
	return errors
}

func TestEstimatesLieCloseToTheCounts(t *testing.T) {
	state := playRandomly(t, 6, `{}`, 1).state()
	counted, _ := analyse(t.Context(), state, counting)
	for limits, tolerance := range map[limits]float64{sampling: 0.02, beliefOnly: 0.05} {
		estimates, _ := analyse(t.Context(), state, limits)
		errors := errorsOf(estimates, counted)
		if len(errors) < 200 {
			t.Fatalf("only %d figures were estimated within %+v", len(errors), limits)
		}
		if got := errors[len(errors)*95/100]; !(got < tolerance) {
			t.Errorf("within %+v, one figure in twenty is off by %v or more", limits, got)
		}
	}
}

func BenchmarkEstimateError(b *testing.B) {
	for _, teams := range []int{8, 12} {
		state := playRandomly(b, teams, `{}`, 1).state()
		var counted []Guess
		for _, method := range []struct {
			name string
			limits
		}{{"sampler", sampling}, {"belief", beliefOnly}} {
			b.Run(fmt.Sprintf("%d teams/%s", teams, method.name), func(b *testing.B) {
				if counted == nil {
					counted, _ = analyse(b.Context(), state, counting)
				}
				var estimates []Guess
				for b.Loop() {
					estimates, _ = analyse(b.Context(), state, method.limits)
				}
				errors := errorsOf(estimates, counted)
				b.ReportMetric(float64(len(errors)), "figures")
				b.ReportMetric(100*errors[len(errors)/2], "median-points")
				b.ReportMetric(100*errors[len(errors)*95/100], "p95-points")
				b.ReportMetric(100*errors[len(errors)-1], "worst-points")
			})
		}
	}
}
