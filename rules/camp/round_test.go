package camp_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

const race = `"name":"Race","scoring":"lowest","unit":"seconds","results":"single"`

func fourTeams(t tester, activity string) *summer {
	s := newCamp(t, nil, "Foxes", "Owls", "Wolves", "Bears")
	s.organise("a", "activity", `"at":0,`+activity)
	return s
}

func scoreOf(team int, value string) string {
	return fmt.Sprintf(`score "team":%d,"value":%s`, team, value)
}

func penaltyOf(team int, value string) string { return scoreOf(team, value) + `,"adjustment":true` }

func gaveUp(team int) string { return fmt.Sprintf(`score "team":%d,"unfinished":true`, team) }

// scoresOf gives a value to each team in order.
func scoresOf(values ...string) (records []string) {
	for i, value := range values {
		records = append(records, scoreOf(i+1, value))
	}
	return records
}

func TestARaceIsTimedAcrossPhonesInEitherOrderOfArrival(t *testing.T) {
	adas := []string{`depart "at":0`, `depart "at":60000,"team":3`, penaltyOf(1, "30") + `,"at":400000`}
	bens := []string{`arrive "at":300000,"team":1`, `arrive "at":320009,"team":2`, `arrive "at":350000,"team":3`, gaveUp(4) + `,"at":410000`}
	s := fourTeams(t, race)
	s.play(ben, bens...)
	expect(t, "without the start", s.earned()+s.notices(), "[0 0 0 0]missing_start[1 2 3]")
	s.play(ada, adas...)
	expect(t, "with it", s.earned()+s.notices(), "[2 3 4 1]")
	expect(t, "times", string(rules.Encode(s.state().Table.Activity("a").Totals)), "[330,320,290,null]")
}

func TestEachKindOfActivityTakesItsResultsTogetherAndNoticesSlips(t *testing.T) {
	const (
		highest = `"name":"A","scoring":"highest","results":`
		lowest  = `"name":"A","scoring":"lowest","unit":"seconds","results":`
	)
	for _, c := range []struct {
		name, activity  string
		first, then     []string
		earned, notices string
	}{
		{"a penalty alone is no time", race, scoresOf("300", "310", "320"), []string{penaltyOf(4, "120")}, "[4 3 2 0]", "missing_score[4]"},
		{"the latest counts", race, scoresOf("60", "70", "80", "90"), []string{scoreOf(1, "75")}, "[3 4 2 1]", "repeated_score[1]"},
		{"the same twice is one", race, scoresOf("60", "70", "80", "90"), []string{scoreOf(1, "60")}, "[4 3 2 1]", ""},
		{"the same twice adds up", lowest + `"sum"`, scoresOf("60", "70", "80", "90"), []string{scoreOf(1, "60")}, "[1 4 3 2]", "repeated_score[1]"},
		{"a run short wins a sum", lowest + `"sum"`, scoresOf("41", "44", "70", "50"), scoresOf("40", "43"), "[2 1 3 4]", "missing_score[3 4]"},
		{"a run short is unfinished", lowest + `"parts"`, scoresOf("41", "44", "70", "50"), scoresOf("40", "43"), "[4 3 1 1]", "missing_score[3 4]"},
		{"a checkpoint short keeps its points", highest + `"parts"`, scoresOf("1", "2", "3", "9"), scoresOf("1", "2", "3"), "[1 2 3 4]", "missing_score[4]"},
		{"the best throw", highest + `"best"`, scoresOf("5", "6", "7", "8"), scoresOf("9", "1"), "[4 1 2 3]", ""},
		{"the best time", lowest + `"best"`, scoresOf("50", "60", "70", "80"), scoresOf("90", "40"), "[3 4 2 1]", ""},
		{"a failed try", highest + `"best"`, scoresOf("5", "6", "7", "8"), []string{gaveUp(4)}, "[1 2 3 4]", ""},
		{"giving up after a result", race, scoresOf("50", "60", "70", "80"), []string{gaveUp(1), gaveUp(2)}, "[1 1 4 3]", ""},
		{"a result after giving up", race, []string{gaveUp(1)}, scoresOf("50", "60", "70", "80"), "[4 3 2 1]", ""},
		{"nobody finishes", race, []string{gaveUp(1), gaveUp(2)}, nil, "[0 0 0 0]", ""},
		{"points ignore giving up", `"name":"A","results":"single"`, scoresOf("5", "6", "7"), []string{gaveUp(1), penaltyOf(4, "-2")}, "[5 6 7 -2]", "missing_score[4]"},
		{"a time of zero", race, scoresOf("60", "0"), []string{gaveUp(3), gaveUp(4)}, "[3 4 1 1]", "odd_score[2]"},
		{"a time too short", race, scoresOf("60", "70", "80", "11.99"), nil, "[3 2 1 4]", "odd_score[4]"},
		{"a fifth of the next time", race, scoresOf("60", "70", "80", "12"), nil, "[3 2 1 4]", ""},
		{"an extra digit", `"name":"A"`, scoresOf("8", "7", "9", "775"), nil, "[8 7 9 775]", "odd_score[4]"},
		{"five times the next", `"name":"A"`, scoresOf("8", "7", "9", "45"), nil, "[8 7 9 45]", ""},
		{"too few to compare", `"name":"A"`, scoresOf("8", "7", "775"), nil, "[8 7 775 0]", ""},
		{"the only points", `"name":"A"`, scoresOf("0", "0", "0", "5"), nil, "[0 0 0 5]", ""},
		{"a false start", race, []string{`depart`, `depart "team":2`, `depart`}, nil, "[0 0 0 0]", "repeated_start[]"},
		{"a placing settles all", race, scoresOf("0", "5"), []string{`placing "ranks":[2,1]`}, "[3 4 0 0]", ""},
	} {
		s := fourTeams(t, c.activity)
		s.play(ada, c.first...)
		s.play(ben, c.then...)
		expect(t, c.name, s.earned()+s.notices(), c.earned+c.notices)
	}
}

