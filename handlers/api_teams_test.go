package handlers_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var record = fixture.Record

// expectRefused sends records that must each be refused with one code.
func expectRefused(t *testing.T, client *rig.Client, game rig.Game, code string, records ...rig.Fields) {
	t.Helper()
	for i, result := range client.Send(game, records...) {
		expect.Equal(t, fmt.Sprint("the answer to ", records[i]), result.Status+" "+result.Error.Code, "refused "+code)
	}
}

func body(client *rig.Client, path string) string { return string(client.Get(path).Expect(200).Body) }

// ranks gives the standings as "1 Owls, 2 Foxes dropped".
func ranks(client *rig.Client, game rig.Game) string {
	var standings struct {
		Teams []struct {
			Name    string
			Rank    int
			Dropped bool
		}
	}
	client.Get(game.Path("standings")).Expect(200).Decode(&standings)
	var lines []string
	for _, team := range standings.Teams {
		lines = append(lines, fmt.Sprint(team.Rank, " ", team.Name, map[bool]string{true: " dropped"}[team.Dropped]))
	}
	return strings.Join(lines, ", ")
}

func TestEveryKindRenamesItselfAndItsTeamsByTheRulesForNames(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	organiser := server.Organiser()
	for _, kind := range []string{"firewall", "camp", "breach"} {
		game := organiser.CreateGame(rig.Fields{"kind": kind, "teams": []string{"Foxes", "Owls"}})
		organiser.Store(game, record("n1", "rename", 1, "name", " Tuesday "), record("n2", "rename", 2, "team", 2, "name", "Sovy"))
		expectRefused(t, organiser, game, "invalid",
			record("x", "rename", 3, "team", 2, "name", "Fox\u200bes"), record("x", "rename", 3, "name", "\u3164"),
			record("x", "rename", 3, "team", 3, "name", "Bears"), record("x", "rename", 3, "team", 0, "name", "Bears"), record("x", "rename", 3, "team", 1))
		expectRefused(t, organiser, game, "limit", record("x", "rename", 3, "name", strings.Repeat("ž", 61)))
		expectRefused(t, server.Client(game.Stations[0].Key), game, "forbidden", record("x", "rename", 3, "team", 1, "name", "Mine"))

		imported := organiser.Post("/api/games/import", body(organiser, game.Path("export.json"))).Game()
		for _, listed := range []rig.Game{imported, organiser.Games()[1]} {
			expect.Equal(t, kind, fmt.Sprint(listed.Name, listed.Teams), "Tuesday[{1 Foxes} {2 Sovy}]")
		}
		expect.Equal(t, kind, ranks(server.Public(), game), "1 Foxes, 1 Sovy")
		if kind == "breach" {
			expectRefused(t, organiser, game, "invalid",
				record("x", "addTeam", 3, "name", "Bears"), record("x", "dropTeam", 3, "team", 1), record("x", "members", 3, "team", 1, "names", []string{}))
		}
	}
}

func TestALateTeamGetsTheNextNumberAndALastingKeyButNotFromAPreview(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := fixture.FirewallGame(server), server.Organiser()
	batch := rig.Fields{"records": []rig.Fields{record("add", "addTeam", 1, "name", "Hares", "members", []string{"Zdeněk"})}}
	before := body(organiser, "/api/games")
	expect.Contains(t, string(organiser.Post(game.Path("preview"), batch).Body), `"team":5`, "Hares")
	expect.Equal(t, "the games after a preview", body(organiser, "/api/games"), before)

	for _, status := range []string{"stored", "duplicate"} {
		expect.SameJSON(t, organiser.Post(game.Path("records"), batch).Body, `{"results":[{"id":"add","status":"`+status+`","team":5}]}`)
	}
	base := server.Client(organiser.Games()[0].Base(5).Key)
	expectRefused(t, organiser, game, "invalid", record("x", "void", 2, "record", "add"),
		record("x", "fix", 2, "record", "add", "name", "Moles"), record("x", "addTeam", 2, "name", "Hares"))
	organiser.Store(game, record("m", "members", 2, "team", 1, "names", []string{"Božena"}), record("start", "start", 3))
	expectRefused(t, organiser, game, "invalid", record("x", "addTeam", 4, "name", "Moles"))

	server.Restart()
	base.Store(game, fixture.Card("c", 5, 5, "red", 1))
	for _, outsider := range []*rig.Client{base, server.Public()} {
		expect.Lacks(t, body(outsider, game.Path("view")), "Zdeněk", "Božena")
	}
	imported := organiser.Post("/api/games/import", body(organiser, game.Path("export.json"))).Game()
	expect.Equal(t, "the imported game", ranks(organiser, imported), "1 Hares, 2 Foxes, 2 Owls, 2 Wolves, 2 Bears")
	expect.Equal(t, "its stations", len(imported.Stations), 6)
	expect.Contains(t, fixture.PageHTML(fixture.DeskClient(t, server), "/games/"+imported.ID+"/print/members"), "Zdeněk", "Božena")
}

