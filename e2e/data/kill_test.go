package data

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var kills = flag.Int("kills", 3, "how many times the server is killed under load")

func TestKillUnderLoadLosesNoConfirmedRecordAndNoKey(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	var games []rig.Game
	var confirmed [][]string
	total := 0
	for range *kills {
		game := fixture.FirewallGame(server)
		ids := writeUntilKilled(t, server, game, 1+rand.IntN(200), func(int) {})
		games, confirmed, total = append(games, game), append(confirmed, ids), total+len(ids)
		// The program, and not this test, must be the one to find the journal as the kill left it.
		server.Restart()
		expect.Equal(t, "the integrity check",
			querySQL(t, filepath.Join(server.DataDir, "campref.db"), "PRAGMA integrity_check"), "ok")
	}

	for i, game := range games {
		stored := map[string]bool{}
		for _, id := range recordIDs(server, game) {
			stored[id] = true
		}
		for _, id := range confirmed[i] {
			if !stored[id] {
				t.Errorf("round %d lost the confirmed record %s", i+1, id)
			}
		}
		for _, station := range game.Stations {
			server.Client(station.Key).Get(game.Path("standings")).Expect(200)
		}
	}
	t.Logf("%d records were confirmed before %d kills", total, len(games))
}

func TestDatabaseDeletedUnderLoadLosesNoConfirmedRecord(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows refuses to delete an open file")
	}
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	confirmed := writeUntilKilled(t, server, game, 300, func(count int) {
		if count == 50 || count == 150 {
			expect.NoError(t, os.Remove(filepath.Join(server.DataDir, "campref.db")))
		}
	})
	server.Restart()
	stored := recordIDs(server, game)
	lost := slices.DeleteFunc(confirmed, func(id string) bool { return slices.Contains(stored, id) })
	expect.Equal(t, "the number of confirmed records that are lost", len(lost), 0)
	expect.Lacks(t, server.Output(), "The database was")
}

// writeUntilKilled lets every base write without a pause, calls afterEach with the number of confirmations so far,
// and kills the server after killAfter of them. It returns the ids of all that were confirmed.
func writeUntilKilled(t *testing.T, server *rig.Server, game rig.Game, killAfter int, afterEach func(count int)) (confirmed []string) {
	answers := make(chan string)
	var bases sync.WaitGroup
	for _, team := range game.Teams {
		base := server.Client(game.Base(team.ID).Key)
		bases.Go(func() {
			for batch := 0; ; batch++ {
				var records []rig.Fields
				for i := range 1 + batch%5 {
					records = append(records, fixture.Card(fmt.Sprintf("c%d-%d-%d", team.ID, batch, i), 1, team.ID, "red", i))
				}
				answer, err := base.Try("POST", game.Path("records"), rig.Fields{"records": records})
				var body struct{ Results []rig.Result }
				if err != nil || json.Unmarshal(answer.Body, &body) != nil || answer.Status != 200 {
					return
				}
				for _, result := range body.Results {
					if result.Status != "stored" {
						return
					}
					answers <- result.ID
				}
			}
		})
	}
	go func() {
		bases.Wait()
		close(answers)
	}()

	for id := range answers {
		confirmed = append(confirmed, id)
		afterEach(len(confirmed))
		if len(confirmed) == killAfter {
			server.Kill()
		}
	}
	if len(confirmed) < killAfter {
		t.Fatalf("the server stopped storing after %d records, before it was killed", len(confirmed))
	}
	return confirmed
}
