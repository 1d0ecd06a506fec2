package camp_test

import (
	"cmp"
	"fmt"
	"strings"

	"campref/rules"
	"campref/rules/camp"
)

var ada, ben = camp.Leader(1), camp.Leader(2)

type tester interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// summer is a camp of Foxes, Owls and Wolves. Each record is stamped one later than the one before.
type summer struct {
	t       tester
	setup   rules.Setup
	log     rules.GameLog
	records []rules.Record
	now     rules.Stamp
	device  string
}

func newSummer(t tester) *summer { return newCamp(t, nil, "Foxes", "Owls", "Wolves") }

func newCamp(t tester, members [][]string, teams ...string) *summer {
	t.Helper()
	setup, err := camp.Kind.Prepare(rules.Setup{Kind: "camp", Teams: teams, Members: members, Settings: []byte(`{"leaders":["Ada","Ben"]}`)})
	if err != nil {
		t.Fatalf("prepare: %v", err)
	}
	log, _ := camp.Kind.Open(setup, nil)
	return &summer{t: t, setup: setup, log: log}
}

func (s *summer) send(sender rules.Station, id, kind, fields string) (rules.Outcome, error) {
	s.now++
	sent, err := rules.ParseSubmission(fmt.Appendf(nil, `{"id":%q,"type":%q%s}`, id, kind, strings.TrimSuffix(","+fields, ",")), sender)
	if err != nil {
		return nil, err
	}
	sent.Device = s.device
	record, outcome, err := s.log.Append(sent, sent.At.Or(s.now))
	if err == nil {
		s.records = append(s.records, record)
	}
	return outcome, err
}

func (s *summer) store(sender rules.Station, id, kind, fields string) rules.Outcome {
	s.t.Helper()
	outcome, err := s.send(sender, id, kind, fields)
	if err != nil {
		s.t.Fatalf("%s %s was refused: %v", kind, fields, err)
	}
	return outcome
}

func (s *summer) organise(id, kind, fields string) rules.Outcome {
	s.t.Helper()
	return s.store(rules.Organiser, id, kind, fields)
}

// write stores the drafts of an action.
func (s *summer) write(sender rules.Station, drafts ...rules.Draft) {
	s.t.Helper()
	for _, draft := range drafts {
		s.now++
		draft.ID = cmp.Or(draft.ID, rules.RecordID(fmt.Sprint("draft-", s.now)))
		record, _, err := s.log.Append(rules.Submission{Draft: draft, Sender: sender}, draft.At.Or(s.now))
		if err != nil {
			s.t.Fatalf("%s was refused: %v", draft.Type, err)
		}
		s.records = append(s.records, record)
	}
}

// score gives one value to each team in order. A blank one is left out.
func (s *summer) score(leader rules.Station, activity string, values ...string) {
	s.t.Helper()
	for i, value := range values {
		if value != "" {
			s.store(leader, fmt.Sprint(activity, "-", leader, "-", i+1), "score", fmt.Sprintf(`"activity":%q,"team":%d,"value":%s`, activity, i+1, value))
		}
	}
}

// play stores records in the activity "a", each written as its type and its fields.
func (s *summer) play(sender rules.Station, records ...string) {
	s.t.Helper()
	for _, record := range records {
		kind, fields, _ := strings.Cut(record, " ")
		s.store(sender, fmt.Sprint("r", len(s.records)), kind, strings.TrimSuffix(`"activity":"a",`+fields, ","))
	}
}

// earned has what the activity "a" pays each team.
func (s *summer) earned() string { return fmt.Sprint(s.state().Table.Activity("a").Points) }

func (s *summer) state() *camp.State { return s.log.State().(*camp.State) }

// table reads "1 Owls 5.5, 2 Foxes 3".
func (s *summer) table(viewer rules.Station) string {
	var places []string
	for _, team := range s.state().TableFor(viewer).Teams {
		places = append(places, fmt.Sprint(team.Rank, " ", team.Name, " ", team.Points))
	}
	return strings.Join(places, ", ")
}

func (s *summer) notices() (codes string) {
	for _, notice := range s.state().Notices(rules.ViewContext{}) {
		codes += fmt.Sprint(notice.Code, notice.Teams)
	}
	return codes
}

func expect[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
