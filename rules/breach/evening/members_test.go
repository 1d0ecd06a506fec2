package evening

import (
	"strings"
	"testing"
)

func names(players []Player) string {
	var list []string
	for _, player := range players {
		list = append(list, player.Name)
	}
	return strings.Join(list, " ")
}

func TestANewDrawBeginsWithLatecomersAndWithoutTheAbsentWhereverTheirLinesHaveMoved(t *testing.T) {
	e := newEvening(t, 4, 2)
	e.seat("a1 b1 a3", "a4 b2")
	e.write("absent", `"table":1,"seat":3`)
	equal(t, "before the list changes", names(e.state().Expected()), "a1 a4 b1 b2")
	e.write("members", `"team":1,"names":["late","a1","a2","a3","a4"]`)
	e.write("addTeam", `"name":"C"`)
	e.write("members", `"team":3,"names":["c1"]`)
	equal(t, "after it", names(e.state().Expected()), "late a1 a4 b1 b2 c1")
}

func TestASeatTakesANameThatIsWrittenOverItsOwnAndNoOther(t *testing.T) {
	for change, want := range map[[2]string]string{
		{`"Ada","a2"`, `"b1","b2"`}:       "Ada a2 b1 b2",
		{`"a2","a1"`, `"b1","b2"`}:        "a1 a2 b1 b2",
		{`"late","a1","a2"`, `"b1","b2"`}: "a1 a2 b1 b2",
		{`"a2"`, `"b1","b2"`}:             "a1 a2 b1 b2",
		{`"a1","b2"`, `"b1","a2"`}:        "a1 a2 b1 b2",
	} {
		e := newEvening(t, 2, 2)
		e.seat("a1 a2 b1 b2")
		e.write("result", `"table":1,"ranks":[1,2,3,4]`)
		e.write("members", `"team":1,"names":[`+change[0]+`]`)
		e.write("members", `"team":2,"names":[`+change[1]+`]`)
		var ranked []Player
		for _, player := range e.state().Players {
			ranked = append(ranked, player.Player)
		}
		equal(t, change[0], names(ranked), want)
	}
}
