package e2e

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"campref/e2e/rig"
)

// apiStart is when the games of the API tests began: long ago, as for a game typed in from paper.
const apiStart int64 = 1_700_000_000_000

func apiGame(server *rig.Server) rig.Game {
	teams := []string{"Foxes", "Owls", "Wolves", "Bears"}
	return server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "name": "First run", "teams": teams})
}

// apiRecord makes a record that is stamped some seconds into the game, from pairs of name and value.
func apiRecord(id, kind string, seconds int64, pairs ...any) rig.Fields {
	record := rig.Fields{"id": id, "type": kind, "at": apiStart + seconds*1000}
	for i := 0; i < len(pairs); i += 2 {
		record[pairs[i].(string)] = pairs[i+1]
	}
	return record
}

func apiCard(id string, seconds int64, team int, colour string, number int) rig.Fields {
	return apiRecord(id, "card", seconds, "team", team, "colour", colour, "number", number)
}

func apiGuess(id string, seconds int64, team, by int, card string, number int) rig.Fields {
	return apiRecord(id, "guess", seconds, "team", team, "by", by, "card", card, "number", number)
}

// apiLog returns the whole log, as the organiser sees it.
func apiLog(server *rig.Server, game rig.Game) []apiEntry {
	var view struct{ Records []apiEntry }
	server.Organiser().Get(game.Path("view")).Expect(200).Decode(&view)
	return view.Records
}

type apiEntry struct {
	ID, Sender, Device string
	At                 int64
}

func apiEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func apiSameJSON(t *testing.T, body []byte, want string) {
	t.Helper()
	var values [2]any
	for i, text := range [][]byte{body, []byte(want)} {
		if err := json.Unmarshal(text, &values[i]); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
	}
	apiEqual(t, "the JSON", values[0], values[1])
}

func apiContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %s", part, text)
		}
	}
}

func apiLacks(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("%q is given away by %s", secret, text)
		}
	}
}

// apiRefused checks an error's status and code, and that its message names some things.
func apiRefused(t *testing.T, answer rig.Answer, status int, code string, named ...string) {
	t.Helper()
	problem := answer.Problem()
	if answer.Status != status || problem.Code != code || problem.Message == "" {
		t.Errorf("got %v, want %d %s with a message", answer, status, code)
	}
	apiContains(t, problem.Message, named...)
}

// apiBrowser is the organiser's browser: it has their cookie, and sends no key.
func apiBrowser(t *testing.T, server *rig.Server, key string) *rig.Client {
	t.Helper()
	header := server.Client(key).Post("/api/join", "").Expect(200).Header.Get("Set-Cookie")
	apiContains(t, header, "HttpOnly", "SameSite=Lax")
	cookie, _, _ := strings.Cut(header, ";")
	return server.Public().WithHeader("Cookie", cookie)
}
