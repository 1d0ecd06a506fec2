package referee

import (
	"testing"

	"campref/internal/runnercode"
)

func TestAShowingSpeaksForTheGameThatThePhoneShowsWhicheverCodeCompletesIt(t *testing.T) {
	var showings showingTracker
	showings.add("key", runnercode.Contents{Part: 1, Parts: 2}, runnerReport{series: "shown"})
	if report, whole := showings.add("key", runnercode.Contents{Parts: 2}, runnerReport{series: "camp"}); !whole || report.series != "shown" {
		t.Errorf("whole: %t, with the report %+v", whole, report)
	}
}