func TestHeatsAndATeamThatJoinsAfterARoundRaiseNoNotice(t *testing.T) {
	s := fourTeams(t, race)
	s.play(ada, `depart "at":1000`, `arrive "at":61000,"team":1`, `arrive "at":71000,"team":2`)
	s.play(ben, `depart "at":90000`, `arrive "at":155000,"team":3`, `arrive "at":165000,"team":4`)
	s.organise("late", "addTeam", `"at":200000,"name":"Newts"`)
	expect(t, "after both heats", s.earned()+s.notices(), "[4 2 3 1 0]")
}

func TestATeamThatJoinsAfterATrailRaisesNoNotice(t *testing.T) {
	for _, results := range []string{"sum", "parts"} {
		s := fourTeams(t, fmt.Sprintf(`"name":"Trail","scoring":"highest","results":%q`, results))
		s.play(ada, scoresOf("5", "6", "7", "8")...)
		s.play(ben, scoresOf("9", "7", "5", "3")...)
		s.organise("late", "addTeam", `"name":"Newts"`)
		expect(t, results, s.earned()+s.notices(), "[4 3 2 1 0]")
	}
}

func TestTeamsThatJoinAfterAnActivityIsMadeEarnTheLastPrizes(t *testing.T) {
	s := fourTeams(t, race)
	s.organise("five", "addTeam", `"name":"Newts"`)
	s.organise("six", "addTeam", `"name":"Kites"`)
	s.play(ada, scoresOf("50", "60", "70", "80", "90", "99")...)
	expect(t, "earned", s.earned(), "[6 5 4 3 2 1]")
}

func TestEachDayOfADailyActivityPaysByItself(t *testing.T) {
	s := fourTeams(t, `"name":"Tents","scoring":"highest","results":"single","daily":true`)
	for day, values := range map[string][]string{`,"day":"2027-07-14"`: {"9", "8", "7", "6"}, `,"day":"2027-07-15"`: {"1", "2", "3"}, ``: {"1", "1", "1", "1"}} {
		for _, record := range scoresOf(values...) {
			s.play(ada, record+day)
		}
	}
	expect(t, "earned", s.earned()+s.notices(), "[10 10 10 5]missing_score[4]")
	notice := s.state().Notices(rules.ViewContext{})[0]
	expect(t, "the notice's round", s.state().RoundOf(notice).Day, "2027-07-15")
	expect(t, "while it is scored", s.state().IsProgress(notice, s.now), true)
	expect(t, "an hour later", s.state().IsProgress(notice, s.now.Add(60*rules.Minute)), false)
}

