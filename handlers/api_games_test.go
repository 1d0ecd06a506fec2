package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestNewGameHasNumberedTeamsAndAKeyForEachStation(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	older := fixture.FirewallGame(server)
	game := server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "name": "Run", "teams": []string{"Ёжики 🦔", "<b>x</b>"}})

	expect.Equal(t, "teams", game.Teams, []rig.Team{{ID: 1, Name: "Ёжики 🦔"}, {ID: 2, Name: "<b>x</b>"}})
	var stations []string
	keys := map[string]bool{}
	for _, station := range game.Stations {
		stations = append(stations, fmt.Sprint(station.Role, station.Team))
		keys[station.Key] = true
		expect.Equal(t, "link", station.Link, server.URL+"/join#"+station.Key)
		expect.Equal(t, "characters of five bits in a key", len(station.Key), 16)
	}
	expect.Equal(t, "stations", stations, []string{"base1", "base2", "vendor0"})
	expect.Equal(t, "different keys", len(keys), 3)

	board := server.Public().Get(strings.TrimPrefix(game.Scoreboard, server.URL)).Expect(200)
	expect.Contains(t, string(board.Body), "Ёжики 🦔", "&lt;b&gt;x&lt;/b&gt;")
	expect.SameJSON(t, server.Public().Get("/api/current").Body, `{"game":"`+game.ID+`"}`)

	var list struct{ Games []rig.Game }
	server.Organiser().Get("/api/games").Expect(200).Decode(&list)
	if len(list.Games) != 2 {
		t.Fatalf("listed %+v", list.Games)
	}
	expect.Equal(t, "newest first", []string{list.Games[0].ID, list.Games[1].ID}, []string{game.ID, older.ID})
	expect.Equal(t, "listed stations", list.Games[0].Stations, game.Stations)
}

func TestBadSetupIsRefusedAndCreatesNothing(t *testing.T) {
	t.Parallel()
	organiser := rig.Start(t).Organiser()
	with := func(more string) string { return `{"kind":"firewall","teams":["A","B"],` + more + `}` }
	for _, body := range []string{
		``, `null`, `[]`, `{"kind":`, `{"teams":["A","B"]}`, `{"kind":"chess","teams":["A","B"]}`,
		`{"kind":"firewall","teams":["A"]}`, `{"kind":"firewall","teams":["A"," "]}`,
		`{"kind":"firewall","teams":["A","A"]}`, `{"kind":"firewall","teams":[1,2]}`,
		with(`"maxNumber":2`), with(`"maxNumber":20`), with(`"minutes":-1`), with(`"credits":1.5`),
		with(`"colours":["red"]`), with(`"colours":["red","red"]`), with(`"name":"x"`) + `{}`,
	} {
		expect.Refused(t, organiser.Post("/api/games", body), 400, "invalid")
	}
	long := strings.Repeat("ž", 61)
	for _, body := range []string{
		with(`"name":"` + long + `"`), with(`"members":[["` + long + `"],[]]`), `{"kind":"firewall","teams":["A","` + long + `"]}`,
	} {
		expect.Refused(t, organiser.Post("/api/games", body), 413, "limit", "60")
	}
	expect.SameJSON(t, organiser.Get("/api/games").Body, `{"games":[]}`)
	organiser.Post("/api/games", with(`"name":"`+strings.Repeat("ž", 60)+`"`)).Expect(201)
}

func TestEachFaultOfARequestHasItsStatusAndCode(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := fixture.FirewallGame(server), server.Organiser()
	for _, path := range []string{"/api/games", game.Path("notices")} {
		expect.Refused(t, server.Public().Get(path), 401, "unauthorised")
	}
	for _, path := range []string{"/api/games", "/api/join", game.Path("records")} {
		expect.Refused(t, server.Public().Post(path, "{}"), 401, "unauthorised")
	}
	for _, name := range []string{"standings", "view", "live", "notices"} {
		expect.Refused(t, server.Client("wrong").Get(game.Path(name)), 401, "unauthorised")
		expect.Refused(t, organiser.Get("/api/games/nowhere/"+name), 404, "not_found")
	}
	basic := server.Public().WithHeader("Authorization", "Basic "+rig.OrganiserKey)
	expect.Refused(t, basic.Get(game.Path("view")), 401, "unauthorised", "Bearer")
	expect.Refused(t, organiser.Get("/api/nothing"), 404, "not_found")
	expect.Refused(t, organiser.Get(game.Path("live")), 400, "invalid", "WebSocket")
	for _, body := range []string{``, `[]`, `{}`, `{"records":null}`, `{"records":{}}`, `{"records":[{"id":"s","type":"start"}]`} {
		expect.Refused(t, organiser.Post(game.Path("records"), body), 400, "invalid")
	}
	expect.Equal(t, "records", len(fixture.Log(server, game)), 0)
}

func TestHealthAndTimeNeedNoKey(t *testing.T) {
	t.Parallel()
	before := time.Now().UnixMilli()
	public := rig.Start(t).Public()
	public.Get("/healthz").Expect(200)
	public.Do(http.MethodHead, "/healthz", nil).Expect(200)
	// Each of the two clocks behind camp time is rounded to a millisecond.
	if now := public.Now(); now < before-2 || now > time.Now().UnixMilli()+2 {
		t.Errorf("camp time is %d on a server that first started after %d", now, before)
	}
}

func TestBodyBatchAndLogStopAtTheirLimits(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := fixture.FirewallGame(server), server.Organiser()
	batch := func(first, size int) (records []rig.Fields) {
		for i := range size {
			records = append(records, fixture.Record(fmt.Sprint("c", first+i), "count", 1, "team", 1, "unrevealed", 0))
		}
		return records
	}
	const empty = `{"records":[]}`
	megabyte := empty + strings.Repeat(" ", 1<<20-len(empty))
	expect.SameJSON(t, organiser.Post(game.Path("records"), megabyte).Body, `{"results":[]}`)
	expect.Refused(t, organiser.Post(game.Path("records"), megabyte+" "), 413, "limit", "1 MB")
	expect.Refused(t, organiser.Post(game.Path("records"), rig.Fields{"records": batch(0, 501)}), 413, "limit", "500")

	// A game holds 20,000 records, and the organiser may write 500 more.
	for first := 0; first < 20_500; first += 500 {
		organiser.Store(game, batch(first, 500)...)
	}
	results := organiser.Send(game, batch(20_499, 2)...)
	expect.Equal(t, "a record sent again to a full log", results[0].Status, "duplicate")
	expect.Equal(t, "one record too many", results[1].Error.Code, "limit")
	expect.Contains(t, results[1].Error.Message, "20000")
}
