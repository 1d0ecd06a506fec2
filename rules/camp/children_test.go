package camp_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
)

// withChildren has Amy, Bo and Cal in the Foxes, Dee and Eli in the Owls, and Flo in the Wolves.
func withChildren(t tester, activity string) *summer {
	s := newCamp(t, [][]string{{"Amy", "Bo", "Cal"}, {"Dee", "Eli"}, {"Flo"}}, "Foxes", "Owls", "Wolves")
	s.organise("a", "activity", `"name":"Archery","perChild":true`+activity)
	return s
}

func childsScore(child, team int, value string) string {
	return fmt.Sprintf(`%s,"child":%d`, scoreOf(team, value), child)
}

// children reads "1 Amy 12, 2 Bo 0".
func (s *summer) children() string {
	var places []string
	for _, child := range s.state().Table.Children() {
		places = append(places, fmt.Sprint(child.Rank, " ", child.Name, " ", child.Points))
	}
	return strings.Join(places, ", ")
}

func TestRankedChildrenEarnAShareOfTwelveAndTheirTeamsGoByTheMean(t *testing.T) {
	s := withChildren(t, `,"scoring":"highest","results":"best"`)
	s.play(ada, childsScore(1, 1, "9"))
	expect(t, "alone", s.children(), "1 Amy 6, 2 Bo 0, 2 Cal 0, 2 Dee 0, 2 Eli 0, 2 Flo 0")
	s.play(ada, childsScore(2, 1, "3"), childsScore(4, 2, "7"), childsScore(5, 2, "7"), childsScore(6, 3, "5"), gaveUp(1)+`,"child":3`)
	expect(t, "children", s.children(), "1 Amy 12, 2 Dee 8.4, 2 Eli 8.4, 4 Flo 4.8, 5 Bo 2.4, 6 Cal 0")
	expect(t, "means", string(rules.Encode(s.state().Table.Activity("a").Totals)), "[4.8,8.4,4.8]")
	expect(t, "teams", s.earned()+s.notices(), "[2 3 2]")
}

func TestAMovedChildKeepsTheirPointsAndTheirOldTeamWhatTheyEarnedForIt(t *testing.T) {
	s := withChildren(t, ``)
	s.play(ada, childsScore(1, 1, "5"))
	s.organise("move", "child", `"child":1,"team":3,"name":"Amelia"`)
	s.play(ada, childsScore(1, 3, "2"))
	expect(t, "teams", s.earned(), "[5 0 2]")
	expect(t, "first", fmt.Sprint(s.state().Table.Children()[0]), "{{1 Amelia 3} 1 7}")
	expect(t, "members", fmt.Sprint(s.state().Setup().Members), "[[Bo Cal] [Dee Eli] [Flo Amelia]]")
}

func TestANumberStaysWithItsChildThroughChangesOfTheLists(t *testing.T) {
	s := withChildren(t, ``)
	for _, c := range [][3]string{
		{"members", `"team":1,"names":["Cal","Bob","Amy","Gus"]`, "[{1 Amy 1} {2 Bob 1} {3 Cal 1} {4 Dee 2} {5 Eli 2} {6 Flo 3} {7 Gus 1}]"},
		{"void", `"record":"c0"`, "[{1 Amy 1} {2 Bo 1} {3 Cal 1} {4 Dee 2} {5 Eli 2} {6 Flo 3}]"},
		{"members", `"team":2,"names":["Eli"]`, "[{1 Amy 1} {2 Bo 1} {3 Cal 1} {5 Eli 2} {6 Flo 3}]"},
		{"addTeam", `"name":"Bears","members":["Amy","Dee"]`, "[{1 Amy 1} {2 Bo 1} {3 Cal 1} {4 Dee 4} {5 Eli 2} {6 Flo 3} {8 Amy 4}]"},
		{"fix", `"record":"c2","names":["Ely","Gus"]`, "[{1 Amy 1} {2 Bo 1} {3 Cal 1} {4 Dee 4} {5 Ely 2} {6 Flo 3} {7 Gus 2} {8 Amy 4}]"},
	} {
		s.organise(fmt.Sprint("c", len(s.records)-1), c[0], c[1])
		expect(t, c[1], fmt.Sprint(s.state().Children()), c[2])
	}
}

func TestAScoreNeedsAChildExactlyWhereTheActivityIsForEachChild(t *testing.T) {
	s := withChildren(t, ``)
	s.organise("b", "activity", `"name":"Tents"`)
	s.play(ada, childsScore(1, 1, "5"))
	for _, c := range [][2]string{
		{"score", `"activity":"a","team":1,"value":1`},
		{"score", `"activity":"a","team":1,"value":1,"child":7`},
		{"score", `"activity":"b","team":1,"value":1,"child":1`},
		{"arrive", `"activity":"a","team":1`},
		{"depart", `"activity":"a","child":1`},
		{"fix", `"record":"r2","activity":"b"`},
		{"child", `"child":7,"name":"Gus"`},
		{"child", `"child":1`},
		{"child", `"child":1,"team":4`},
	} {
		_, err := s.send(rules.Organiser, "faulty", c[0], c[1])
		expect(t, c[1], rules.CodeOf(err), rules.Invalid)
	}
}

func TestAChildWhomARestoreTookAwayGivesNobodyElseTheirPoints(t *testing.T) {
	s := withChildren(t, ``)
	s.organise("other", "members", `"team":3,"names":["Flo","Hana"]`)
	s.play(ada, childsScore(7, 2, "5")+`,"childAddedAs":"Gus"`)
	expect(t, "without the child", fmt.Sprint(s.earned(), s.state().Table.Children()[0].Points), "[0 5 0]0")
	s.organise("again", "members", `"team":2,"names":["Dee","Eli","Gus"]`)
	expect(t, "with the child", fmt.Sprint(s.state().Table.Children()[0]), "{{8 Gus 2} 1 5}")
}

func TestChildrensNamesReachOnlyThoseWhoNeedThem(t *testing.T) {
	s := newCamp(t, [][]string{{"Amy"}, {"Dee"}}, "Foxes", "Owls")
	knowing := func() (viewers []rules.Station) {
		for _, viewer := range []rules.Station{rules.Public, ada, rules.Organiser} {
			if strings.Contains(string(rules.Encode(s.state().View(viewer, rules.ViewContext{Now: s.now}))), "Amy") {
				viewers = append(viewers, viewer)
			}
		}
		return viewers
	}
	expect(t, "at first", fmt.Sprint(knowing()), fmt.Sprint([]rules.Station{rules.Organiser}))
	s.organise("a", "activity", `"name":"Archery","perChild":true`)
	expect(t, "with an activity", fmt.Sprint(knowing()), fmt.Sprint([]rules.Station{ada, rules.Organiser}))
	s.organise("show", "showNames", `"shown":true`)
	expect(t, "shown", len(knowing()), 3)
	s.organise("freeze", "freeze", ``)
	s.organise("hide", "showNames", `"shown":false`)
	expect(t, "hidden during a freeze", len(knowing()), 2)
}