func TestNoTeamIsAddedPastTheLimitOrAfterPlayAgain(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	organiser := server.Organiser()
	for kind, limit := range map[string]int{"firewall": 24, "camp": 100} {
		game := organiser.CreateGame(rig.Fields{"kind": kind, "teams": crews(limit - 1)})
		organiser.Store(game, record("last", "addTeam", 1, "name", "x"))
		expectRefused(t, organiser, game, "invalid", record("x", "addTeam", 2, "name", "y"))
	}
	game := fixture.FirewallGame(server)
	organiser.Store(game, record("d", "dropTeam", 1, "team", 1), record("n", "rename", 2, "team", 2, "name", "Sovy"))
	fixture.DeskClient(t, server).Post("/games/"+game.ID+"/again", "name=Again").Expect(303)
	expectRefused(t, organiser, game, "invalid", record("x", "addTeam", 3, "name", "Hares"))

	next := organiser.Games()[0]
	expect.Equal(t, "the next game's teams", fmt.Sprint(next.Teams), "[{1 Sovy} {2 Wolves} {3 Bears}]")
	expect.Equal(t, "the key of the team that was second", next.Base(1).Key, game.Base(2).Key)
	server.Client(game.Base(1).Key).Get(next.Path("view")).Expect(403)
}

func TestADroppedTeamRanksLastIsNotWaitedForAndComesBackWithAVoid(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"members": [][]string{{"Zdeněk"}, {"Božena"}, {}}}, "Foxes", "Owls", "Wolves")
	game, organiser, public := g.Game, g.Server.Organiser(), g.Server.Public()
	g.Record(record("start", "start", 0),
		fixture.Card("f1", 1, 1, "red", 1), fixture.Card("f2", 2, 1, "red", 2), fixture.Card("o1", 3, 2, "blue", 1),
		fixture.Card("w1", 4, 3, "green", 1), fixture.Guess("hit", 5, 3, 1, "w1", 1),
		record("freeze", "freeze", 6), record("drop", "dropTeam", 7, "team", 1, "reason", "Peeked"))
	expect.Equal(t, "the organiser's ranks", ranks(organiser, game), "1 Owls, 2 Wolves, 3 Foxes dropped")
	for _, outsider := range []*rig.Client{public, g.Server.Client(game.Base(2).Key), g.Server.Client(game.Vendor().Key)} {
		expect.Lacks(t, body(outsider, game.Path("view"))+body(outsider, game.Path("standings")), "dropped", "Peeked")
	}
	g.Record(record("thaw", "unfreeze", 8), record("end", "end", 9),
		record("c2", "count", 10, "team", 2, "unrevealed", 1), record("c3", "count", 10, "team", 3, "unrevealed", 0))
	expect.Equal(t, "the public ranks", ranks(public, game), "1 Owls, 2 Wolves, 3 Foxes dropped")
	expect.Equal(t, "provisional without the dropped team's count", public.Standings(game).Provisional, false)
	expect.Lacks(t, body(public, game.Path("view"))+body(g.Server.Client(game.Base(1).Key), game.Path("view")), "Peeked")

	desk, path := fixture.DeskClient(t, g.Server), "/games/"+game.ID
	for _, page := range []string{path, path + "/results", path + "/prepare", path + "/print/result", "/board/" + game.ID} {
		expect.Contains(t, fixture.PageHTML(desk, page), "Dropped")
	}
	for _, sheet := range []string{"signs", "logs", "join", "diplomas", "members"} {
		printed := fixture.PageHTML(desk, path+"/print/"+sheet)
		expect.Contains(t, printed, "Owls")
		expect.Lacks(t, printed, "Foxes", "Zdeněk")
	}
	expect.Contains(t, body(organiser, game.Path("export.csv")), ",Dropped")
	expect.Contains(t, body(organiser, game.Path("export.csv?table=log")), "Team dropped: Foxes (Peeked)")

	g.Record(record("back", "void", 11, "record", "drop"))
	expect.Equal(t, "the ranks once it is back", ranks(public, game), "1 Foxes, 2 Owls, 3 Wolves")
	expect.Equal(t, "provisional without its count", public.Standings(game).Provisional, true)
}
