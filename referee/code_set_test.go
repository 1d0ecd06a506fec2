package referee

import (
	"testing"

	"campref/internal/runnercode"
)

func TestACodeSetSpeaksForTheGameThatThePhoneShowsWhicheverCodeCompletesIt(t *testing.T) {
	var codeSets codeSetTracker
	codeSets.add("key", runnercode.Contents{Part: 1, Parts: 2}, runnerReport{series: "shown"})
	if report, whole := codeSets.add("key", runnercode.Contents{Parts: 2}, runnerReport{series: "camp"}); !whole || report.series != "shown" {
		t.Errorf("whole: %t, with the report %+v", whole, report)
	}
}
