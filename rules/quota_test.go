package rules_test

import (
	"fmt"
	"testing"

	"campref/rules"
)

// quotaOfTen is the quota of a game that is full at ten records.
type quotaOfTen struct {
	rules.Quota
	t       *testing.T
	written int
}

func newQuotaOfTen(t *testing.T) *quotaOfTen {
	return &quotaOfTen{Quota: rules.NewQuota(rules.Kind{MaxRecords: 10}), t: t}
}

// expectTaken offers some records of one type, whose ids count from r1.
func (q *quotaOfTen) expectTaken(sender rules.Station, kind rules.Type, fields string, offered, want int) {
	q.t.Helper()
	taken := 0
	for range offered {
		err := q.Check(rules.Submission{Draft: rules.Draft{Type: kind}, Sender: sender})
		if err == nil {
			taken, q.written = taken+1, q.written+1
			q.Add(rules.Record{ID: rules.RecordID(fmt.Sprint("r", q.written)), Type: kind, Sender: sender, Fields: []byte(fields)})
		} else if rules.CodeOf(err) != rules.Limit {
			q.t.Fatal(err)
		}
	}
	if taken != want {
		q.t.Errorf("%s of %v: %d of %d were taken, want %d", kind, sender, taken, offered, want)
	}
}

func TestEachSenderMayWriteFiveHundredRecordsCountedFromTheLimit(t *testing.T) {
	q := newQuotaOfTen(t)
	q.expectTaken(rules.Station{Role: "leader", Number: 1}, "score", `{}`, 600, 510)
	q.expectTaken(rules.Station{Role: "leader", Number: 2}, "score", `{}`, 600, 500)
	q.expectTaken(rules.Organiser, "score", `{}`, 600, 500)
}

func TestFirstEndAndFirstFinalAreTakenWhenTheOrganiserHasNoRoomLeft(t *testing.T) {
	q := newQuotaOfTen(t)
	q.expectTaken(rules.Organiser, "score", `{}`, 600, 510)
	q.expectTaken(rules.Organiser, "end", `{}`, 2, 1)
	q.expectTaken(rules.Organiser, "final", `{}`, 2, 1)
}

func TestFullGameThatWasReopenedCanStillBeEnded(t *testing.T) {
	q := newQuotaOfTen(t)
	q.expectTaken(rules.Organiser, "end", `{}`, 1, 1)
	q.expectTaken(rules.Organiser, "void", `{"record":"r1"}`, 1, 1)
	q.expectTaken(rules.Organiser, "score", `{}`, 600, 508)
	q.expectTaken(rules.Organiser, "end", `{}`, 2, 1)
}
