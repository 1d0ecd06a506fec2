package handlers_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// everythingVisible returns all that the public, the vendor and the Owls are sent before and after a secret
// step and then the organiser's last one, without the game's id and keys.
func everythingVisible(t *testing.T, server *rig.Server, game rig.Game, secretStep func(), last rig.Fields) map[string]string {
	t.Helper()
	viewers := map[string]string{"public": "", "vendor": game.Vendor().Key, "base": game.Base(2).Key}
	heard, streams := map[string]string{}, map[string]*rig.Live{}
	for viewer, key := range viewers {
		for _, route := range []string{"live", "live?page=board", "live?page=station"} {
			if key == "" && route == "live?page=station" {
				continue
			}
			live, _, err := server.Client(key).TryLive(game.Path(route))
			if err != nil {
				t.Fatal(err)
			}
			streams[viewer+" "+route], heard[viewer+" "+route] = live, live.Next()
		}
	}
	secretStep()
	server.Organiser().Store(game, last)
	for name, live := range streams {
		heard[name] += live.Next()
	}
	for viewer, key := range viewers {
		for _, route := range []string{"view", "standings"} {
			heard[viewer+" "+route] = string(server.Client(key).Get(game.Path(route)).Expect(200).Body)
		}
		if key != "" {
			// The rest of the answer has keys and the time, which differ between any two games.
			var joined struct{ Notebook json.RawMessage }
			expect.NoError(t, json.Unmarshal(server.Client(key).Post("/api/join", "{}").Expect(200).Body, &joined))
			heard[viewer+" join"] = string(joined.Notebook)
			expect.Contains(t, heard[viewer+" join"], "Foxes")
		}
	}
	heard["board"] = string(server.Public().Get("/board/" + game.ID).Expect(200).Body)
	heard["organiser's board"] = string(fixture.CookieClient(t, server, rig.OrganiserKey).Get("/board/" + game.ID).Expect(200).Body)
	for name, text := range heard {
		heard[name] = strings.ReplaceAll(text, game.ID, "ID")
	}
	return heard
}

func expectSameAnswers(t *testing.T, one, other map[string]string) {
	t.Helper()
	for name := range one {
		expect.Equal(t, name, one[name], other[name])
	}
}

// pausedGame has a clock that stands still, and two face-down cards at the Foxes' base.
func pausedGame(server *rig.Server, yellow, blue int) rig.Game {
	game := fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Record("start", "start", 0), fixture.Record("sale", "sale", 1, "team", 1, "colour", "blue"),
		fixture.Card("yellow", 2, 1, "yellow", yellow), fixture.Card("blue", 3, 1, "blue", blue), fixture.Card("owls", 4, 2, "blue", 9),
		fixture.Guess("miss", 5, 1, 2, "blue", 6), fixture.Record("pause", "pause", 60))
	return game
}

func TestGamesThatDifferOnlyInUnrevealedNumbersLookAlike(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	end := fixture.Record("end", "end", 70)
	plain := everythingVisible(t, server, pausedGame(server, 1, 5), func() {}, end)

	// Here the Foxes' blue card even repeats the Owls', and a number is corrected while all are listening.
	game := pausedGame(server, 7, 9)
	correct := func() {
		server.Client(game.Base(1).Key).Store(game, fixture.Record("fix", "fix", 65, "record", "yellow", "number", 8))
	}
	expectSameAnswers(t, plain, everythingVisible(t, server, game, correct, end))
}

func TestFrozenGameLooksAsIfNothingHadHappened(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	quiet, busy := pausedGame(server, 1, 5), pausedGame(server, 1, 5)
	for _, game := range []rig.Game{quiet, busy} {
		server.Organiser().Store(game, fixture.Record("freeze", "freeze", 10))
	}
	hit := func() { server.Client(busy.Base(1).Key).Store(busy, fixture.Guess("hit", 20, 1, 3, "blue", 5)) }
	end := fixture.Record("end", "end", 70)
	expectSameAnswers(t, everythingVisible(t, server, quiet, func() {}, end), everythingVisible(t, server, busy, hit, end))
	expect.Equal(t, "revealed, to the organiser", server.Organiser().Standings(busy).Teams[0].Revealed, 1)
}

