package data

import (
	"bytes"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// correctedGame has ended with the Foxes on one face-down card and the Owls out after 30 seconds.
func correctedGame(server *rig.Server) (game rig.Game, export []byte) {
	game = fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Record("start", "start", 0))
	server.Client(game.Vendor().Key).Store(game, fixture.Record("sale", "sale", 1, "team", 1, "colour", "red"))
	server.Client(game.Base(1).Key).WithHeader("Campref-Device", "phone").Store(game,
		fixture.Card("c1", 2, 1, "red", 1), fixture.Guess("g1", 3, 1, 2, "c1", 1), fixture.Record("undo", "void", 4, "record", "g1"))
	server.Client(game.Base(2).Key).Store(game, fixture.Card("c2", 5, 2, "blue", 2), fixture.Guess("g2", 40, 2, 1, "c2", 2))
	server.Organiser().Store(game, fixture.Record("end", "end", 60),
		rig.Fields{"id": "f1", "type": "fix", "record": "c1", "number": 7},
		rig.Fields{"id": "f2", "type": "fix", "record": "g2", "newAt": fixture.StartStamp + 30_000})
	return game, server.Organiser().Get(game.Path("export.json")).Expect(200).Body
}

func TestImportAfterACorrectionHasTheSameStandingsHistoryAndStamps(t *testing.T) {
	t.Parallel()
	server, elsewhere := rig.Start(t), rig.Start(t)
	game, export := correctedGame(server)
	expect.Lacks(t, string(export), rig.OrganiserKey)
	server.Client(game.Base(1).Key).Get(game.Path("export.json")).Expect(403)

	imported := elsewhere.Organiser().Post("/api/games/import", export).Expect(201).Game()
	elsewhere.Restart()
	expect.Equal(t, "the standings", elsewhere.Organiser().Standings(imported), server.Organiser().Standings(game))
	got, want := elsewhere.Organiser().View(imported), server.Organiser().View(game)
	got["game"] = want["game"]
	expect.Equal(t, "the organiser's view", got, want)
	for i, station := range game.Stations {
		expect.Lacks(t, string(export), station.Key)
		elsewhere.Client(station.Key).Get(imported.Path("view")).Expect(401)
		elsewhere.Client(imported.Stations[i].Key).Get(imported.Path("view")).Expect(200)
	}

	fixture.DeskClient(t, server).Upload("/server/import", append([]byte("\ufeff"), export...)).Expect(303)
	expect.Equal(t, "the uploaded log", fixture.Log(server, fixture.Games(server)[0]), fixture.Log(server, game))
}

func TestScorePrintsTheStandingsOfAnExport(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, export := correctedGame(server)
	file := fixture.WriteFile(t, export)
	expect.SameJSON(t, []byte(fixture.Run(t, "score", file, "--json")), string(server.Organiser().Get(game.Path("standings")).Body))
	lines := strings.Split(fixture.Run(t, "score", file), "\n")
	expect.Contains(t, lines[1], "Foxes")
	expect.Contains(t, lines[2], "Owls", "0:30")
}

func TestFaultyExportIsRefusedWithItsFaultAndCreatesNothing(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	_, export := correctedGame(server)
	desk := fixture.DeskClient(t, server)
	edit := func(old, with string) []byte { return bytes.Replace(export, []byte(old), []byte(with), 1) }
	for _, c := range []struct {
		file   []byte
		status int
		named  string
	}{
		{[]byte{}, 400, "not a whole"},
		{export[:len(export)-1], 400, "line 1, "},
		{[]byte(`{"kind":"firewall","teams":["Foxes","Owls"]}`), 400, "not a whole"},
		{edit(`"version":3`, `"version":4`), 400, "newer campref"},
		{edit(`"kind":"firewall"`, `"kind":"chess"`), 400, "firewall"},
		{edit(`"id":"c2"`, `"id":"c1"`), 400, "ecord 6 "},
		{edit(`"number":7`, `"number":70`), 400, "ecord 9 "},
		{edit(`"sender":"vendor"`, `"sender":"base-1"`), 400, "ecord 2 "},
		{edit(`"sender":"vendor"`, `"sender":"base-9"`), 400, "ecord 2 "},
		{edit(`"records":[`, `"records":[`+strings.Repeat("{},", 40_000)), 413, "20000"},
		{edit(`{`, "{"+strings.Repeat(" ", 64<<20+1-len(export))), 413, "64 MB"},
	} {
		expect.CommandFailed(t, rig.Run(t, "score", fixture.WriteFile(t, c.file)), c.named)
		expect.Contains(t, string(desk.Upload("/server/import", c.file).Expect(c.status).Body), c.named)
		expect.Contains(t, server.Organiser().Post("/api/games/import", c.file).Expect(c.status).Problem().Message, c.named)
	}
	expect.Equal(t, "the number of games", len(fixture.Games(server)), 1)
	server.Organiser().Post("/api/games/import", edit(`{`, "{"+strings.Repeat(" ", 64<<20-len(export)))).Expect(201)
}

func TestScorePrintsTheTableOfACamp(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	camp.Record(rig.Fields{"id": "tents", "type": "activity", "name": "Tidy tents"},
		rig.Fields{"type": "score", "activity": "tents", "team": 2, "value": 3.2},
		rig.Fields{"type": "score", "activity": "tents", "team": 2, "value": 0.1})
	export := fixture.WriteFile(t, camp.Server.Organiser().Get(camp.Game.Path("export.json")).Expect(200).Body)
	expect.SameJSON(t, []byte(fixture.Run(t, "score", "--json", export)), `{"state":"running","frozen":false,
		"teams":[{"id":2,"name":"Owls","rank":1,"points":3.3},{"id":1,"name":"Foxes","rank":2,"points":0}],
		"activities":[{"id":"tents","name":"Tidy tents","points":[0,3.3]}],"children":[]}`)
}
