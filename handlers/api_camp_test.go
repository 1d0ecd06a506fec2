package handlers_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// camp is a server with a camp of Foxes, Owls and Wolves, led by Ada and Ben.
type camp struct {
	rig.Game
	server              *rig.Server
	organiser, ada, ben *rig.Client
}

func newCamp(t *testing.T) camp {
	server := rig.Start(t)
	game := server.Organiser().CreateGame(rig.Fields{
		"kind": "camp", "name": "Summer 2027", "teams": []string{"Foxes", "Owls", "Wolves"}, "leaders": []string{"Ada", "Ben"},
		"members": [][]string{{"Zdeněk"}, {"Božena"}, {}},
	})
	return camp{game, server, server.Organiser(), server.Client(game.Stations[0].Key), server.Client(game.Stations[1].Key)}
}

func score(id string, seconds int64, activity string, team int, value any, more ...any) rig.Fields {
	return record(id, "score", seconds, append([]any{"activity", activity, "team", team, "value", value}, more...)...)
}

// earned gives each activity's points, as "[{a1 [3 2 1]}]".
func earned(client *rig.Client, game rig.Game) string {
	var standings struct {
		Activities []struct {
			ID     string
			Points []float64
		}
	}
	client.Get(game.Path("standings")).Expect(200).Decode(&standings)
	return fmt.Sprint(standings.Activities)
}

// noticeCodes gives the codes of the notices that stand, in alphabetical order.
func noticeCodes(organiser *rig.Client, game rig.Game) string {
	var codes []string
	for _, notice := range organiser.Notices(game) {
		codes = append(codes, notice.Code)
	}
	slices.Sort(codes)
	return strings.Join(codes, " ")
}

func TestACampsTableOutlivesARestartAnExportAndARestore(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	expect.Contains(t, body(c.organiser, "/api/games"), `{"role":"leader","number":1,"name":"Ada","key":"`+c.Stations[0].Key+`","link":"`)
	c.organiser.Store(c.Game, record("a1", "activity", 1, "name", "Tug of war"), record("a2", "activity", 2, "name", "Tidy tents"),
		record("p", "placing", 3, "activity", "a1", "ranks", []int{1, 2, 3}))
	scores := []rig.Fields{score("s1", 4, "a2", 2, 3.2), score("s2", 5, "a2", 2, 0.1), score("s3", 6, "a2", 2, 0.2)}
	c.ada.Store(c.Game, scores[0])
	backup := fixture.DeskClient(t, c.server).Get("/server/backup").Expect(200).Body
	c.ada.Store(c.Game, scores[1:]...)
	const table = `{"state":"running","frozen":false,
		"teams":[{"id":2,"name":"Owls","rank":1,"points":5.5},{"id":1,"name":"Foxes","rank":2,"points":3},{"id":3,"name":"Wolves","rank":3,"points":1}],
		"activities":[{"id":"a1","name":"Tug of war","points":[3,2,1]},{"id":"a2","name":"Tidy tents","points":[0,3.5,0]}]}`
	expect.SameJSON(t, c.server.Public().Get(c.Path("standings")).Body, table)
	expect.Equal(t, "a score's sender", fixture.Log(c.server, c.Game)[3].Sender, "leader-1")

	c.server.Restart()
	expect.SameJSON(t, c.ada.Get(c.Path("standings")).Body, table)
	export := body(c.organiser, c.Path("export.json"))
	expect.Lacks(t, export, c.Stations[0].Key)
	expect.SameJSON(t, c.server.Public().Get(c.organiser.Post("/api/games/import", export).Game().Path("standings")).Body, table)
	expect.Contains(t, body(c.organiser, c.Path("export.csv")), "1,Owls,5.5")

	fixture.DeskClient(t, c.server).Upload("/server/restore", backup).Expect(303)
	expect.Equal(t, "the restored points", earned(c.ada, c.Game), "[{a1 [3 2 1]} {a2 [0 3.2 0]}]")
	c.ada.Send(c.Game, scores...)
	expect.SameJSON(t, c.ada.Get(c.Path("standings")).Body, table)
}