func TestBaseKeyOpensNothingElseAndTheRefusalTellsNothing(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, other := fixture.FirewallGame(server), fixture.FirewallGame(server)
	for _, g := range []rig.Game{game, other} {
		server.Organiser().Store(g, fixture.Card("hidden-card", 1, 2, "violet", 7))
	}
	key := game.Base(1).Key
	secrets := []string{"hidden-card", "violet", "Owls", "First run", rig.OrganiserKey, game.Base(2).Key, other.Base(1).Key}
	desk := "/games/" + game.ID
	for _, c := range []struct {
		route, body string
		status      int
	}{
		{"GET /api/games", "", 403},
		{"POST /api/games", `{"kind":"firewall","teams":["A","B"]}`, 403},
		{"GET " + game.Path("notices"), "", 403},
		{"GET " + game.Path("live?page=desk"), "", 403},
		{"GET " + game.Path("live?page=history"), "", 403},
		{"GET " + game.Path("live?page=station&as=base-2"), "", 403},
		{"POST /api/join", `{"standIn":{"game":"` + game.ID + `","as":"base-2"}}`, 403},
		{"POST /api/join", `{"standIn":{"game":"` + other.ID + `"}}`, 403},
		{"GET " + other.Path("view"), "", 403},
		{"GET " + other.Path("standings"), "", 403},
		{"GET " + other.Path("live"), "", 403},
		{"POST " + other.Path("records"), `{"records":[{"id":"a","type":"count","team":1,"unrevealed":0}]}`, 403},
		{"GET " + desk, "", 401},
		{"GET " + desk + "/history", "", 401},
		{"GET " + desk + "/stations/base-2", "", 401},
		{"GET " + desk + "/stations/base-2/qr.png", "", 401},
		{"GET " + desk + "/stations/base-2/stand-in", "", 401},
		{"POST " + desk + "/again", "name=Again", 401},
		{"POST /practice/firewall", "", 401},
		{"GET /server", "", 401},
	} {
		method, path, _ := strings.Cut(c.route, " ")
		answer := server.Client(key).WithHeader("Cookie", "organiser="+key).Do(method, path, c.body)
		expect.Equal(t, c.route, answer.Status, c.status)
		expect.Lacks(t, string(answer.Body), secrets...)
	}
	expect.Equal(t, "records in the other game", len(fixture.Log(server, other)), 1)

	// Trying each number must not tell a right one from a wrong one.
	results := server.Client(key).Send(game, fixture.Card("hidden-card", 1, 2, "violet", 7), fixture.Card("hidden-card", 1, 2, "violet", 8))
	expect.Equal(t, "the answer to the right number", results[0], results[1])
}

func TestOrganisersCookieOpensPagesButNotTheAPIOrFormsFromOtherSites(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	browser := fixture.CookieClient(t, server, rig.OrganiserKey)
	browser.Get("/games/" + game.ID).Expect(200)
	expect.Refused(t, browser.Get("/api/games"), 401, "unauthorised")
	expect.Refused(t, browser.Post(game.Path("records"), `{"records":[]}`), 401, "unauthorised")
	expect.Equal(t, "the view", browser.View(game), server.Public().View(game))

	const form = "name=Forged&teams=A%0AB"
	for _, origin := range []string{"http://other.test", "null", "http://127.0.0.1:1"} {
		for _, path := range []string{"/new/firewall", "/games/" + game.ID + "/again", "/server/address", "/leave"} {
			browser.WithHeader("Origin", origin).Post(path, form).Expect(403)
		}
	}
	expect.Lacks(t, string(server.Organiser().Get("/api/games").Body), "Forged")
	browser.WithHeader("Origin", "http://"+server.Addr).Post("/games/"+game.ID+"/again", form).Expect(http.StatusSeeOther)
}

func TestKeyCopiedFromPaperIsForgiven(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	for team := 1; team <= 4; team++ {
		key := strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(game.Base(team).Key))
		typed := server.Client(key[:4] + "-" + key[4:8] + " " + key[8:])
		expect.Equal(t, "the base", typed.View(game)["team"], any(float64(team)))
	}
}
