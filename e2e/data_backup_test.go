package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"campref/e2e/rig"
)

func TestDownloadAndTheSecondFolderHoldTheLatestRecord(t *testing.T) {
	stick := filepath.Join(t.TempDir(), "backups")
	server := rig.Start(t, rig.Flags("--backup-dir", stick))
	game := apiGame(server)
	server.Organiser().Store(game, apiCard("card", 1, 1, "red", 1))
	server.Public().Get("/server/backup").Expect(401)
	download := dataDesk(t, server).Get("/server/backup").Expect(200)
	apiContains(t, download.Header.Get("Content-Disposition"), "attachment", ".db")
	server.Stop()

	copies, err := os.ReadDir(stick)
	if err != nil || len(copies) == 0 {
		t.Fatalf("the second folder has %v: %v", copies, err)
	}
	for _, backup := range []string{dataFile(t, download.Body), filepath.Join(stick, copies[len(copies)-1].Name())} {
		folder := t.TempDir()
		dataRun(t, "restore", backup, "--data", folder)
		apiEqual(t, "the log", dataIDs(rig.Start(t, rig.Data(folder)), game), []string{"card"})
	}
}

func TestBackupNeverOverwritesTheDataAndSaysWhatIsWrong(t *testing.T) {
	server := rig.Start(t)
	game := apiGame(server)
	for _, name := range []string{"campref.db", "campref.db-wal"} {
		cliFails(t, rig.Run(t, "backup", filepath.Join(server.DataDir, name), "--data", server.DataDir), "database itself")
	}
	nowhere := filepath.Join(t.TempDir(), "missing", "camp.db")
	cliFails(t, rig.Run(t, "backup", nowhere, "--data", server.DataDir), nowhere)
	cliFails(t, rig.Run(t, "backup", nowhere, "--data", t.TempDir()), "--data")
	server.Organiser().Store(game, apiCard("card", 1, 1, "red", 1))
}

func TestDeleteAsksFirstAndTheGameComesBackWithoutUndoingOthers(t *testing.T) {
	server := rig.Start(t)
	game, other, desk := apiGame(server), apiGame(server), dataDesk(t, server)
	base := server.Client(game.Base(1).Key)
	apiContains(t, dataPage(desk, "/games/"+game.ID+"/delete"), "Delete “First run”?")
	base.Store(game, apiCard("card", 1, 1, "red", 1))
	live := base.Live(game)

	desk.Post("/games/"+game.ID+"/delete", "").Expect(303)
	live.WaitClosed()
	base.Get(game.Path("view")).Expect(401)
	server.Organiser().Get(game.Path("view")).Expect(404)
	server.Organiser().Store(other, apiCard("later", 1, 1, "red", 1))

	recovery := dataFind(t, dataPage(desk, "/server"), `"(/server/backups/[^"]+/recover)"`)
	for range 2 { // a double click
		desk.Post(recovery, "").Expect(303)
	}
	base.Store(game, apiGuess("guess", 2, 1, 2, "card", 1))
	apiEqual(t, "the recovered log", dataIDs(server, game), []string{"card", "guess"})
	apiEqual(t, "the other log", dataIDs(server, other), []string{"later"})
	desk.Post("/server/backups/campref.db/recover", "").Expect(404)
}

func TestReplacedKeyStopsAtOnceAndWaitingRecordsGoThroughUnderTheNewOne(t *testing.T) {
	server := rig.Start(t)
	game := apiGame(server)
	old := server.Client(game.Base(1).Key)
	phone := []rig.Fields{apiCard("sent", 1, 1, "red", 1), apiCard("waiting", 2, 1, "red", 2)}
	old.Store(game, phone[0])
	child, neighbour := old.Live(game), server.Client(game.Base(2).Key).Live(game)
	neighbour.Next()

	leader := server.Client(dataReplaceKey(t, server, game))
	old.Post(game.Path("records"), rig.Fields{"records": phone}).Expect(401)
	apiEqual(t, "the results", leader.Send(game, phone...),
		[]rig.Result{{ID: "sent", Status: "duplicate"}, {ID: "waiting", Status: "stored"}})
	for _, message := range child.WaitClosed() {
		apiLacks(t, message, `"waiting"`)
	}
	neighbour.Next()

	server.Restart()
	old.Get(game.Path("view")).Expect(401)
	leader.Get(game.Path("view")).Expect(200)
}

func TestReplacedOrganisersKeyStopsOnPagesAndOpenConnections(t *testing.T) {
	server := rig.Start(t)
	game, desk := apiGame(server), dataDesk(t, server)
	live := server.Organiser().Live(game)
	key := dataFind(t, desk.Post("/server/key/replace", "").Expect(303).Header.Get("Set-Cookie"), `=(\w+);`)
	live.WaitClosed()
	desk.Get("/server").Expect(401)
	server.Organiser().Get("/api/games").Expect(401)
	server.Client(key).Get("/api/games").Expect(200)
	server.Client(game.Base(1).Key).Get(game.Path("view")).Expect(200)
}
