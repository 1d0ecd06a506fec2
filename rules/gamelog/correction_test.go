package gamelog_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

// step is a record, and the refusal that it gets. Its id is "r" and its stamp.
type step struct {
	sender rules.Station
	at     rules.Stamp
	record string
	want   rules.Code
}

func (r race) play(steps ...step) {
	r.t.Helper()
	for _, step := range steps {
		if got := r.write(step.sender, step.at, step.record); got != step.want {
			r.t.Fatalf("%s from %s: got %q, want %q", step.record, step.sender, got, step.want)
		}
	}
}

// do writes drafts as the organiser, from a stamp on.
func (r race) do(at rules.Stamp, drafts ...rules.Draft) {
	r.t.Helper()
	for i, draft := range drafts {
		if code := r.write(rules.Organiser, at+rules.Stamp(i), draft); code != "" {
			r.t.Fatalf("%s is refused: %s", rules.Encode(draft), code)
		}
	}
}

func equal(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

const lapOf60 = `"type":"lap","lane":1,"seconds":60`

func TestTheLaterFixWinsWhicheverArrivesFirst(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""},
		step{ada, 30, `"type":"fix","record":"r1","seconds":63`, ""},
		step{ada, 20, `"type":"fix","record":"r1","seconds":62`, ""})
	r.expect(r.Records().InForce, "[63]")
	r.play(step{ada, 40, `"type":"void","record":"r30"`, ""})
	r.expect(r.Records().InForce, "[62]")
	r.expect(r.Records().Stored, "[60]")
}

func TestTheOrganisersFixBeatsAStationsWithALaterStamp(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""},
		step{ada, 900, `"type":"fix","record":"r1","seconds":61`, ""},
		step{rules.Organiser, 5, `"type":"fix","record":"r1","seconds":62`, ""})
	r.expect(r.Records().InForce, "[62]")
}

func TestAFixOfAFixChangesTheRecordThatTheFirstOneNames(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""},
		step{ada, 2, `"type":"fix","record":"r1","seconds":61`, ""},
		step{ada, 3, `"type":"fix","record":"r2","seconds":62`, ""},
		step{ada, 4, `"type":"fix","record":"r3"`, rules.Invalid})
	r.expect(r.Records().InForce, "[62]")
	equal(t, "the subject", r.Records().Subject(r.Records().Entry("r3")).ID, "r1")
}

func TestEachVoidOfAVoidTurnsARecordBack(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""})
	for i, want := range []string{"[]", "[60]", "[]", "[60]"} {
		r.play(step{ada, rules.Stamp(i + 2), fmt.Sprintf(`"type":"void","record":"r%d"`, i+1), ""})
		r.expect(r.Records().InForce, want)
	}
}

func TestARecordThatWasVoidedTwiceIsRestoredWhole(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""},
		step{ada, 2, `"type":"void","record":"r1"`, ""}, step{ada, 3, `"type":"void","record":"r1"`, ""},
		step{ada, 4, `"type":"void","record":"r2"`, ""})
	r.expect(r.Records().InForce, "[]")
	r.do(5, r.Records().Restore(r.Records().Entry("r1"))...)
	r.expect(r.Records().InForce, "[60]")
}

func TestRecordsCountInTheOrderOfTheirStampsWhichOnlyAFixMoves(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 20, lapOf60, ""}, step{ben, 10, `"type":"lap","lane":2,"seconds":70`, ""})
	r.expect(r.Records().InForce, "[70 60]")
	r.play(step{rules.Organiser, 30, `"type":"fix","record":"r20","newAt":5`, ""})
	r.expect(r.Records().InForce, "[60 70]")
	r.expect(r.Records().OfStation(ben), "[70]")
}

func TestARecordSentAgainIsARepeatOnlyIfItIsTheSameAndItsSenderMayKnowIt(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""})
	for _, c := range []struct {
		sender rules.Station
		record string
		want   bool
	}{
		{ada, lapOf60, true},
		{rules.Organiser, lapOf60, true},
		{ada, `"type":"lap","lane":1,"seconds":61`, false},
		{ben, lapOf60, false},
	} {
		sent, err := rules.ParseSubmission(fmt.Appendf(nil, `{"id":"r1",%s}`, c.record), c.sender)
		if _, got := r.Repeats(sent, nil); err != nil || got != c.want {
			t.Errorf("%s from %s: got %t (%v), want %t", c.record, c.sender, got, err, c.want)
		}
	}
}

func TestTheRecordsOfOneDeviceAreRemovedAndRestoredTogether(t *testing.T) {
	r := newRace(t)
	for i, device := range []string{"old", "new", "old"} {
		sent := rules.Submission{Sender: ada, Device: device}
		sent.Draft = rules.Draft{Type: "lap", Fields: lapFields{Lane: rules.Some(1), Seconds: rules.Some(60 + i)}}
		sent.ID = rules.RecordID(fmt.Sprint("lap", i))
		entry, err := r.Judge(sent, rules.Stamp(i), func(*lap) error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		r.Add(entry)
	}
	r.do(10, r.Records().VoidDevice("old")...)
	r.expect(r.Records().InForce, "[61]")
	r.do(20, r.Records().RestoreDevice("old")...)
	r.expect(r.Records().InForce, "[60 61 62]")
}

func TestADismissalHidesOneNoticeOrEveryOneOfItsCode(t *testing.T) {
	r := newRace(t)
	r.play(step{ada, 1, lapOf60, ""}, step{ada, 2, lapOf60, ""})
	laps := r.Records().InForce
	first, both := gamelog.NewNotice("slow", laps[:1], nil), gamelog.NewNotice("slow", laps, nil)
	other := gamelog.NewNotice("fast", laps, nil)
	standing := func() []bool {
		return []bool{r.Records().Stands(first), r.Records().Stands(both), r.Records().Stands(other)}
	}
	r.do(3, gamelog.Dismiss(gamelog.NewNotice("slow", []*lap{laps[1], laps[0]}, nil))...)
	equal(t, "after one dismissal", standing(), "[true false true]")
	r.do(4, gamelog.DismissKind("slow"))
	equal(t, "after that of the code", standing(), "[false false true]")
}

func TestALogIsNearItsLimitFromFourFifths(t *testing.T) {
	r := newRace(t)
	for i, want := range []string{"0", "0", "0", "1"} {
		r.play(step{ada, rules.Stamp(i + 1), lapOf60, ""})
		equal(t, fmt.Sprint("notices with ", i+1, " of 5 records"), len(r.Records().NearLimit(5)), want)
	}
}
