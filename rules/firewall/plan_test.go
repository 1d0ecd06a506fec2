package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
)

func startAt(second float64) string { return fmt.Sprintf(`"startAt":%d`, at(second)) }

func (g *game) clockAt(second float64) string {
	g.viewContext.Now = at(second)
	return g.clockText()
}

func TestPlannedGameStartsAndEndsByItself(t *testing.T) {
	g := newGame(t, `{"minutes":20}`)
	g.organise(-600, "plan", "schedule", startAt(0))
	g.organise(-500, "pause", "pause", ``)
	expect(t, "before", g.clockAt(-1), "ready, 0:00 of 20:00")
	expect(t, "startsAt", g.standings(rules.Public).StartsAt, rules.Some(at(0)))
	expect(t, "at the start", g.clockAt(0), "running, 0:00 of 20:00")
	expect(t, "startsAt afterwards", g.standings(rules.Public).StartsAt.Set, false)
	expect(t, "after", g.clockAt(1300), "ended, 20:00 of 20:00")
}

func TestLatestPlanWinsUntilTheGameHasStarted(t *testing.T) {
	for _, c := range []struct {
		second       float64
		kind, fields string
		want         string
	}{
		{-100, "schedule", startAt(60), "running, 4:00 of 0:00"},
		{-100, "schedule", ``, "ready, 0:00 of 0:00"},
		{-100, "start", ``, "running, 6:40 of 0:00"},
		{-100, "end", ``, "ended, 0:00 of 0:00"},
		{-100, "void", `"record":"plan"`, "ready, 0:00 of 0:00"},
		{10, "schedule", ``, "running, 5:00 of 0:00"},
		{10, "schedule", startAt(60), "running, 5:00 of 0:00"},
		{10, "start", ``, "running, 5:00 of 0:00"},
		{10, "pause", ``, "paused, 0:10 of 0:00"},
		{10, "fix", `"record":"plan",` + startAt(30), "running, 4:30 of 0:00"},
	} {
		g := newGame(t, `{}`)
		g.organise(-600, "plan", "schedule", startAt(0))
		g.organise(c.second, "next", c.kind, c.fields)
		expect(t, fmt.Sprint(c.kind, " at ", c.second), g.clockAt(300), c.want)
	}
}

func TestPlanCannotLieBeforeItsRecordAndKeepsNoTeamOut(t *testing.T) {
	g := newGame(t, `{}`)
	g.organise(-600, "plan", "schedule", startAt(0))
	g.organise(-1, "late", "addTeam", `"name":"Hares"`)
	for _, faulty := range []string{
		record(-10, "a", "schedule", startAt(-11)), record(-10, "b", "fix", `"record":"plan",`+startAt(-601)),
		record(-10, "c", "fix", `"record":"plan",`+newAt(1)), record(1, "d", "addTeam", `"name":"Moles"`),
	} {
		_, err := g.send(rules.Organiser, faulty)
		expect(t, faulty, rules.CodeOf(err), rules.Invalid)
	}
}
