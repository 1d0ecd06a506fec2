package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"campref/app"
	"campref/cmd/campref/wiring"
	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/desk"
	"campref/views/printouts"
)

// storedExports returns games that have, between them, every kind and every type of record.
func storedExports(f *testing.F) (files [][]byte) {
	stored := filepath.Join("..", "..", "e2e", "testdata", "formats", "1")
	for _, path := range []string{
		filepath.Join(stored, "firewall.json"), filepath.Join(stored, "breach.json"),
		filepath.Join("testdata", "camp.json"), filepath.Join("testdata", "firewall-teams.json"),
	} {
		file, err := os.ReadFile(path)
		must(f, err)
		files = append(files, file)
	}
	return files
}

// FuzzImport reads any bytes as an exported game.
func FuzzImport(f *testing.F) {
	for _, file := range storedExports(f) {
		f.Add(file)
	}
	f.Add([]byte(`{"format":"campref-game","version":1,"exportedAt":9,"records":[],"setup":{"kind":"firewall",` +
		`"teams":["a","b"],"settings":{"minutes":2,"freezeMinutes":1,"colours":["x","red"],"maxNumber":3}}}`))
	f.Add([]byte(`{"format":"campref-game","version":1,"exportedAt":9,"records":[{"id":"e","type":"end","at":1,` +
		`"sender":"organiser"}],"setup":{"kind":"breach","teams":["a","b"],"seed":1,"practice":true,"settings":{"rounds":2}}}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		game, err := app.ReadExport(file, wiring.Kinds())
		if err != nil {
			expectRefusal(t, err)
			return
		}
		expectSound(t, game.Played)
	})
}

// FuzzRecords sends a stored game's records again, after some edits, and then any lines as the organiser's.
func FuzzRecords(f *testing.F) {
	files := storedExports(f)
	for game := range files {
		// The fuzzer lengthens an input only slowly, so it starts from edits of every length.
		for length := 0; length <= 4*mostEdits; length += 8 {
			edits := make([]byte, length)
			_, _ = rand.NewChaCha8([32]byte{byte(length)}).Read(edits) // it never fails
			f.Add(uint8(game), edits, `{"id":"x","type":"void","record":"end"}`)
		}
		f.Add(uint8(game), []byte{}, `{"id":"x","type":"fix","record":"g1","number":4,"newAt":0}`+"\n"+`{"id":"y","type":"takeBack"}`)
	}
	f.Fuzz(func(t *testing.T, which uint8, edits []byte, lines string) {
		file := files[int(which)%len(files)]
		game, err := app.ReadExport(file, wiring.Kinds())
		must(t, err)
		kind := pagesOf(game.Setup).Kind
		gameLog, err := kind.Open(game.Setup, nil)
		must(t, err)

		game.Records = nil
		send := func(data []byte, sender rules.Station) {
			if record, stored := submit(t, gameLog, game.Played, data, sender); stored {
				game.Records = append(game.Records, record)
			}
		}
		for _, record := range edited(t, file, edits) {
			var sender rules.Station
			if record.Take("sender", &sender) != nil || !slices.Contains(kind.Stations(gameLog.State().Setup()), sender) {
				sender = rules.Organiser
			}
			send(rules.Encode(record), sender)
		}
		for line := range strings.Lines(lines) {
			send([]byte(line), rules.Organiser)
		}
		game.State = gameLog.State()
		expectSound(t, game.Played)
	})
}

// submit does what the referee does with a record. One that is stored must be known when it comes again.
func submit(t *testing.T, gameLog rules.GameLog, game rules.Played, data []byte, sender rules.Station) (rules.Record, bool) {
	sent, err := rules.ParseSubmission(data, sender)
	if err != nil {
		expectRefusal(t, err)
		return rules.Record{}, false
	}
	if i := slices.IndexFunc(game.Records, func(record rules.Record) bool { return record.ID == sent.ID }); i >= 0 {
		gameLog.Repeats(sent, game.Records[i])
		return rules.Record{}, false
	}
	record, outcome, err := gameLog.Append(sent, sent.At.Or(game.End))
	if err != nil {
		expectRefusal(t, err)
		return rules.Record{}, false
	}
	again, _ := rules.ParseSubmission(data, sender)
	if repeated, repeats := gameLog.Repeats(again, record); !repeats || repeated != outcome {
		t.Fatalf("%s had the outcome %v, and sent again has %v, %v", data, outcome, repeated, repeats)
	}
	return record, true
}

// The ways to edit a record. Changed bytes alone would seldom leave JSON that gets past the first check.
const (
	setEdge = iota
	borrowValue
	dropRecord
	cutLog
	copyRecord
	voidRecord
	fixToEdge
	fixToBorrowed
	editActions
)

const mostEdits = 40

var edges = strings.Fields(`0 1 2 3 4 5 11 12 99 100 200 1440 -1 1000000 2147483647 2147483648 4294967297 9007199254740990
	9007199254740991 9223372036854775807 -9223372036854775808 1e3 0.5 true false null "" "<b>" "\u0000" "\ud800" [] {}`)

// edited returns an export's records. Each four bytes of edits are an action, a record, a field and a value.
func edited(t *testing.T, file, edits []byte) []rules.Object {
	var export struct{ Records []rules.Object }
	must(t, json.Unmarshal(file, &export))
	records := export.Records
	for i := 0; i+4 <= min(len(edits), 4*mostEdits) && len(records) > 1; i += 4 {
		action, place, field, value := edits[i]%editActions, int(edits[i+1])%len(records), int(edits[i+2]), int(edits[i+3])
		record, other, id := records[place], records[value%len(records)], rules.Encode(fmt.Sprint("edit", i))
		names := slices.Sorted(maps.Keys(record))
		name := names[field%len(names)]
		replacement := json.RawMessage(edges[value%len(edges)])
		if (action == borrowValue || action == fixToBorrowed) && other[name] != nil {
			replacement = other[name]
		}
		added := rules.Object{"id": id, "type": rules.Encode("void"), "record": record["id"], "sender": other["sender"]}
		switch action {
		case setEdge, borrowValue:
			record[name] = replacement
		case dropRecord:
			records = slices.Delete(records, place, place+1)
		case cutLog:
			records = records[:place+1]
		case copyRecord:
			added = maps.Clone(record)
			added["id"], added["at"] = id, other["at"]
			records = append(records, added)
		case voidRecord:
			records = append(records, added)
		case fixToEdge, fixToBorrowed:
			if name == "at" {
				name = "newAt"
			}
			added["type"], added[name] = rules.Encode("fix"), replacement
			records = append(records, added)
		}
	}
	return records
}

func expectRefusal(t *testing.T, err error) {
	t.Helper()
	if rules.CodeOf(err) == "" || err.Error() == "" {
		t.Fatalf("the refusal %#v lacks a code or a message", err)
	}
}

// expectSound checks a game that was accepted. Its log holds no refused record, so if the game is the same once
// that log is read again, no refusal changed anything.
func expectSound(t *testing.T, game rules.Played) {
	pages := pagesOf(game.Setup)
	if pages.Kind.Seeded && !game.Setup.Seed.Set && len(game.Records) > 0 {
		t.Fatal("the game has moves and no seed, so it would be dealt afresh under them")
	}
	gameLog, err := pages.Kind.Open(game.Setup, game.Records)
	must(t, err)
	file, err := rules.Exported{Played: rules.Played{Setup: game.Setup, Records: game.Records, End: game.End}}.File()
	must(t, err)
	imported, err := app.ReadExport(file, wiring.Kinds())
	must(t, err)

	present := game.State.Setup()
	stations, viewContext := pages.Kind.Stations(present), rules.ViewContext{Now: game.End}
	for _, viewer := range append([]rules.Station{rules.Public, rules.Organiser}, stations...) {
		shown := func(state rules.State) []byte {
			return rules.Encode([]any{state.Standings(viewer, game.End), state.View(viewer, viewContext)})
		}
		want := shown(game.State)
		for way, state := range map[string]rules.State{"stored": gameLog.State(), "exported": imported.State} {
			if got := shown(state); !bytes.Equal(got, want) {
				t.Fatalf("%q saw\n%s\nand once the game is %s sees\n%s", viewer, want, way, got)
			}
		}
	}
	rankingLines(game.State.Ranking(game.End))
	if pages.Kind.Bots != nil {
		pages.Kind.Bots.New(1).Next(game.State, game.End, nil)
	}

	onPages := views.Game{
		Snapshot:     referee.Snapshot{Game: referee.Game{Setup: present}, Kind: pages.Kind, State: game.State, ViewContext: viewContext},
		BoardAddress: func() string { return "" },
	}
	for _, station := range pages.Kind.DescribeStations(present) {
		onPages.Stations = append(onPages.Stations, views.Station{StationInfo: station})
		snapshot, err := pages.Open(onPages).StationSnapshot(t.Context(), station.Station)
		must(t, err)
		rules.Encode(snapshot)
	}
	for _, page := range slices.Concat(gamePages(t, pages.Open(onPages), onPages), debriefPages(t, pages.Open(onPages), onPages)) {
		must(t, page.Render(t.Context(), io.Discard))
	}
}

func gamePages(t *testing.T, pages views.GamePages, game views.Game) []templ.Component {
	result, _ := printouts.FindSheet(t.Context(), pages, "result", views.Print{Game: game, Paper: views.Papers[0]})
	all := []templ.Component{result.Content, desk.Teams{Game: game, Drops: pages.Drops}.Page()}
	regions := desk.ResultsTab{Game: game, Pages: pages}.Regions()
	for _, page := range []views.LivePage{pages.Board, pages.Prepare, pages.Play, pages.History, pages.Presenters["ceremony"]} {
		if page.Regions != nil {
			regions = append(regions, page.Regions(nil)...)
		}
	}
	for _, region := range regions {
		all = append(all, region.Content)
	}
	return all
}

func debriefPages(t *testing.T, pages views.GamePages, game views.Game) (all []templ.Component) {
	if pages.Debrief == nil {
		return nil
	}
	debrief, err := pages.Debrief(t.Context())
	must(t, err)
	rules.Encode(debrief.Answer())
	for _, name := range []string{"chart", "replay", "teams", "guesses", "guess", "awards"} {
		if page, exists := debrief.Page(game.ViewContext, name, url.Values{"record": {"g2"}}); exists {
			all = append(all, page)
		}
	}
	return all
}

func pagesOf(setup rules.Setup) views.Pages {
	return wiring.Games[slices.IndexFunc(wiring.Games, func(pages views.Pages) bool { return pages.Kind.Name == setup.Kind })]
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
