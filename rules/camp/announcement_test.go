package camp_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

func (s *summer) announce(topic camp.Topic) {
	s.t.Helper()
	s.write(rules.Organiser, s.state().Announce(topic, rules.ViewContext{}))
}

// announced reads what the public sees as "rank team child result adjustment unfinished points" for each line.
func (s *summer) announced() string {
	announcement := s.state().PublicView(rules.ViewContext{Now: s.now}).Announcement
	if announcement == nil {
		return "the table"
	}
	var lines []string
	for _, line := range announcement.Lines {
		lines = append(lines, fmt.Sprintf("%d: %d%s %v%+g %v %v",
			line.Rank.Value, line.Team, line.Child, line.Result.Value, line.Adjustment.Float(), line.Unfinished, line.Points))
	}
	return strings.Join(lines, ", ")
}

func TestAnAnnouncedRaceHasItsTimesPenaltiesAndPrizesForAnHour(t *testing.T) {
	s := fourTeams(t, race)
	s.play(ada, scoreOf(1, "300"), scoreOf(2, "320"), scoreOf(1, "30")+`,"adjustment":true`, `score "team":4,"unfinished":true`)
	s.announce(camp.Topic{Activity: "a"})
	expect(t, "announced", s.announced(), "1: 2 320+0 false 4, 2: 1 330+30 false 3, 4: 4 0+0 true 1")
	s.now += rules.Stamp(60 * rules.Minute)
	expect(t, "an hour later", s.announced(), "the table")
}

func TestPointsAtAnyTimeAreAnnouncedDayByDay(t *testing.T) {
	s := newSummer(t)
	s.organise("a", "activity", `"name":"Bonus"`)
	s.play(ada, scoreOf(3, "13")+`,"day":"2027-07-01"`, scoreOf(3, "5")+`,"day":"2027-07-02"`)
	programmes := s.state().Table.Programmes(nil, false)
	expect(t, "programmes", fmt.Sprint(programmes), "[{2027-07-02 [{a 2027-07-02 false}]} {2027-07-01 [{a 2027-07-01 false}]}]")
	s.announce(programmes[0].Topics[0])
	expect(t, "announced", s.announced(), "1: 3 0+0 false 5")
}

func TestAFreezeHidesARoundUnlessItIsAnnouncedPastIt(t *testing.T) {
	s := fourTeams(t, race)
	topic := camp.Topic{Activity: "a"}
	s.play(ada, scoreOf(1, "300"))
	s.organise("freeze", "freeze", "")
	s.announce(topic)
	s.play(ada, scoreOf(2, "200"))
	expect(t, "announced before the score", s.announced(), "1: 1 300+0 false 4")
	expect(t, "hidden", s.state().FreezeHides(topic, rules.ViewContext{}), true)

	s.announce(topic)
	expect(t, "announced past the freeze", s.announced(), "1: 2 200+0 false 4, 2: 1 300+0 false 3")
	expect(t, "the table", s.table(rules.Public), "1 Foxes 4, 2 Owls 0, 2 Wolves 0, 2 Bears 0")
	s.organise("unfreeze", "unfreeze", "")
	s.organise("again", "freeze", "")
	expect(t, "in the next freeze", s.announced(), "the table")
}

func TestChildrenAreAnnouncedOnlyWhileTheirNamesAreShown(t *testing.T) {
	s := newCamp(t, [][]string{{"Jan"}, {"Eva"}}, "Foxes", "Owls")
	s.organise("a", "activity", `"name":"Archery","scoring":"highest","results":"best","perChild":true`)
	s.play(ada, scoreOf(1, "7")+`,"child":1`, scoreOf(2, "9")+`,"child":2`)
	s.announce(camp.Topic{Activity: "a", Children: true})
	expect(t, "without names", s.announced(), "the table")
	s.write(rules.Organiser, camp.ShowNames(true))
	expect(t, "with names", s.announced(), "1: 2Eva 9+0 false 12, 2: 1Jan 7+0 false 0")
	s.announce(camp.Topic{Activity: "a"})
	expect(t, "the teams", s.announced(), "1: 2 12+0 false 2, 2: 1 0+0 false 1")
}

func TestOnlyTheOrganiserAnnouncesAndOnlyAnActivity(t *testing.T) {
	s := fourTeams(t, race)
	s.organise("freeze", "freeze", "")
	_, err := s.send(ada, "x", "announce", `"round":"a","pastFreeze":true`)
	expect(t, "a leader", rules.CodeOf(err), rules.Forbidden)
	_, err = s.send(rules.Organiser, "y", "announce", `"round":"freeze"`)
	expect(t, "another record", rules.CodeOf(err), rules.Invalid)
}
