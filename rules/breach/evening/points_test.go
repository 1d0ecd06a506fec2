package evening

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/breach"
)

func TestPlacesEarnTheShareOfOpponentsThatTheyBeat(t *testing.T) {
	for ranks, want := range map[string]string{
		"1234": "[12 8 4 0]", "123": "[12 6 0]", "21": "[0 12]",
		"1134": "[10 10 4 0]", "1123": "[10 10 4 0]", "1222": "[12 4 4 4]", "113": "[9 9 0]", "1111": "[6 6 6 6]",
	} {
		var places []rules.Optional[int]
		var points []rules.Points
		for _, digit := range ranks {
			places = append(places, rules.Some(int(digit-'0')))
		}
		for seat := range places {
			points = append(points, pointsAt(places, seat))
		}
		equal(t, ranks, fmt.Sprint(points), want)
	}
}

func TestEveryResultAtEveryTableHasAMeanOfSix(t *testing.T) {
	for seats := fewestAt; seats <= mostAt; seats++ {
		for digits := range 1 << (2 * seats) {
			ranks, sum := make([]rules.Optional[int], seats), rules.Points(0)
			for seat := range ranks {
				ranks[seat] = rules.Some(1 + digits>>(2*seat)&3)
			}
			for seat := range ranks {
				sum += pointsAt(ranks, seat)
			}
			equal(t, fmt.Sprint(ranks), sum, rules.Points(seats)*6*rules.OnePoint)
		}
	}
}

func TestASmallTeamBeatsALargeOneThatHasMorePointsInAll(t *testing.T) {
	e := newEvening(t, 3, 1, 3, 2)
	e.seat("a1 b1 c1 a2", "a3 c2 c3")
	e.write("result", `"table":1,"ranks":[1,2,4,3]`)
	e.write("result", `"table":2,"ranks":[2,1,3]`)
	// A: (12 + 4 + 6) / 3. B: 8 / 1. C: (0 + 12 + 0) / 3. Nobody of D played.
	e.expectTeams("1 B 8, 2 A 7.33, 3 C 4, 4 D 0")
	ranking := e.state().Ranking(0)
	equal(t, "final", ranking.Final, true)
	equal(t, "absent", fmt.Sprint(ranking.Places[2].Absent, ranking.Places[3].Absent), "false true")
}

func TestAnAbsentPlayersSeatIsAnOpponentAndEarnsNothing(t *testing.T) {
	e := newEvening(t, 2, 1)
	e.seat("a1 a2 b1")
	e.write("absent", `"table":1,"seat":1`)
	e.write("result", `"table":1,"ranks":[1,3,2]`)
	e.expectTeams("1 B 6, 2 A 0")
	e.write("present", `"table":1,"seat":1`)
	e.expectTeams("1 A 6, 1 B 6")
}

func TestAResultCountsForWhoeverHasTheSeat(t *testing.T) {
	e := newEvening(t, 2, 2)
	e.seat("a1 b1", "a2 b2")
	e.write("result", `"table":1,"ranks":[1,2]`)
	before := e.state()
	e.write("swap", `"table":1,"seat":1,"withTable":1,"withSeat":2`)
	e.expectTeams("1 B 12, 2 A 0")
	equal(t, "the first seat of the earlier state", before.Tables[0].Seats[0].Name, "a1")
}

func TestATypedResultComesBeforeTheGamesOwnUntilItIsRemoved(t *testing.T) {
	e := newEvening(t, 1, 1)
	e.seat("a1 b1")
	e.write("result", `"table":1,"ranks":[2,1]`)
	e.write("result", `"table":1,"ranks":[1,2],"collected":true`)
	e.expectTeams("1 B 12, 2 A 0")
	e.write("void", `"record":"r3"`)
	e.expectTeams("1 A 12, 2 B 0")
}

func TestAnEveningThatWasEndedIsProvisionalUntilEveryTableHasAResult(t *testing.T) {
	e := newEvening(t, 2, 2)
	e.seat("a1 b1", "a2 b2")
	e.write("result", `"table":1,"ranks":[1,2]`)
	equal(t, "with a table to go", e.state().Stage(0), rules.Running)
	e.write("end", "")
	e.write("ceremony", `"step":2`)
	view := e.state().ViewFor(rules.Public, rules.ViewContext{})
	equal(t, "after the end", fmt.Sprint(view.State, " ", view.Provisional, view.Ceremony), "ended true <nil>")
	e.write("result", `"table":2,"ranks":[null,null]`)
	equal(t, "final", e.state().Settled(0), true)
	e.expectTeams("1 A 12, 2 B 0")
}

