package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"campref/e2e/rig"
)

// keptFormat is a folder of files that an earlier release wrote. They stand for what camps have stored, so
// if a test here fails, mend the code and not the files.
type keptFormat struct {
	t     *testing.T
	dir   string
	links map[string]string

	Answers []keptAnswer
	Pages   map[string]string // by link, some text of the page that it leads to
	Exports []struct {
		File, Game string
		Standings  any
	}
	Pack      any        // the view of a new game of two with that pack
	Delivered keptAnswer // the phone's station, once its waiting records have arrived
}

// keptAnswer is what the API must tell the holder of a link.
type keptAnswer struct {
	Link, Path string
	Holds      any
}

func inEveryFormat(t *testing.T, test func(*testing.T, keptFormat)) {
	t.Helper()
	found, err := filepath.Glob(filepath.Join("testdata", "formats", "[0-9]*"))
	if err != nil || len(found) == 0 {
		t.Fatalf("no folder of stored files is found: %v", err)
	}
	for _, dir := range found {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			format := keptFormat{t: t, dir: dir}
			format.decode("expected.json", &format)
			format.decode("links.json", &format.links)
			test(t, format)
		})
	}
}

func (f keptFormat) path(name string) string { return filepath.Join(f.dir, name) }

func (f keptFormat) decode(name string, into any) {
	f.t.Helper()
	dataMust(f.t, json.Unmarshal(dataRead(f.t, f.path(name)), into))
}

// serve runs the program on a copy of the database. Camp time goes on from there, so whatever the date is, it is
// later than every stored stamp.
func (f keptFormat) serve() *rig.Server {
	f.t.Helper()
	data := f.t.TempDir()
	dataMust(f.t, os.WriteFile(filepath.Join(data, "campref.db"), dataRead(f.t, f.path("campref.db")), 0o600))
	return serveWithStoredKey(f.t, data)
}

func serveWithStoredKey(t *testing.T, data string) *rig.Server {
	t.Helper()
	return rig.Start(t, rig.Data(data), rig.Env("CAMPREF_ORGANISER_KEY="))
}

// link returns a printed link with this server's address.
func (f keptFormat) link(server *rig.Server, name string) string {
	f.t.Helper()
	link, err := url.Parse(f.links[name])
	if err != nil || link.Host == "" {
		f.t.Fatalf("there is no link %s: %v", name, err)
	}
	link.Scheme, link.Host = "", ""
	return server.URL + link.String()
}

func (f keptFormat) client(server *rig.Server, link string) *rig.Client {
	f.t.Helper()
	_, key, _ := strings.Cut(f.link(server, link), "#")
	return server.Client(key)
}

func (f keptFormat) check(server *rig.Server, answer keptAnswer) error {
	f.t.Helper()
	return answerHolds(f.client(server, answer.Link).Get(answer.Path), answer.Holds)
}

// expectGames checks the listed answers, and each exported game's whole log.
func (f keptFormat) expectGames(server *rig.Server) {
	f.t.Helper()
	for _, answer := range f.Answers {
		dataMust(f.t, f.check(server, answer))
	}
	for _, export := range f.Exports {
		f.expectGame(server, rig.Game{ID: export.Game}, export.File, export.Standings)
	}
}

func (f keptFormat) expectGame(server *rig.Server, game rig.Game, file string, standings any) {
	f.t.Helper()
	var stored rig.Fields
	f.decode(file, &stored)
	organiser := f.client(server, "organiser")
	dataMust(f.t, errors.Join(
		answerHolds(organiser.Get(game.Path("standings")), standings),
		answerHolds(organiser.Get(game.Path("export.json")), rig.Fields{"setup": stored["setup"], "records": stored["records"]}),
	))
}

func answerHolds(answer rig.Answer, want any) error {
	var got any
	answer.Expect(http.StatusOK).Decode(&got)
	if err := jsonHolds("the answer", got, want); err != nil {
		return fmt.Errorf("%w\n%v", err, answer)
	}
	return nil
}

// jsonHolds compares JSON values, and allows the fields that a later release adds to an object.
func jsonHolds(place string, got, want any) (err error) {
	switch want := want.(type) {
	case rig.Fields:
		object, _ := got.(rig.Fields)
		for name, value := range want {
			if _, present := object[name]; !present {
				return fmt.Errorf("%s lacks %q", place, name)
			}
			err = errors.Join(err, jsonHolds(place+"."+name, object[name], value))
		}
	case []any:
		list, isList := got.([]any)
		if !isList || len(list) != len(want) {
			return fmt.Errorf("%s is %v, want a list of %d", place, got, len(want))
		}
		for i, value := range want {
			err = errors.Join(err, jsonHolds(fmt.Sprintf("%s[%d]", place, i), list[i], value))
		}
	default:
		if got != want {
			return fmt.Errorf("%s is %v, want %v", place, got, want)
		}
	}
	return err
}

