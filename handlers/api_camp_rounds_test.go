package handlers_test

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// childrenSeenBy gives the children in an answer, as "[{1 Zdeněk 1 4}]": number, name, team and points.
func childrenSeenBy(client *rig.Client, path string) string {
	var answer struct {
		Children []struct {
			ID     int
			Name   string
			Team   int
			Points float64
		}
	}
	client.Get(path).Expect(200).Decode(&answer)
	return fmt.Sprint(answer.Children)
}

func TestARaceIsTimedAcrossPhonesWhicheverIsBackFirst(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("bears", "addTeam", -2, "name", "Bears"),
		record("race", "activity", -1, "name", "Race", "scoring", "lowest", "unit", "seconds", "results", "single"))
	arrive := func(seconds int64, team int) rig.Fields {
		return record(fmt.Sprint("arrive-", team), "arrive", seconds, "activity", "race", "team", team)
	}
	c.ben.Store(c.Game, arrive(300, 1), arrive(320, 2), arrive(350, 3), record("out", "score", 410, "activity", "race", "team", 4, "unfinished", true))
	expect.Equal(t, "without the starts", earned(c.ben, c.Game), "[{race [0 0 0 0]}]")
	expect.Equal(t, "the notices", noticeCodes(c.organiser, c.Game), "missing_start")

	c.ada.Store(c.Game, record("all", "depart", 0, "activity", "race"), record("held-up", "depart", 60, "activity", "race", "team", 3),
		score("penalty", 400, "race", 1, 30, "adjustment", true))
	expect.Equal(t, "the points", earned(c.ben, c.Game), "[{race [2 3 4 1]}]")
	expect.Contains(t, body(c.organiser, c.Path("view")), `"totals":[330,320,290,null]`)
	expect.Equal(t, "the notices", noticeCodes(c.organiser, c.Game), "")
}

func TestChildrenAreSeenByTheOrganiserByLeadersWhoScoreThemAndByOthersOnlyIfShown(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	public := func() string {
		client := c.server.Public()
		return body(client, c.Path("view")) + body(client, c.Path("standings")) + client.Live(c.Game).Next() + body(client, "/board/"+c.ID)
	}
	leaders := func() string {
		return body(c.ben, c.Path("view")) + string(c.ben.Post("/api/join", rig.Fields{"device": "d", "game": c.ID}).Expect(200).Body)
	}
	expect.Lacks(t, leaders(), "Zdeněk", "Božena")

	c.organiser.Store(c.Game, record("knots", "activity", 1, "name", "Knots", "perChild", true))
	c.ada.Store(c.Game, score("s1", 2, "knots", 2, 4, "child", 2))
	expectRefused(t, c.ada, c.Game, "invalid", score("x", 3, "knots", 2, 1), score("x", 3, "knots", 2, 1, "child", 3))
	const table = "[{2 Božena 2 4} {1 Zdeněk 1 0}]"
	expect.Equal(t, "the organiser", childrenSeenBy(c.organiser, c.Path("standings")), table)
	expect.Equal(t, "a leader's view", childrenSeenBy(c.ben, c.Path("view")), "[{1 Zdeněk 1 0} {2 Božena 2 0}]")
	expect.Equal(t, "a leader's standings", childrenSeenBy(c.ben, c.Path("standings")), "[]")
	expect.Lacks(t, public(), "Zdeněk", "Božena")

	c.organiser.Store(c.Game, record("show", "showNames", 4, "shown", true), record("freeze", "freeze", 5))
	c.ada.Store(c.Game, score("s2", 6, "knots", 1, 9, "child", 1))
	expect.Equal(t, "the public, in a freeze", childrenSeenBy(c.server.Public(), c.Path("standings")), table)
	c.organiser.Store(c.Game, record("hide", "showNames", 7, "shown", false))
	expect.Lacks(t, public(), "Zdeněk", "Božena")
}