func TestTheCeremonyNamesTheRichestWinnersAndThenTheTeamsFromLastPlaceUp(t *testing.T) {
	e := newEvening(t, 4, 4)
	e.seat("a1 b1", "a2 b2", "a3 b3", "a4 b4")
	e.write("result", `"table":1,"ranks":[1,2]`)
	e.write("result", `"table":2,"ranks":[1,2],"money":[7000,6000]`)
	e.write("result", `"table":3,"ranks":[2,1],"money":[8000,9000]`)
	e.write("result", `"table":4,"ranks":[1,2],"money":[7000,0]`)
	for i, want := range []string{"", "1 B 3, 2 A 2, 2 A 4", "1 B 3, 2 A 2, 2 A 4", "1 B 3, 2 A 2, 2 A 4, B", "1 B 3, 2 A 2, 2 A 4, B, A"} {
		e.write("ceremony", fmt.Sprint(`"step":`, i+1))
		var called []string
		for _, player := range e.state().ceremony().Players {
			called = append(called, fmt.Sprint(player.Rank, " ", player.Label))
		}
		for _, team := range e.state().ceremony().Called {
			called = append(called, team.Name)
		}
		equal(t, fmt.Sprint("step ", i+1), strings.Join(called, ", "), want)
	}
	equal(t, "a step too far", rules.CodeOf(e.try("ceremony", `"step":6`)), rules.Invalid)
}

func TestThePublicLearnsAChildsNameOnlyWhileNamesAreTurnedOn(t *testing.T) {
	e := newEvening(t, 1, 1)
	e.seat("a1 b1")
	e.write("result", `"table":1,"ranks":[1,2]`)
	e.write("ceremony", `"step":2`)
	tells := func(viewer rules.Station) bool {
		state := e.state()
		return strings.Contains(string(rules.Encode([]any{state.View(viewer, rules.ViewContext{}), state.Standings(viewer, 0)})), `"a1"`)
	}
	equal(t, "at first", tells(rules.Public), false)
	equal(t, "the organiser", tells(rules.Organiser), true)
	e.write("showNames", `"shown":true`)
	equal(t, "turned on", tells(rules.Public), true)
	equal(t, "the table's players", fmt.Sprint(e.state().TablePlans()[0].Setup.Teams), "[A 1 B 1]")
	e.write("showNames", `"shown":false`)
	equal(t, "turned off", tells(rules.Public), false)
}

func TestSeatsOfTeamsWithTheLongestNamesGetLabelsThatAGameTakes(t *testing.T) {
	e := newEvening(t, 1, 1)
	long := strings.Repeat("ж", rules.MaxNameLength-1)
	e.write("rename", `"name":"`+long+`ы"`)
	e.write("rename", `"team":1,"name":"`+long+`а"`)
	e.write("rename", `"team":2,"name":"`+long+`б"`)
	e.seat("a1 b1")
	_, err := breach.Kind.Prepare(e.state().TablePlans()[0].Setup)
	equal(t, "the error", err, nil)
}

func TestATableThatFinishesAfterItsTypedResultLeavesTheCeremonyAlone(t *testing.T) {
	e := newEvening(t, 1, 1)
	e.seat("a1 b1")
	e.write("result", `"table":1,"ranks":[2,1]`)
	e.write("ceremony", `"step":2`)
	e.write("result", `"table":1,"ranks":[1,2],"collected":true`)
	equal(t, "the ceremony goes on", e.state().ceremony() != nil, true)
	e.write("result", `"table":1,"ranks":[1,2]`)
	equal(t, "a correction closes it", e.state().ceremony(), nil)
}

func TestPlacesThatTheMoneyDoesNotGiveAreDoubted(t *testing.T) {
	for result, want := range map[string]string{
		`[1,2,3],"money":[900,800,700]`:    "[]",
		`[1,1,3],"money":[900,900,null]`:   "[]",
		`[1,2,3],"money":[900,0,0]`:        "[]",
		`[1,1,3],"money":[900,800,700]`:    "[{[0 1] [900 800] false}]",
		`[1,2,3],"money":[900,700,700]`:    "[{[1 2] [700 700] false}]",
		`[1,2,null],"money":[900,700,700]`: "[]",
	} {
		e := newEvening(t, 3)
		e.seat("a1 a2 a3")
		e.write("result", `"table":1,"ranks":`+result)
		equal(t, result, fmt.Sprint(e.state().Doubts(1)), want)
	}
}
