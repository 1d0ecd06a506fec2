package rules_test

import (
	"testing"

	"campref/rules"
)

func TestClockReadingDropsPartsOfASecondAndShowsHoursOnlyWhenItHasThem(t *testing.T) {
	for reading, want := range map[rules.Millis]string{999: "0:00", 425_000: "7:05", 3_599_999: "59:59", 3_729_000: "1:02:09"} {
		if got := reading.String(); got != want {
			t.Errorf("%d ms: got %s, want %s", reading, got, want)
		}
	}
}
