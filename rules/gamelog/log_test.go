package gamelog_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/gamelog"
)

// A game of laps is the least that a game needs to use the kit.
type lap struct {
	gamelog.Header
	lapFields
}

type lapFields struct {
	Lane    rules.Optional[int] `json:"lane,omitzero"    required:"lap" nofix:"lap"`
	Seconds rules.Optional[int] `json:"seconds,omitzero" required:"lap"`
	gamelog.CommonFields
}

func (l *lap) Body() any { return &l.lapFields }

var ada, ben = rules.Station{Role: "timer", Number: 1}, rules.Station{Role: "timer", Number: 2}

type race struct {
	*gamelog.Log[*lap]
	t *testing.T
}

func newRace(t *testing.T) race {
	return race{t: t, Log: gamelog.New(gamelog.Format[*lap]{
		Title:    "Laps",
		MaxTeams: 3,
		Types:    map[rules.Role][]rules.Type{"timer": {"lap"}},
		Owner:    func(entry *lap, _ rules.Role) rules.Station { return entry.Sender },
	}, rules.Setup{Teams: []string{"Foxes", "Owls"}})}
}

func (r race) write(sender rules.Station, at rules.Stamp, record any) rules.Code {
	sent := rules.Submission{Sender: sender}
	if draft, typed := record.(rules.Draft); typed {
		sent.Draft = draft
		sent.ID = rules.RecordID(fmt.Sprint("r", at))
	} else {
		sent, _ = rules.ParseSubmission(fmt.Appendf(nil, `{"id":"r%d",%s}`, at, record), sender)
	}
	entry, err := r.Judge(sent, at, func(*lap) error { return nil })
	if err == nil {
		r.Add(entry)
	}
	return rules.CodeOf(err)
}

func (r race) expect(entries []*lap, want string) {
	r.t.Helper()
	var seconds []int
	for _, entry := range entries {
		if entry.Type == "lap" {
			seconds = append(seconds, entry.Seconds.Value)
		}
	}
	if got := fmt.Sprint(seconds); got != want {
		r.t.Errorf("the laps are %s, want %s", got, want)
	}
}

func TestOnlyTheOwnerAndTheOrganiserCorrectARecord(t *testing.T) {
	r := newRace(t)
	for i, step := range []struct {
		sender rules.Station
		record string
		want   rules.Code
	}{
		{ada, `"type":"lap","lane":1,"seconds":60`, ""},
		{ada, `"type":"lap","lane":1`, rules.Invalid},
		{ada, `"type":"freeze"`, rules.Forbidden},
		{ben, `"type":"void","record":"r1"`, rules.UnknownRecord},
		{ada, `"type":"fix","record":"r1","lane":2`, rules.Invalid},
		{ada, `"type":"fix","record":"r1","newAt":5`, rules.Forbidden},
		{ada, `"type":"fix","record":"r1","seconds":61`, ""},
		{rules.Organiser, `"type":"fix","record":"r1","seconds":62`, ""},
		{ada, `"type":"void","record":"r1"`, rules.Forbidden},
	} {
		if got := r.write(step.sender, rules.Stamp(i+1), step.record); got != step.want {
			t.Errorf("%s from %s: got %q, want %q", step.record, step.sender, got, step.want)
		}
	}
	r.expect(r.Records().InForce, "[62]")
}

func TestTypedDraftIsJudgedAsItsJSONWouldBe(t *testing.T) {
	r := newRace(t)
	whole := lapFields{Lane: rules.Some(1), Seconds: rules.Some(0)}
	for i, step := range []struct {
		draft rules.Draft
		want  rules.Code
	}{
		{rules.Draft{Type: "lap", Fields: whole}, ""},
		{rules.Draft{Type: "lap", Fields: lapFields{Lane: rules.Some(1)}}, rules.Invalid},
		{rules.Draft{Type: gamelog.TypeEnd, Fields: whole}, rules.Invalid},
		{gamelog.StepTo(4), rules.Invalid},
	} {
		if got := r.write(rules.Organiser, rules.Stamp(i+1), step.draft); got != step.want {
			t.Errorf("%s: got %q, want %q", rules.Encode(step.draft), got, step.want)
		}
	}
	r.expect(r.Records().InForce, "[0]")
}

func TestRemovalDuringAFreezeIsHiddenAndCanBeUndone(t *testing.T) {
	r := newRace(t)
	r.write(ada, 1, `"type":"lap","lane":1,"seconds":60`)
	before := r.Records()
	r.write(rules.Organiser, 3, gamelog.Void(before.Entry("r1"))[0])
	r.expect(before.InForce, "[60]")
	r.expect(r.Records().InForce, "[]")
	r.expect(r.Records().InForceAtFreeze(2), "[60]")

	r.write(rules.Organiser, 4, r.Records().Restore(before.Entry("r1"))[0])
	r.expect(r.Records().InForce, "[60]")
}
