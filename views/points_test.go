package views

import (
	"testing"

	"campref/rules"
)

func TestATotalPastTheLargestSingleScoreIsShownWhole(t *testing.T) {
	for total, want := range map[float64]string{2.5: "2.5", 1_500_000.25: "1500000.25", -2_000_000: "−2000000"} {
		if got := PointsOfPlace(t.Context(), rules.Place{Figures: []rules.Cell{rules.NumberCell(total)}}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