func TestACampHasOneToSixtyLeadersAndByDefaultOneMoreThanTeams(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	setup := rig.Fields{"kind": "camp", "teams": []string{"A", "B"}}
	expect.Equal(t, "leaders by default", len(c.organiser.CreateGame(setup).Stations), 3)
	var sixty []string
	for i := range 60 {
		sixty = append(sixty, fmt.Sprint("L", i))
	}
	for _, setup["leaders"] = range [][]string{{}, {"Ada", "Ada"}, {" "}, append(sixty, "Zoe")} {
		expect.Refused(t, c.organiser.Post("/api/games", setup), 400, "invalid")
	}
	setup["leaders"] = sixty
	expectRefused(t, c.organiser, c.organiser.CreateGame(setup), "invalid", record("x", "addLeader", 1, "name", "Zoe"))

	batch := rig.Fields{"records": []rig.Fields{record("l", "addLeader", 1, "name", "Cyril"), record("a", "activity", 2, "name", "Quiz")}}
	c.organiser.Post(c.Path("preview"), batch).Expect(200)
	expect.Equal(t, "leaders after a preview", len(c.organiser.Games()[2].Stations), 2)
	expect.Contains(t, string(c.organiser.Post(c.Path("records"), batch).Body), `"leader":3`)
	c.server.Client(c.organiser.Games()[2].Stations[2].Key).Store(c.Game, score("s", 3, "a", 1, 1))
	expect.Equal(t, "the new leader", fixture.Log(c.server, c.Game)[2].Sender, "leader-3")
}

func TestActivitiesEarnPrizesByTotalsOrByTheLatestPlacing(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("high", "activity", 1, "name", "Cones", "scoring", "highest"),
		record("low", "activity", 2, "name", "Trail", "scoring", "lowest", "unit", "seconds", "prizes", []float64{10.5}))
	c.ada.Store(c.Game, score("h1", 3, "high", 1, 0.1), score("h2", 3, "high", 1, 0.2), score("h3", 3, "high", 2, 0.3),
		score("l1", 3, "low", 2, 61), score("l2", 3, "low", 3, 60))
	expect.Equal(t, "teams without a score, and ranks past the list", earned(c.ada, c.Game), "[{high [3 3 0]} {low [0 0 10.5]}]")
	expect.Equal(t, "notices", noticeCodes(c.organiser, c.Game), "missing_score missing_score")
	c.ada.Store(c.Game, score("h4", 4, "high", 3, -1_000_000))
	expect.Equal(t, "a shared rank", earned(c.ada, c.Game), "[{high [3 3 1]} {low [0 0 10.5]}]")
	expect.Equal(t, "notices", noticeCodes(c.organiser, c.Game), "missing_score repeated_score")

	c.organiser.Store(c.Game, record("p2", "placing", 6, "activity", "high", "ranks", []int{3, 3, 1}, "game", "nowhere"),
		record("p1", "placing", 5, "activity", "high", "ranks", []int{1, 2, 3}), record("p3", "placing", 6, "activity", "low", "ranks", []any{1, nil, 2}),
		record("drop", "dropTeam", 7, "team", 1), record("add", "addTeam", 8, "name", "Hares"), record("add2", "addTeam", 8, "name", "Moles"),
		record("late", "activity", 9, "name", "Relay"), record("p4", "placing", 10, "activity", "late", "ranks", []any{nil, 2, 4, 1, 5}))
	expect.Equal(t, "placings", earned(c.ada, c.Game), "[{high [1 1 3 0 0]} {low [10.5 0 0 0 0]} {late [0 3 1 4 0]}]")
	expect.Equal(t, "level teams", ranks(c.ada, c.Game), "1 Owls, 1 Wolves, 1 Hares, 4 Moles, 5 Foxes dropped")
	expect.Equal(t, "notices", noticeCodes(c.organiser, c.Game), "")
	imported := c.organiser.Post("/api/games/import", body(c.organiser, c.Path("export.json"))).Game()
	expect.Equal(t, "imported", body(c.organiser, imported.Path("standings")), body(c.organiser, c.Path("standings")))
}

