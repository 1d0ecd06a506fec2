package evening

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
)

// expectSeats takes each seat's name and label, with a star on an absent player's.
func (p *played) expectSeats(want string) {
	p.t.Helper()
	var tables []string
	for _, table := range p.state().Tables {
		var seats []string
		for _, seat := range table.Seats {
			seats = append(seats, seat.Name+"="+p.state().Label(seat.Player)+map[bool]string{true: "*"}[seat.Absent])
		}
		tables = append(tables, strings.Join(seats, ", "))
	}
	equal(p.t, "the seats", strings.Join(tables, "; "), want)
}

func (p *played) seatLatecomer(team rules.TeamID, name string, id SeatID) {
	p.t.Helper()
	drafts, err := p.state().SeatLatecomer(team, name, id)
	if err != nil {
		p.t.Fatal(err)
	}
	p.writeDrafts(drafts...)
}

func TestAMovedChildScoresForTheirNewTeamAndNobodyElsesLabelChanges(t *testing.T) {
	e := newEvening(t, 2, 1)
	e.seat("a1 a2 b1")
	e.write("result", `"table":1,"ranks":[1,2,3]`)
	e.write("child", `"child":1,"team":2,"name":"Ada"`)
	e.expectTeams("1 A 6, 1 B 6")
	e.expectSeats("Ada=B 2, a2=A 2, b1=B 1")
	e.write("void", `"record":"r4"`)
	e.expectTeams("1 A 9, 2 B 0")
	e.expectSeats("a1=A 1, a2=A 2, b1=B 1")
}

func TestAChildWhoIsOnNoListEarnsNothingUntilAListHasThemAgain(t *testing.T) {
	e := newEvening(t, 2, 1)
	e.seat("a1 a2 b1")
	e.write("members", `"team":1,"names":["a2"]`)
	equal(t, "the free seats", fmt.Sprint(e.state().FreeSeats()), "[1-1]")
	e.write("result", `"table":1,"ranks":[1,2,3]`)
	e.expectTeams("1 A 6, 2 B 0")
	equal(t, "seating them", rules.CodeOf(e.try("present", `"table":1,"seat":2,"child":1`)), rules.Invalid)
	e.write("members", `"team":2,"names":["a1","b1"]`)
	e.expectTeams("1 A 6, 1 B 6")
	e.expectSeats("a1=B 2, a2=A 2, b1=B 1")
}

func TestADrawBindsItsSeatsToTheListsAsTheyAreWhenItArrives(t *testing.T) {
	e := newEvening(t, 3, 0)
	e.write("members", `"team":1,"names":["a3","a1","a2"]`)
	e.write("draw", `"tables":[[{"team":1,"number":1},{"team":1,"number":2,"name":"a2"},{"team":2,"number":1}]]`)
	e.write("members", `"team":1,"names":["a1","a2","a3"]`)
	e.write("members", `"team":2,"names":["b1"]`)
	e.expectSeats("a3=A 1, a2=A 2, =B 1")
	equal(t, "without a seat", fmt.Sprint(e.state().Unseated()), "[{1 a1 1} {4 b1 2}]")
}

func TestALatecomerTakesAnAbsentSeatForTheirOwnTeam(t *testing.T) {
	e := newEvening(t, 2, 1, 1)
	e.seat("a1 a2 b1 c1")
	e.write("absent", `"table":1,"seat":1`)
	key := e.state().TablePlans()[0].Key
	e.seatLatecomer(3, " Nora ", e.state().FreeSeats()[0])
	e.expectSeats("Nora=C 2, a2=A 2, b1=B 1, c1=C 1")
	equal(t, "without a seat", fmt.Sprint(e.state().Unseated()), "[{1 a1 1}]")
	plan := e.state().TablePlans()[0]
	equal(t, "the table's game", plan.Key, key)
	equal(t, "its last record", string(rules.Encode(plan.Drafts[len(plan.Drafts)-1].Fields)), `{"team":1,"style":"person"}`)
	e.write("result", `"table":1,"ranks":[1,2,3,4]`)
	e.expectTeams("1 A 8, 2 C 6, 3 B 4")
}

func TestALatecomerAddsASeatToASmallTableOnlyBeforeTheStart(t *testing.T) {
	e := newEvening(t, 4, 5)
	e.draw("a1 b1 a2", "a3 b2 b3")
	equal(t, "the free seats", fmt.Sprint(e.state().FreeSeats()), "[1-4 2-4]")
	e.seatLatecomer(1, "A4", SeatID{1, 4})
	e.expectSeats("a1=A 1, b1=B 1, a2=A 2, a4=A 4; a3=A 3, b2=B 2, b3=B 3")
	for _, fields := range []string{
		`"table":1,"seat":5,"child":8`, `"table":2,"seat":4,"child":1`, `"table":2,"seat":4`, `"table":2,"seat":1,"child":10`, `"table":3,"seat":1,"child":8`,
	} {
		equal(t, fields, rules.CodeOf(e.try("present", fields)), rules.Invalid)
	}
	equal(t, "an absent with a child", rules.CodeOf(e.try("absent", `"table":1,"seat":1,"child":8`)), rules.Invalid)
	e.write("start", "")
	equal(t, "after the start", rules.CodeOf(e.try("present", `"table":2,"seat":4,"child":8`)), rules.Invalid)
}

func TestAChildWhoTakesAnotherSeatLeavesTheirOwnToABot(t *testing.T) {
	e := newEvening(t, 2, 2)
	e.seat("a1 b1", "a2 b2")
	e.write("present", `"table":2,"seat":2,"child":1`)
	e.expectSeats("b2=B 2*, b1=B 1; a2=A 2, a1=A 1")
	e.write("present", `"table":1,"seat":1,"child":4`)
	e.expectSeats("b2=B 2, b1=B 1; a2=A 2, a1=A 1")
}
