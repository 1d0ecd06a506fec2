package evening

import (
	"strings"
	"testing"

	"campref/rules"
)

func names(players []Player) string {
	var list []string
	for _, player := range players {
		list = append(list, player.Name)
	}
	return strings.Join(list, " ")
}

func TestANewDrawBeginsWithLatecomersAndWithoutTheAbsentWhereverTheirLinesHaveMoved(t *testing.T) {
	for _, version := range []int{2, 3} {
		e := eveningOfVersion(t, version, 4, 2)
		e.seat("a1 b1 a3", "a4 b2")
		e.write("absent", `"table":1,"seat":3`)
		equal(t, "before the list changes", names(e.state().Expected()), "a1 a4 b1 b2")
		e.write("members", `"team":1,"names":["late","a1","a2","a3","a4"]`)
		e.write("addTeam", `"name":"C"`)
		e.write("members", `"team":3,"names":["c1"]`)
		equal(t, "after it", names(e.state().Expected()), "late a1 a4 b1 b2 c1")
	}
}

func TestInVersion2ASeatTakesANameThatIsWrittenOverItsOwnAndNoOther(t *testing.T) {
	for change, want := range map[[2]string]string{
		{`"Ada","a2"`, `"b1","b2"`}:       "Ada a2 b1 b2",
		{`"a2","a1"`, `"b1","b2"`}:        "a1 a2 b1 b2",
		{`"late","a1","a2"`, `"b1","b2"`}: "a1 a2 b1 b2",
		{`"a2"`, `"b1","b2"`}:             "a1 a2 b1 b2",
		{`"a1","b2"`, `"b1","a2"`}:        "a1 a2 b1 b2",
	} {
		e := eveningOfVersion(t, 2, 2, 2)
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

func TestInVersion2ASeatStaysWithItsTeam(t *testing.T) {
	e := eveningOfVersion(t, 2, 2, 1)
	e.seat("a1 a2 b1")
	e.write("result", `"table":1,"ranks":[1,2,3]`)
	e.write("members", `"team":1,"names":["a2"]`)
	e.write("members", `"team":2,"names":["b1","a1"]`)
	e.expectTeams("1 A 9, 2 B 0")
	equal(t, "a child record", rules.CodeOf(e.try("child", `"child":1,"team":2`)), rules.Invalid)
	equal(t, "a present with a child", rules.CodeOf(e.try("present", `"table":1,"seat":1,"child":1`)), rules.Invalid)
}