func TestAnEarlierDatabaseIsServedWithItsGamesAndKeys(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(_ *testing.T, f keptFormat) { f.expectGames(f.serve()) })
}

func TestAnEarlierDatabaseIsRestoredWithItsGamesAndKeys(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		data := t.TempDir()
		dataRun(t, "restore", f.path("campref.db"), "--data", data)
		f.expectGames(serveWithStoredKey(t, data))
	})
}

func TestEarlierPrintedCodesLeadToTheirPages(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		server := f.serve()
		phone := rig.NewDevice(t, rig.Phone)
		for name := range f.links {
			if f.Pages[name] == "" {
				t.Fatalf("nothing is expected of the link %s", name)
			}
			tab := phone.Open(f.link(server, name))
			tab.WaitText("body", f.Pages[name])
			tab.Close()
		}
	})
}

func TestEarlierExportsAreImportedAndScored(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		server := f.serve()
		for _, export := range f.Exports {
			game := f.client(server, "organiser").Post("/api/games/import", dataRead(t, f.path(export.File))).Game()
			f.expectGame(server, game, export.File, export.Standings)

			var scored any
			dataMust(t, json.Unmarshal([]byte(dataRun(t, "score", "--json", f.path(export.File))), &scored))
			dataMust(t, jsonHolds("the score of "+export.File, scored, export.Standings))
		}
	})
}

func TestAnEarlierPackMakesAGameWithAllItsCards(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		var pack rig.Fields
		f.decode("pack.json", &pack)
		organiser := rig.Start(t).Organiser()
		game := organiser.CreateGame(rig.Fields{"kind": "breach", "teams": []string{"Ada", "Bea"}, "pack": pack})
		dataMust(t, answerHolds(organiser.Get(game.Path("view")), f.Pack))
		kept := rig.Fields{"setup": rig.Fields{"settings": rig.Fields{"pack": pack}}}
		dataMust(t, answerHolds(organiser.Get(game.Path("export.json")), kept))
	})
}

// Scripts that put one store of phone.json into a browser.
const (
	fillLocalStorage = `(phone) => { Object.assign(localStorage, phone.localStorage); }`
	fillIndexedDB    = `(phone) => Promise.all(phone.indexedDB.map(({ name, version, stores }) => new Promise((resolve, reject) => {
		const opening = indexedDB.open(name, version);
		opening.onupgradeneeded = () => {
			for (const [storeName, items] of Object.entries(stores)) {
				const store = opening.result.createObjectStore(storeName);
				Object.entries(items).forEach(([key, item]) => store.put(item, key));
			}
		};
		opening.onsuccess = () => resolve(opening.result.close());
		opening.onerror = () => reject(opening.error);
	})))`
)

func TestAnEarlierPhoneDeliversItsWaitingRecordsFromEitherStore(t *testing.T) {
	t.Parallel()
	for store, fill := range map[string]string{"localStorage": fillLocalStorage, "IndexedDB": fillIndexedDB} {
		t.Run(store, func(t *testing.T) {
			t.Parallel()
			inEveryFormat(t, func(t *testing.T, f keptFormat) {
				server := f.serve()
				var phone struct{ Clock int64 }
				f.decode("phone.json", &phone)
				// With today's date the phone would report years of a running game, and the server would hold its records.
				minuteLater := settableClock(time.Until(time.UnixMilli(phone.Clock)) + time.Minute)
				tab := rig.NewDevice(t, rig.Phone, minuteLater).Open(server.URL + "/healthz")
				tab.Eval(fmt.Sprintf("(%s)(%s)", fill, dataRead(t, f.path("phone.json"))), nil)

				tab.Open(f.link(server, f.Delivered.Link))
				rig.Eventually(t, func() error { return f.check(server, f.Delivered) })
				stationPage{tab, t}.WaitSaved()
			})
		})
	}
}

func TestAnEarlierFileOfRecordsLoadsOnANewPhone(t *testing.T) {
	t.Parallel()
	inEveryFormat(t, func(t *testing.T, f keptFormat) {
		server := f.serve()
		openStationPage(t, f.link(server, f.Delivered.Link)).LoadFile(f.path("records.json"))
		rig.Eventually(t, func() error { return f.check(server, f.Delivered) })
	})
}
