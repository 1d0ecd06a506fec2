package camp_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/camp"
)

// everyView is all that anyone can be sent of a state.
func everyView(state *camp.State) string {
	at := rules.ViewContext{Now: 2000}
	return string(rules.Encode([]any{
		state.View(rules.Organiser, at), state.View(rules.Public, at), state.EncodedSnapshot(ada, at), state.EncodedSnapshot(ben, at),
	}))
}

func drawRecord(t *rapid.T, written int) (sender rules.Station, kind, fields string) {
	number := func(most int) int { return rapid.IntRange(1, most).Draw(t, "number") }
	play := fmt.Sprintf(`"at":%d,"activity":"a%d","day":"1970-01-0%d"`, number(1000), number(4), number(2))
	team := fmt.Sprintf(`%s,"team":%d`, play, number(3))
	records := [][2]string{
		{"score", fmt.Sprintf(`%s,"value":%d`, team, number(50))},
		{"score", fmt.Sprintf(`%s,"value":%d,"child":%d`, team, number(50), number(3))},
		{"score", team + `,"value":1,"addedAs":"Bears"`},
		{"score", team + `,"unfinished":true`},
		{"depart", play},
		{"arrive", team},
		{"placing", play + `,"ranks":[2,1]`},
	}
	if number(6) < 6 {
		record := rapid.SampledFrom(records).Draw(t, "play")
		return camp.Leader(number(2)), record[0], record[1]
	}
	at, earlier := fmt.Sprintf(`"at":%d`, number(1000)), fmt.Sprintf(`"record":"r%d"`, number(written))
	record := rapid.SampledFrom([][2]string{
		{"void", earlier},
		{"fix", earlier + `,"value":7`},
		{"fix", `"record":"a2","name":"Rafts"`},
		{"freeze", at},
		{"unfreeze", at},
		{"end", at},
		{"addTeam", `"name":"Bears"`},
		{"dropTeam", `"team":2`},
		{"dismiss", `"notice":"missing_score"`},
	}).Draw(t, "change")
	return rules.Organiser, record[0], record[1]
}

func TestAStateThatFollowsTheLogEqualsOneThatIsWorkedOutAfresh(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newCamp(t, [][]string{{"Eva"}, {"Ola"}, {"Max"}}, "Foxes", "Owls", "Wolves")
		s.organise("a1", "activity", `"name":"Tents","scoring":"highest","results":"single","daily":true`)
		s.organise("a2", "activity", `"name":"Race","scoring":"lowest","unit":"seconds","results":"single"`)
		s.organise("a3", "activity", `"name":"Bonus"`)
		s.organise("a4", "activity", `"name":"Archery","scoring":"highest","results":"best","perChild":true`)
		for range 10 {
			before := s.state()
			shown := everyView(before)
			for range rapid.IntRange(1, 3).Draw(t, "batch") {
				sender, kind, fields := drawRecord(t, len(s.records))
				_, _ = s.send(sender, fmt.Sprint("r", len(s.records)), kind, fields) // some are refused
			}
			afresh, err := camp.Kind.Open(s.setup, s.records)
			expect(t, "the error", err, nil)
			expect(t, "the views", everyView(s.state()), everyView(afresh.State().(*camp.State)))
			expect(t, "the state before", everyView(before), shown)
		}
		var encoded, plain any
		expect(t, "the JSON", json.Unmarshal(s.state().EncodedSnapshot(ada, rules.ViewContext{}), &encoded), nil)
		expect(t, "the JSON", json.Unmarshal(rules.Encode(s.state().StationSnapshot(ada, rules.ViewContext{})), &plain), nil)
		expect(t, "the snapshot is encoded whole", reflect.DeepEqual(encoded, plain), true)
	})
}

func TestAScoreLeavesTheOtherActivitiesAsTheyWere(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.organise("b", "activity", `"name":"Rafts"`)
	before := s.state().Table.Activity("b")
	s.score(ada, "a", "5")
	expect(t, "the other activity is shared", s.state().Table.Activity("b"), before)
}