func TestACampRefusesBadRecordsAndOtherLeadersCorrections(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("a", "activity", 1, "name", "Quiz"))
	c.ada.Store(c.Game, score("s", 2, "a", 1, 1_000_000, "note", strings.Repeat("ž", 500)), record("f", "fix", 3, "record", "s", "value", 2))
	expectRefused(t, c.ada, c.Game, "invalid",
		score("x", 4, "a", 1, 1_000_000.01), score("x", 4, "a", 1, 0.001), score("x", 4, "a", 1, "2"), score("x", 4, "a", 1, nil),
		score("x", 4, "a", 4, 1), score("x", 4, "s", 1, 1), score("x", 4, "a", 1, 1, "note", strings.Repeat("ž", 501)))
	expectRefused(t, c.organiser, c.Game, "invalid",
		record("x", "activity", 4, "name", " "), record("x", "activity", 4, "name", "Q", "scoring", "best"), record("x", "activity", 4, "name", "Q", "unit", "kg"),
		record("x", "placing", 4, "activity", "a", "ranks", []int{1, 2}), record("x", "placing", 4, "activity", "a", "ranks", []int{0, 1, 2}))
	expectRefused(t, c.ada, c.Game, "forbidden",
		record("x", "placing", 4, "activity", "a", "ranks", []int{1, 2, 3}, "game", "g"), record("x", "showNames", 4, "shown", true),
		record("x", "placing", 4, "activity", "a", "ranks", []int{1, 2, 3}, "gameRanks", []int{1}),
		record("x", "ruling", 4, "team", 1, "playoff", 1, "reason", "Luck"), record("x", "final", 4), record("x", "child", 4, "child", 1, "team", 2),
		record("x", "addLeader", 4, "name", "Zoe"), record("x", "dropTeam", 4, "team", 2), record("x", "end", 4), score("x", 4, "a", 1, 1, "leader", 2))
	expectRefused(t, c.ben, c.Game, "unknown_record",
		score("x", 4, "none", 1, 1), record("x", "void", 4, "record", "s"), record("x", "fix", 4, "record", "s", "value", 9))
	expect.Equal(t, "the points", earned(c.ben, c.Game), "[{a [2 0 0]}]")
}

func TestALeadersActivityIsStoredOnceAndIsThenADuplicateFromAnyLeader(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.ada.Store(c.Game, record("a", "activity", 1, "name", "Quiz"))
	results := c.ben.Send(c.Game, record("a", "activity", 1, "name", "Pub quiz", "scoring", "lowest"), score("s", 2, "a", 2, 7))
	expect.Equal(t, "statuses", []string{results[0].Status, results[1].Status}, []string{"duplicate", "stored"})
	expect.Equal(t, "the points", earned(c.ben, c.Game), "[{a [0 7 0]}]")
}