func TestTheOrganisersPlacingOverridesTheLeadersWhoeverIsLater(t *testing.T) {
	s := fourTeams(t, `"name":"Tug of war","typed":true`)
	s.play(ada, `placing "ranks":[1,2,3]`)
	s.play(ben, `placing "ranks":[1,2,3,null]`)
	expect(t, "they agree", s.earned()+s.notices(), "[4 3 2 0]")
	s.play(ben, `placing "ranks":[2,1,3,4]`)
	expect(t, "they differ", s.earned()+s.notices(), "[3 4 2 1]conflicting_placing[]")
	s.play(rules.Organiser, `placing "ranks":[4,3,2,1]`)
	s.play(ada, `placing "ranks":[1,1,1,1]`)
	expect(t, "the organiser's", s.earned()+s.notices(), "[1 2 3 4]")
}

func TestAPlacingFindsItsAddedTeamAgainAfterARestore(t *testing.T) {
	s := fourTeams(t, `"name":"Tug of war","typed":true`)
	s.organise("other", "addTeam", `"name":"Kites"`)
	s.store(ada, "p", "placing", `"activity":"a","ranks":[2,3,4,5,1],"addedTeams":["Newts"]`)
	expect(t, "without the team", s.earned()+s.notices(), "[3 2 1 0 0]unknown_team[]")
	s.write(rules.Organiser, s.state().AddTeamsOf(s.state().Entry("p"))...)
	expect(t, "with it", s.earned()+s.notices(), "[4 3 2 1 0 5]")
}

func TestAFixTurnsAResultIntoGivingUpAndBack(t *testing.T) {
	s := fourTeams(t, race)
	s.play(ada, scoresOf("50", "60", "70", "80")...)
	s.store(ada, "f1", "fix", `"record":"r1","unfinished":true`)
	expect(t, "given up", s.earned(), "[1 4 3 2]")
	s.store(ada, "f2", "fix", `"record":"r1","value":65`)
	expect(t, "timed after all", s.earned(), "[3 4 2 1]")
	again, _ := rules.ParseSubmission([]byte(`{"id":"f2","type":"fix","record":"r1","value":65}`), ada)
	_, repeats := s.log.Repeats(again, s.records[len(s.records)-1])
	expect(t, "sent again", repeats, true)
}

func TestAFreezeAndTheEndTreatTimesAndLeadersPlacingsAsScores(t *testing.T) {
	s := fourTeams(t, race)
	s.play(ada, `depart "at":1000`, `arrive "at":61000,"team":2`)
	s.organise("freeze", "freeze", `"at":62000`)
	s.play(ada, `arrive "at":71000,"team":1`)
	s.organise("end", "end", `"at":72000`)
	s.play(ada, `arrive "at":81000,"team":3`, `placing "at":82000,"ranks":[4,3,2,1]`)
	expect(t, "public", s.table(rules.Public), "1 Owls 4, 2 Foxes 0, 2 Wolves 0, 2 Bears 0")
	expect(t, "organiser", s.earned()+s.notices(), "[3 4 0 0]missing_score[3 4]after_end[3]after_end[]")
}

func TestAPlayoffSettlesATieAndALateScoreUnsettlesTheFinal(t *testing.T) {
	s := fourTeams(t, `"name":"Bonus"`)
	s.play(ada, scoresOf("5", "5", "4")...)
	expect(t, "tied", len(s.state().Table.TiedForFirst()), 2)
	s.write(rules.Organiser, s.state().Declare(camp.Tiebreak{2: 1}, "tug of war")...)
	expect(t, "settled", fmt.Sprint(s.table(rules.Public), s.state().IsFinal(s.now)), "1 Owls 5, 2 Foxes 5, 3 Wolves 4, 4 Bears 0true")

	s.play(ben, scoreOf(3, "2")+`,"at":2`)
	s.organise("dismiss", "dismiss", `"notice":"changed_after_final"`)
	expect(t, "late", fmt.Sprint(s.notices(), s.state().Ranking(s.now).Final), "changed_after_final[1 2 3]false")
	s.write(rules.Organiser, s.state().Declare(nil, "")...)
	expect(t, "declared anew", fmt.Sprint(s.notices(), s.state().IsFinal(s.now)), "true")
}
