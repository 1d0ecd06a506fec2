package camp_test

import (
	"fmt"
	"testing"
	"time"

	"campref/rules/camp"
)

// on stamps a record at an hour of a day in July 2027.
func on(day, hour int) string {
	return fmt.Sprintf(`,"at":%d`, time.Date(2027, time.July, day, hour, 0, 0, 0, time.UTC).UnixMilli())
}

func (s *summer) news() string { return fmt.Sprint(*s.state().Table.News(nil)) }

func TestPointsInAnOldActivityAreNewsOfTheirOwnDayWhichLastsUntilFour(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Inspection"`)
	s.play(ada, scoreOf(3, "13")+on(1, 12), scoreOf(1, "1")+on(2, 3), scoreOf(2, "15")+on(5, 4), scoreOf(3, "1")+on(5, 9))
	expect(t, "the Owls' ranks", fmt.Sprint(camp.RanksByDay(s.state().Table.Days(nil), 2)), "[3 1]")
	expect(t, "news", s.news(), "{2027-07-05 [0 15 1] [2 3 1]}")
	s.play(ada, scoreOf(1, "2")+`,"day":"2027-07-01"`+on(6, 9))
	expect(t, "after an old slip", s.news(), "{2027-07-05 [0 15 1] [2 3 1]}")
}

func TestCorrectingAnOldRoundIsNoNews(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", race)
	s.organise("tug", "activity", `"name":"Tug of war","typed":true`)
	s.organise("bonus", "activity", `"name":"Bonus"`)
	s.organise("p1", "placing", `"activity":"tug","ranks":[1,2,3]`+on(1, 12))
	s.play(ada, scoreOf(1, "50")+on(2, 12), scoreOf(2, "60")+on(2, 12))
	s.store(ada, "b", "score", `"activity":"bonus","team":2,"value":1`+on(3, 12))
	s.organise("p2", "placing", `"activity":"tug","ranks":[3,2,1]`+on(4, 12))
	s.play(ada, scoreOf(3, "70")+on(4, 12))
	expect(t, "news", s.news(), "{2027-07-03 [0 1 0] [1 1 1]}")
}

func TestATeamThatLeftKeepsItsPastRanks(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Bonus"`)
	s.play(ada, scoreOf(1, "9")+on(1, 12), scoreOf(2, "1")+on(2, 12), scoreOf(3, "2")+on(3, 12))
	s.organise("drop", "dropTeam", `"team":1`+on(3, 13))
	expect(t, "ranks", fmt.Sprint(camp.RanksByDay(s.state().Table.Days(nil), 1)), "[1 3 3]")
}