func TestEveryKindOfACampsRecordsComesThroughAnExportAndAnImport(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("bears", "addTeam", 1, "name", "Bears", "members", []string{"Cyril"}),
		record("tents", "activity", 2, "name", "Tents", "scoring", "highest", "results", "single", "daily", true, "prizes", []int{2, 1}),
		record("run", "activity", 3, "name", "Run", "scoring", "lowest", "unit", "seconds", "results", "best", "perChild", true, "closed", true))
	c.ada.Store(c.Game, score("t1", 4, "tents", 1, 9, "day", "2027-07-14"), score("t2", 5, "tents", 1, 7, "day", "2027-07-15"),
		score("t3", 6, "tents", 4, 8, "day", "2027-07-15", "addedAs", "Bears"),
		record("tug", "activity", 7, "name", "Tug of war", "typed", true),
		record("tugged", "placing", 8, "activity", "tug", "ranks", []int{3, 4, 1, 2}, "addedTeams", []string{"Bears"}, "day", "2027-07-15"),
		record("go", "depart", 10, "activity", "run"),
		record("r1", "arrive", 20, "activity", "run", "team", 4, "child", 3, "addedAs", "Bears", "childAddedAs", "Cyril"),
		record("r2", "arrive", 22, "activity", "run", "team", 2, "child", 2), score("r3", 23, "run", 2, -5, "child", 2, "adjustment", true),
		record("r4", "score", 24, "activity", "run", "team", 1, "child", 1, "unfinished", true))
	c.organiser.Store(c.Game, record("move", "child", 25, "child", 2, "name", "Boženka", "team", 3), record("show", "showNames", 26, "shown", true),
		record("playoff", "ruling", 27, "team", 3, "playoff", 1, "reason", "A toss"), record("end", "end", 28), record("final", "final", 29))

	imported := c.organiser.Post("/api/games/import", body(c.organiser, c.Path("export.json"))).Game()
	for _, game := range []rig.Game{c.Game, imported} {
		expect.Equal(t, "the points", earned(c.server.Public(), game), "[{tents [3 0 0 2]} {run [2 4 0 3]} {tug [2 1 4 3]}]")
		expect.Equal(t, "the ranks", ranks(c.server.Public(), game), "1 Bears, 2 Foxes, 3 Owls, 4 Wolves")
		expect.Equal(t, "the children", childrenSeenBy(c.server.Public(), game.Path("standings")), "[{2 Boženka 3 12} {3 Cyril 4 6} {1 Zdeněk 1 0}]")
		expect.Contains(t, body(c.server.Public(), game.Path("view")), `"final":true`, `"playoff":1`)
	}
	expect.Equal(t, "the log", fixture.Log(c.server, imported), fixture.Log(c.server, c.Game))
}

func TestARestoreKeepsAFreezeAndKeepsNamesHiddenThatTheBackupShows(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	evening := c.organiser.CreateGame(rig.Fields{"kind": "evening", "camp": c.ID})
	stillShown := c.organiser.CreateGame(rig.Fields{"kind": "camp", "teams": []string{"A", "B"}, "members": [][]string{{"Eva"}, {}}})
	show := func(id string, shown bool, games ...rig.Game) {
		for _, game := range games {
			c.organiser.Store(game, rig.Fields{"id": id, "type": "showNames", "shown": shown})
		}
	}
	c.organiser.Store(evening, rig.Fields{"id": "draw", "type": "draw"})
	show("show", true, c.Game, evening, stillShown)
	c.organiser.Store(c.Game, record("race", "activity", 1, "name", "Race", "scoring", "lowest", "unit", "seconds", "results", "single"))
	for _, game := range []rig.Game{c.Game, evening} {
		expect.Contains(t, body(c.server.Public(), game.Path("view")), "Zdeněk")
	}
	backup := fixture.DeskClient(t, c.server).Get("/server/backup").Expect(200).Body
	c.organiser.Store(c.Game, record("freeze", "freeze", 2))
	c.organiser.Store(stillShown, record("quiz", "activity", 2, "name", "Quiz"))
	show("hide", false, c.Game, evening)

	fixture.DeskClient(t, c.server).Upload("/server/restore", backup).Expect(303)
	c.ada.Store(c.Game, record("go", "depart", 3, "activity", "race"), record("home", "arrive", 9, "activity", "race", "team", 2),
		record("tug", "activity", 10, "name", "Tug of war", "typed", true), record("tugged", "placing", 11, "activity", "tug", "ranks", []int{1, 2}))
	expect.Equal(t, "the organiser's table", earned(c.organiser, c.Game), "[{race [0 3 0]} {tug [3 2 0]}]")
	expect.Equal(t, "the public's table", earned(c.server.Public(), c.Game), "[{race [0 0 0]}]")
	for _, game := range []rig.Game{c.Game, evening} {
		expect.Lacks(t, body(c.server.Public(), game.Path("view")), "Zdeněk")
	}
	expect.Contains(t, body(c.server.Public(), stillShown.Path("view")), "Eva")
}
