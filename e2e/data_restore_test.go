package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"campref/e2e/rig"
)

func TestPhonesRefillABackupThatIsRestoredOnAnotherLaptop(t *testing.T) {
	for way, restore := range map[string]func(t *testing.T, addr, backup string) *rig.Server{
		"command": func(t *testing.T, addr, backup string) *rig.Server {
			folder := filepath.Join(t.TempDir(), "new")
			apiContains(t, dataRun(t, "restore", backup, "--data", folder), "later actions are gone", "work again")
			return rig.Start(t, rig.At(addr), rig.Data(folder))
		},
		"page": func(t *testing.T, addr, backup string) *rig.Server {
			spare := rig.Start(t, rig.At(addr))
			dataDesk(t, spare).Upload("/server/restore", dataRead(t, backup)).Expect(303)
			return spare
		},
	} {
		t.Run(way, func(t *testing.T) {
			first := rig.Start(t)
			game := apiGame(first)
			base := first.Client(game.Base(1).Key)
			phone := []rig.Fields{apiCard("card", 1, 1, "red", 4), apiGuess("guess", 2, 1, 2, "card", 4)}
			base.Store(game, phone[0])
			backup := dataBackup(t, first)
			paid := base.Store(game, phone[1])[0]
			first.Organiser().Store(game, apiRecord("end", "end", 3))
			newKey := dataReplaceKey(t, first, game)
			first.Kill()

			spare := restore(t, first.Addr, backup)
			apiEqual(t, "the results", base.Send(game, phone...), []rig.Result{{ID: "card", Status: "duplicate"}, paid})
			spare.Restart()
			apiEqual(t, "the log", dataIDs(spare, game), []string{"card", "guess"})
			spare.Client(newKey).Get(game.Path("view")).Expect(401)
			desk := dataDesk(t, spare)
			apiContains(t, dataPage(desk, "/games/"+game.ID), "later actions are gone", "work again")
			desk.Post("/server/alerts/restored", "").Expect(303)
			apiLacks(t, dataPage(desk, "/games/"+game.ID), "later actions are gone")
		})
	}
}

func TestRestoreOnThePageCanBeUndoneAndKeepsTheOrganiserIn(t *testing.T) {
	other := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	key := dataFind(t, dataRun(t, "link", "--data", server.DataDir), `#(\w+)`)
	game := server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	base := server.Client(game.Base(1).Key)
	live := base.Live(game)

	answer := apiBrowser(t, server, key).Upload("/server/restore", dataRead(t, dataBackup(t, other))).Expect(303)
	live.WaitClosed()
	base.Get(game.Path("view")).Expect(401)
	server.Client(key).Get("/api/games").Expect(401)

	cookie, _, _ := strings.Cut(answer.Header.Get("Set-Cookie"), ";")
	desk := server.Public().WithHeader("Cookie", cookie)
	kept := dataFind(t, dataPage(desk, "/server"), `"(/server/backups/[^"]+-restore\.db)"`)
	apiContains(t, dataPage(desk, kept), "Replace everything")
	base.Get(game.Path("view")).Expect(401)
	desk.Post(kept, "").Expect(303)
	base.Store(game, apiCard("card", 1, 1, "red", 1))
}

func TestFaultyBackupIsRefusedWithItsFaultAndChangesNothing(t *testing.T) {
	server := rig.Start(t)
	game := apiGame(server)
	newer := dataBackup(t, server)
	whole := dataRead(t, newer)
	dataSQL(t, newer, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")
	foreign := dataFile(t, nil)
	dataSQL(t, foreign, "CREATE TABLE recipes (name)")
	faults := map[string]string{
		dataFile(t, nil):                         "cut short",
		dataFile(t, whole[:len(whole)-1]):        "cut short",
		dataFile(t, whole[:8192]):                "cut short",
		dataFile(t, []byte("Dear parents, ...")): "not a campref",
		foreign:                                  "not a campref",
		newer:                                    "newer campref",
	}

	server.Organiser().Store(game, apiCard("later", 1, 1, "red", 1))
	desk := dataDesk(t, server)
	for file, fault := range faults {
		apiContains(t, string(desk.Upload("/server/restore", dataRead(t, file)).Expect(400).Body), fault)
	}
	apiEqual(t, "the log", dataIDs(server, game), []string{"later"})

	server.Stop()
	before := dataRead(t, server.DataDir, "campref.db")
	for file, fault := range faults {
		cliFails(t, rig.Run(t, "restore", file, "--data", server.DataDir), fault)
	}
	drafts, err := filepath.Glob(filepath.Join(server.DataDir, ".campref-*"))
	dataMust(t, err)
	if len(drafts) > 0 || !bytes.Equal(dataRead(t, server.DataDir, "campref.db"), before) {
		t.Errorf("the data has changed, or drafts are left: %v", drafts)
	}
}

func TestRestoreIsRefusedWhileServedAndThenKeepsWhatWasThere(t *testing.T) {
	server := rig.Start(t)
	game := apiGame(server)
	backup := dataBackup(t, server)
	server.Organiser().Store(game, apiCard("later", 1, 1, "red", 1))
	cliFails(t, rig.Run(t, "restore", backup, "--data", server.DataDir), server.DataDir)

	server.Kill() // The later record is only in the journal.
	kept := dataFind(t, dataRun(t, "restore", backup, "--data", server.DataDir), `kept as (.+)`)
	server.Restart()
	apiEqual(t, "the restored log", dataIDs(server, game), nil)

	server.Kill()
	dataRun(t, "restore", kept, "--data", server.DataDir)
	server.Restart()
	apiEqual(t, "the kept log", dataIDs(server, game), []string{"later"})
}

func TestRestoreOverADamagedDatabaseKeepsItByteForByte(t *testing.T) {
	server := rig.Start(t)
	game := apiGame(server)
	backup := dataBackup(t, server)
	server.Stop()
	damaged := dataRead(t, server.DataDir, "campref.db")[:5000]
	dataMust(t, os.WriteFile(filepath.Join(server.DataDir, "campref.db"), damaged, 0o600))

	kept := dataFind(t, dataRun(t, "restore", backup, "--data", server.DataDir), `kept as (.+)`)
	apiEqual(t, "the kept file is the damaged one", bytes.Equal(dataRead(t, kept), damaged), true)
	server.Restart()
	server.Client(game.Base(1).Key).Store(game, apiCard("card", 1, 1, "red", 1))
}
