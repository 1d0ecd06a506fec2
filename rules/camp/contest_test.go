package camp_test

import (
	"fmt"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

const raceFields = `"scoring":"lowest","unit":"seconds","results":"single"`

// problems has what the desk shows once scoring has stopped.
func (s *summer) problems() (codes string) {
	for _, notice := range s.state().Problems(rules.Forever) {
		codes += fmt.Sprint(notice.Code, notice.Teams)
	}
	return codes
}

// remedy applies the first remedy of a kind that the desk offers.
func (s *summer) remedy(kind camp.RemedyKind) {
	s.t.Helper()
	for _, notice := range s.state().Problems(rules.Forever) {
		remedies := s.state().Remedies(notice, nil)
		if i := slices.IndexFunc(remedies, func(remedy camp.Remedy) bool { return remedy.Kind == kind }); i >= 0 {
			s.write(rules.Organiser, remedies[i].Drafts...)
			return
		}
	}
	s.t.Errorf("the desk does not offer %s", kind)
}

func (s *summer) merge() {
	s.t.Helper()
	pairs, _ := s.state().SplitNewContests(nil)
	if len(pairs) != 1 {
		s.t.Fatalf("the desk offers %d merges", len(pairs))
	}
	s.write(rules.Organiser, s.state().Merge(pairs[0].Contest, pairs[0].Twin, nil)...)
}

func TestAnOlderContestThatArrivesAfterItsTwinWasSeenCanBeMerged(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tug","typed":true,"at":100`)
	s.play(ada, `placing "ranks":[1,2,3],"at":110`)
	s.write(rules.Organiser, camp.Seen(s.state().NewContests()...)...)
	s.store(ben, "b", "activity", `"name":"tug","typed":true,"at":90`)
	s.store(ben, "bens", "placing", `"activity":"b","ranks":[1,2,3],"at":111`)
	s.merge()
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Foxes 3, 2 Owls 2, 3 Wolves 1")
}

func TestARaceMergesWithAnOrderOfFinishingOfTheSameName(t *testing.T) {
	for _, c := range []struct{ places, want string }{
		{"", "1 Owls 50, 2 Foxes 45, 3 Wolves 40"},
		{"[1,2,3]", "1 Foxes 50, 2 Owls 45, 3 Wolves 40"},
	} {
		s := newSummer(t)
		s.organise("a", "activity", `"name":"Rafts","typed":true,"prizes":[50,45,40]`)
		if c.places != "" {
			s.play(rules.Organiser, `placing "ranks":`+c.places)
		}
		s.store(ben, "b", "activity", `"name":"Rafts",`+raceFields)
		s.score(ben, "b", "200", "190", "300")
		s.merge()
		expect(t, "with the places "+c.places, s.table(rules.Public)+s.problems(), c.want)

		s.store(ben, "late", "score", `"activity":"b","team":3,"value":5,"adjustment":true`)
		expect(t, "where a late penalty can go", len(s.state().Replacements(s.state().Entry("b"))), 1)
	}
}

func TestALeaderOutOfRangeGoesOnWithAContestThatHasBeenMerged(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tug","typed":true,"prizes":[50,45,40]`)
	s.store(ben, "b", "activity", `"name":"Tug","typed":true`)
	s.store(ben, "order", "placing", `"activity":"b","ranks":[null,1,null]`)
	s.merge()
	move := s.records[len(s.records)-2].ID
	s.store(ben, "second", "fix", `"record":"order","ranks":[2,1,null]`)
	s.store(ben, "undone", "void", `"record":"second"`)
	s.store(ben, "third", "fix", `"record":"order","ranks":[3,1,2]`)
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Owls 50, 2 Wolves 45, 3 Foxes 40")

	refused := func(kind, fields string) {
		t.Helper()
		_, err := s.send(ben, "refused", kind, fields)
		expect(t, kind+" "+fields, rules.CodeOf(err), rules.Forbidden)
	}
	refused("void", fmt.Sprintf(`"record":%q`, move))
	refused("fix", `"record":"order","activity":"b"`)
	refused("fix", `"record":"order","day":"2027-07-14"`)
	s.organise("ruled", "fix", `"record":"order","activity":"a","ranks":[1,2,3]`)
	refused("fix", `"record":"order","ranks":[2,1,3]`)
}

func TestALeadersOrderThatOverridesOtherResultsIsQueried(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Rafts",`+raceFields)
	s.score(ada, "a", "190", "200", "300")
	s.store(ben, "b", "activity", `"name":"Rafts","typed":true`)
	s.store(ben, "bens", "placing", `"activity":"b","ranks":[1,2,3]`)
	s.merge()
	expect(t, "while they agree", s.problems(), "")
	s.play(ada, `score "team":1,"value":60,"adjustment":true`)
	expect(t, "after a penalty", s.problems(), "overridden_results[]")
	s.remedy(camp.KeepResults)
	expect(t, "by the times", s.table(rules.Public)+s.problems(), "1 Owls 3, 2 Foxes 2, 3 Wolves 1")
}

func TestATeamThatALeadersOrderLeavesOutIsQueriedOnceTappingHasStopped(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tug","typed":true,"prizes":[50,45,40]`)
	s.play(ada, `placing "ranks":[2,null,1]`)
	s.organise("bears", "addTeam", `"name":"Bears"`)
	expect(t, "at once", len(s.state().Problems(s.now)), 0)
	expect(t, "later", s.problems(), "missing_place[2]")
	s.remedy(camp.PlaceLast)
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Wolves 50, 2 Foxes 45, 3 Owls 40, 4 Bears 0")
}

func TestALeadersWholeOrderThatArrivesAfterSomePlacesWereTypedIsQueried(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tug","typed":true`)
	s.play(rules.Organiser, `placing "ranks":[null,1,null]`)
	expect(t, "the organiser's own gaps", s.problems(), "")
	s.play(ada, `placing "ranks":[3,1,2],"at":1`)
	expect(t, "once the leader is back", s.problems(), "missing_place[1 3]")
	s.remedy(camp.KeepPlacing)
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Owls 3, 2 Wolves 2, 3 Foxes 1")
}

func TestAPhoneIsToldThePrizesThatTheCampMostOftenPays(t *testing.T) {
	s := newSummer(t)
	for i, step := range []struct{ fields, want string }{
		{`"typed":true`, "[]"},
		{`"typed":true,"prizes":[50,45,40]`, "[50 45 40]"},
		{`"scoring":"points"`, "[50 45 40]"},
		{`"scoring":"highest","prizes":[3,2,1]`, "[]"},
		{`"scoring":"highest","prizes":[50,45,40]`, "[50 45 40]"},
		{`"typed":true,"prizes":[200,100]`, "[50 45 40]"},
		{`"typed":true,"prizes":[200,100]`, "[200 100]"},
	} {
		s.organise(fmt.Sprint("a", i), "activity", `"name":"Stage",`+step.fields)
		expect(t, fmt.Sprint("after activity ", i), fmt.Sprint(s.state().StationSnapshot(ada, rules.ViewContext{}).Prizes), step.want)
	}
}

func TestAContestFromAPhoneThatNeverHeardOfTheCampsPrizesIsQueried(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tug","typed":true`)
	s.play(ada, `placing "ranks":[1,2,3]`)
	expect(t, "in a camp without prizes", s.problems(), "")
	s.organise("stage", "activity", `"name":"Stage","typed":true,"prizes":[50,45,40]`)
	expect(t, "in a camp with prizes", s.problems(), "default_prizes[]")
	s.remedy(camp.PayUsual)
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Foxes 50, 2 Owls 45, 3 Wolves 40")
}

func TestTapsThatArriveAfterTheirContestWasRemovedAreNotLost(t *testing.T) {
	s := newSummer(t)
	s.store(ada, "a", "activity", `"name":"Tug","typed":true`)
	s.store(ada, "order", "placing", `"activity":"a","ranks":[1,null,null]`)
	s.organise("remove", "void", `"record":"a"`)
	s.store(ada, "tap", "fix", `"record":"order","ranks":[1,2,3]`)
	s.expectStranded("notice", "[a order]")
}

func TestStrandedScoresAreOfferedOnlyActivitiesForTheSameEntrants(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tents"`)
	s.organise("b", "activity", `"name":"Berries","perChild":true`)
	expect(t, "offered", len(s.state().Replacements(s.state().Entry("a"))), 1)
}

func TestARaceThatIsCountedInAfterTheEndKeepsItsTimes(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Rafts",`+raceFields)
	s.play(ada, `depart "at":1000`, `depart "team":3,"at":101000`)
	s.organise("end", "end", `"at":60000`)
	s.play(ben, `arrive "team":2,"at":201000`, `arrive "team":3,"at":251000`, `arrive "team":1,"at":301000`)
	s.now = 400_000
	for _, finish := range s.state().OfType(camp.TypeArrive) {
		s.write(rules.Organiser, s.state().CountIn(finish)...)
	}
	expect(t, "times", string(rules.Encode(s.state().Table.Activity("a").Totals))+s.notices(), "[300,200,150]")
	_, err := s.send(ben, "own", "score", `"activity":"a","team":1,"value":1,"counted":true`)
	expect(t, "a leader who counts their own score in", rules.CodeOf(err), rules.Forbidden)
}

func TestFinishesOfADailyRaceAfterFourInTheMorningReturnToTheirStart(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Night run","daily":true,`+raceFields)
	s.play(ada, `depart "day":"2027-07-14","at":1000`)
	s.play(ben, `arrive "team":1,"day":"2027-07-14","at":201000`, `arrive "team":2,"day":"2027-07-15","at":211000`,
		`score "team":1,"value":30,"adjustment":true,"day":"2027-07-15","at":212000`, `arrive "team":3,"day":"2027-07-15","at":221000`)
	s.play(ada, `depart "day":"2027-07-15","at":70000000`)
	s.remedy(camp.MoveToDayBefore)
	expect(t, "times", string(rules.Encode(s.state().Table.Activity("a").Round("2027-07-14").Totals))+s.notices(), "[230,210,220]")
}

func TestAPenaltyForAChildWhoHasMovedSinceLeavesTheirResultWithTheirOldTeam(t *testing.T) {
	s := newCamp(t, [][]string{{"Eva", "Jan"}, {"Ola"}}, "Foxes", "Owls")
	s.organise("a", "activity", `"name":"Archery","scoring":"highest","results":"best","perChild":true`)
	s.play(ada, `score "team":1,"child":1,"value":9`, `score "team":1,"child":2,"value":5`, `score "team":2,"child":3,"value":4`)
	s.organise("move", "child", `"child":2,"team":2`)
	lines := s.state().Lines(s.state().Table.Activity("a").Scorecard(nil, ""))
	jan := lines[slices.IndexFunc(lines, func(cell camp.Cell) bool { return cell.Child == 2 })]
	s.write(rules.Organiser, s.state().TypeIn([]camp.Typing{{Cell: jan.Adjusting(), ID: "penalty", Content: camp.ContentOf(-rules.OnePoint / 2)}})...)
	expect(t, "the teams' means", string(rules.Encode(s.state().Table.Activity("a").Totals)), "[9,0]")
}

func TestWhatALeaderBringsBackIntoAMergedContestIsQueried(t *testing.T) {
	for name, fields := range map[string][2]string{
		"a removed penalty": {"void", `"record":"penalty"`},
		"a moved penalty":   {"fix", `"record":"penalty","activity":"other"`},
	} {
		s := newSummer(t)
		s.organise("a", "activity", `"name":"Rafts",`+raceFields)
		s.organise("other", "activity", `"name":"Run",`+raceFields)
		s.store(ben, "b", "activity", `"name":"Rafts",`+raceFields)
		s.score(ben, "b", "190", "200", "300")
		s.store(ben, "penalty", "score", `"activity":"b","team":1,"value":60,"adjustment":true`)
		s.store(ben, "slip", fields[0], fields[1])
		s.merge()
		s.store(ben, "undo", "void", `"record":"slip"`)
		s.expectStranded(name, "[b penalty]")
		s.write(rules.Organiser, s.state().MoveStranded(s.state().Entry("b"), "a")...)
		expect(t, name, s.table(rules.Public)+s.problems(), "1 Owls 3, 2 Foxes 2, 3 Wolves 1")
	}
}

func TestALeadersLaterTapsThatArriveAfterSomePlacesWereTypedAreQueried(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Tug","typed":true`)
	s.store(ben, "b", "activity", `"name":"Tug","typed":true`)
	s.store(ben, "order", "placing", `"activity":"b","ranks":[null,1,null]`)
	s.merge()
	s.play(rules.Organiser, `placing "ranks":[null,1,null]`)
	expect(t, "the organiser's own gaps", s.problems(), "")
	s.store(ben, "tap", "fix", `"record":"order","ranks":[3,1,2]`)
	expect(t, "once the leader is back", s.problems(), "missing_place[1 3]")
	s.remedy(camp.KeepPlacing)
	expect(t, "table", s.table(rules.Public)+s.problems(), "1 Owls 3, 2 Wolves 2, 3 Foxes 1")
}
