package e2e

import (
	"encoding/json"
	"math"
	"net/http"
	"strings"
	"testing"

	"campref/e2e/rig"
)

// keptCamp is a camp whose export holds its games. Import gives them new ids, so the file cannot be compared whole.
type keptCamp struct {
	File, Game string
	Standings  any
	Games      map[string]any // their standings, by name
}

// sinceFormat3 runs a test on the folders that have such a camp, a backup and a runner's codes.
func sinceFormat3(t *testing.T, test func(*testing.T, keptFormat, keptCamp)) {
	t.Helper()
	inFormats(t, 3, math.MaxInt, func(t *testing.T, f keptFormat) {
		var expected struct{ CampWithGames keptCamp }
		f.decode("expected.json", &expected)
		test(t, f, expected.CampWithGames)
	})
}

func TestAnEarlierCampIsServedFromItsDatabaseAndFromItsBackup(t *testing.T) {
	t.Parallel()
	sinceFormat3(t, func(t *testing.T, f keptFormat, camp keptCamp) {
		data := t.TempDir()
		dataRun(t, "restore", f.path("backup.db"), "--data", data)
		restored := serveWithStoredKey(t, data)
		f.expectGames(restored)
		for _, server := range []*rig.Server{f.serve(), restored} {
			f.expectGame(server, rig.Game{ID: camp.Game}, camp.File, camp.Standings)
		}
	})
}

func TestAnEarlierCampIsImportedWithItsGamesAndScored(t *testing.T) {
	t.Parallel()
	sinceFormat3(t, func(t *testing.T, f keptFormat, camp keptCamp) {
		organiser := rig.Start(t).Organiser()
		imported := organiser.Post("/api/games/import", dataRead(t, f.path(camp.File))).Game()
		dataMust(t, answerHolds(organiser.Get(imported.Path("standings")), camp.Standings))

		var view struct{ Activities []struct{ Name, Game string } }
		organiser.Get(imported.Path("view")).Expect(http.StatusOK).Decode(&view)
		entered := map[string]rig.Game{}
		for _, activity := range view.Activities {
			entered[activity.Name] = rig.Game{ID: activity.Game}
		}
		for name, standings := range camp.Games {
			dataMust(t, answerHolds(organiser.Get(entered[name].Path("standings")), standings))
		}

		var scored any
		dataMust(t, json.Unmarshal([]byte(dataRun(t, "score", "--json", f.path(camp.File))), &scored))
		dataMust(t, jsonHolds("the score of "+camp.File, scored, camp.Standings))
	})
}

func TestAnEarlierLeadersCodesAreDeliveredByARunner(t *testing.T) {
	t.Parallel()
	sinceFormat3(t, func(t *testing.T, f keptFormat, _ keptCamp) {
		server := f.serve()
		for link := range strings.FieldsSeq(string(dataRead(t, f.path("runner.txt")))) {
			_, code, _ := strings.Cut(link, "#")
			server.Public().Post("/api/runner", rig.Fields{"code": code}).Expect(http.StatusOK)
		}
		dataMust(t, f.check(server, f.Delivered))
	})
}
