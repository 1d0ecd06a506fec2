package camp_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

// noonOn is a stamp on a day of January 1970.
func noonOn(day int) rules.Stamp { return rules.Stamp((day*24 - 12) * 3_600_000) }

func (s *summer) snapshot(leader rules.Station) camp.StationSnapshot {
	return s.state().StationSnapshot(leader, rules.ViewContext{Now: s.now})
}

func encoded(value any) string { return string(rules.Encode(value)) }

func TestAPhoneHearsOthersMarksWithoutTheirNotes(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Race","scoring":"lowest","unit":"seconds","results":"single"`)
	s.play(ben, "depart", `arrive "team":1`, `score "team":1,"value":30.5,"adjustment":true,"note":"cheeky"`, `score "team":2,"unfinished":true`)
	s.play(ada, `score "team":3,"value":70`)

	expect(t, "Ada", encoded(s.snapshot(ada).Others), `[{"activity":"a","marks":[[3,2,0,0,0],[4,1,1,0,0],[1,1,1,0,30.5],[2,1,2,0,0]]}]`)
	expect(t, "Ben", encoded(s.snapshot(ben).Others), `[{"activity":"a","marks":[[0,6,3,0,70]]}]`)
	expect(t, "the note is sent", strings.Contains(encoded(s.snapshot(ada)), "cheeky"), false)
	expect(t, "the table", encoded(s.snapshot(ada).Table), `[[1,1,3],[3,2,2],[2,3,1]]`)
}

func TestOthersPlayChangesNothingOnAPhoneDuringAFreeze(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Quiz","scoring":"highest","results":"single"`)
	s.organise("tug", "activity", `"name":"Tug","typed":true`)
	s.score(ben, "a", "4", "7")
	s.organise("freeze", "freeze", "")
	before := encoded(s.snapshot(ada))

	s.play(ben, `score "team":3,"value":9`, "depart", `arrive "team":2`)
	s.store(ben, "fix", "fix", `"record":"a-leader-2-1","value":8`)
	s.store(ben, "bens", "placing", `"activity":"tug","ranks":[1,2,3]`)
	s.organise("desks", "placing", `"activity":"tug","ranks":[3,2,1]`)
	expect(t, "the snapshot", encoded(s.snapshot(ada)), before)
	expect(t, "frozen at", s.snapshot(ada).FrozenAt, rules.Some[rules.Stamp](5))
}

func TestAPhoneHearsOfTwoDaysRoundsAndTheSumOfOlderPoints(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents","scoring":"highest","results":"single","daily":true`)
	s.organise("bonus", "activity", `"name":"Bonus"`)
	s.organise("quiz", "activity", `"name":"Quiz","scoring":"highest","results":"single"`)
	for day := 1; day <= 4; day++ {
		s.now = noonOn(day)
		s.play(ben, fmt.Sprintf(`score "team":1,"value":%d,"day":"1970-01-0%[1]d"`, day))
		s.store(ben, fmt.Sprint("bonus", day), "score", fmt.Sprintf(`"activity":"bonus","team":2,"value":%d`, 10*day))
	}
	s.store(ben, "late", "score", `"activity":"quiz","team":1,"value":5,"day":"1970-01-02"`)

	snapshot := s.snapshot(ada)
	var heard []string
	for _, round := range snapshot.Others {
		for _, mark := range round.Marks {
			heard = append(heard, fmt.Sprint(round.Activity, " ", mark.Value))
		}
	}
	expect(t, "marks", strings.Join(heard, ", "), "a 3, a 4, bonus 30, bonus 30, bonus 40")
	expect(t, "the quiz's day", snapshot.Activities[2].HeldOn, "1970-01-02")
	expect(t, "the first day", snapshot.FirstDay, "1970-01-01")
}

func TestTheRoundsThatWereScoredLongestAgoGiveWayInACrowdedSnapshot(t *testing.T) {
	s := newSummer(t)
	for _, activity := range []string{"first", "second", "third"} {
		s.organise(activity, "activity", `"name":"Trail","scoring":"highest","results":"parts"`)
		for i := range 600 {
			s.store(ben, fmt.Sprint(activity, i), "score", fmt.Sprintf(`"activity":%q,"team":1,"value":1`, activity))
		}
	}
	s.store(ben, "late", "score", `"activity":"first","team":2,"value":1`)
	var heard []any
	for _, round := range s.snapshot(ada).Others {
		heard = append(heard, len(round.Marks), round.Omitted)
	}
	expect(t, "rounds", fmt.Sprint(heard), "[601 false 0 true 600 false]")
}

func TestOnlyTheOrganisersPlacingClosesAnActivityOnPhones(t *testing.T) {
	s := newSummer(t)
	s.store(ben, "a", "activity", `"name":"Tug","typed":true`)
	s.play(ben, `placing "ranks":[2,1]`)
	expect(t, "closed by a leader's", s.snapshot(ada).Activities[0].Closed, false)
	expect(t, "others", encoded(s.snapshot(ada).Others), `[{"activity":"a","placing":{"at":2,"ranks":[2,1]}}]`)

	s.play(rules.Organiser, `placing "ranks":[1,2,3]`)
	expect(t, "closed by the organiser's", s.snapshot(ada).Activities[0].Closed, true)
	expect(t, "rounds", len(s.snapshot(ada).Others), 0)
}

func TestAPhoneGetsChildrensNamesOnlyOnceAnActivityIsForEachChild(t *testing.T) {
	s := newCamp(t, [][]string{{"Eva"}, {}}, "Foxes", "Owls")
	s.organise("joins", "members", `"team":2,"names":["Jan"]`)
	s.organise("renamed", "child", `"child":2,"name":"Honza"`)
	expect(t, "a name is sent", strings.Contains(encoded(s.snapshot(ada)), "Eva"), false)

	s.organise("a", "activity", `"name":"Archery","perChild":true`)
	expect(t, "children", encoded(s.snapshot(ada).Children), `[{"id":1,"name":"Eva","team":1},{"id":2,"name":"Honza","team":2,"addedAs":"Jan"}]`)
}

func TestAnyLeaderOrStandInCanSendAnActivityAgain(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tug","typed":true,"leader":2`)
	expect(t, "names its leader", bytes.Contains(rules.Encode(s.snapshot(ada).Shared), []byte(`"leader"`)), false)

	again, _ := rules.ParseSubmission([]byte(`{"id":"a","type":"activity","name":"Tug of war","leader":1}`), rules.Organiser)
	_, repeats := s.log.Repeats(again, s.records[0])
	expect(t, "a stand-in's copy is a duplicate", repeats, true)
}