func TestNotesAndWhatFollowsAFreezeReachOnlyTheirWriterAndTheOrganiser(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("a", "activity", 1, "name", "Quiz"))
	c.ada.Store(c.Game, score("s1", 2, "a", 1, 5, "note", "Cheeky"))
	c.organiser.Store(c.Game, record("freeze", "freeze", 3))
	answers := func() (all string) {
		for _, outsider := range []*rig.Client{c.server.Public(), c.ben} {
			all += body(outsider, c.Path("view")) + body(outsider, c.Path("standings")) + outsider.Live(c.Game).Next()
		}
		return all
	}
	frozen := answers()
	expect.Lacks(t, frozen, "Cheeky", "Zdeněk")

	c.ada.Store(c.Game, score("s2", 4, "a", 2, 777.25), record("f", "fix", 5, "record", "s1", "value", 6))
	c.organiser.Store(c.Game, record("b", "activity", 6, "name", "Relay"), record("p", "placing", 7, "activity", "b", "ranks", []int{3, 2, 1}),
		record("drop", "dropTeam", 8, "team", 3, "reason", "Measles"))
	expect.Equal(t, "the outsiders' answers", answers(), frozen)
	expect.Lacks(t, string(c.ben.Post("/api/join", rig.Fields{"device": "d", "game": c.ID}).Expect(200).Body)+body(c.server.Public(), "/board/"+c.ID),
		"Cheeky", "777.25", "Measles", "Zdeněk")
	expect.Equal(t, "the writer's table", earned(c.ada, c.Game), "[{a [5 0 0]}]")
	for _, reader := range []*rig.Client{c.ada, c.organiser} {
		expect.Contains(t, body(reader, c.Path("view")), "Cheeky", "777.25")
	}

	c.organiser.Store(c.Game, record("end", "end", 9), record("call", "ceremony", 10, "step", 3))
	expect.Contains(t, answers(), `"state":"ended"`, `"name":"Foxes","rank":2,"points":7`)
	expect.Lacks(t, answers(), "779.25")
	c.organiser.Store(c.Game, record("thaw", "unfreeze", 11))
	expect.Equal(t, "the ranks", ranks(c.ben, c.Game), "1 Owls, 2 Foxes, 3 Wolves dropped")
	expect.Lacks(t, answers(), "Cheeky", "Measles")
}

func TestAGameInACampHasItsTeamsAndItsLeadersKeys(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.organiser.Store(c.Game, record("drop", "dropTeam", 1, "team", 1))
	create := func(fields rig.Fields) rig.Answer {
		setup := rig.Fields{"kind": "firewall", "camp": c.ID}
		maps.Copy(setup, fields)
		return c.organiser.Post("/api/games", setup)
	}
	ada, ben, created := c.Stations[0].Key, c.Stations[1].Key, create(nil)
	first := created.Game()
	expect.Contains(t, string(created.Body), `"camp":"`+c.ID+`"`)
	expect.Equal(t, "the teams", fmt.Sprint(first.Teams), "[{1 Owls} {2 Wolves}]")
	expect.Contains(t, body(c.organiser, first.Path("export.json")), "Božena")
	expect.Equal(t, "the bases' keys", []string{first.Base(1).Key, first.Base(2).Key}, []string{ada, ben})
	expect.Lacks(t, ada+ben, first.Vendor().Key)

	second, breach := create(rig.Fields{"leaders": []int{2}}).Game(), create(rig.Fields{"kind": "breach"}).Game()
	expect.Lacks(t, ada+ben, second.Base(2).Key, breach.Seat(1).Key, breach.Seat(2).Key)
	c.server.Restart()
	c.ben.Store(first, fixture.Card("c", 2, 2, "red", 1))
	c.ben.Store(second, fixture.Card("c", 2, 1, "red", 1))
	expectRefused(t, c.ben, second, "forbidden", fixture.Card("x", 2, 2, "red", 2))
	expect.Refused(t, c.ada.Get(second.Path("view")), 403, "forbidden")
	expect.Refused(t, c.ada.Get(breach.Path("view")), 403, "forbidden")
	expect.Refused(t, c.server.Client(first.Vendor().Key).Get(c.Path("view")), 403, "forbidden")

	for _, bad := range []rig.Fields{
		{"leaders": []int{1, 1}},
		{"leaders": []int{3}},
		{"leaders": []int{1, 2, 0, 0}},
		{"leaders": []string{"Ada"}},
		{"kind": "breach", "leaders": []int{1}},
		{"kind": "camp"},
		{"camp": first.ID},
	} {
		expect.Refused(t, create(bad), 400, "invalid")
	}
	expect.Refused(t, create(rig.Fields{"camp": "nowhere"}), 404, "not_found")

	imported := c.organiser.Post("/api/games/import", body(c.organiser, first.Path("export.json")))
	expect.Lacks(t, string(imported.Expect(201).Body), `"camp"`, ada, ben)
	fixture.DeskClient(t, c.server).Post("/games/"+first.ID+"/delete", "").Expect(303)
	c.ada.Get(c.Path("view")).Expect(200)
}
