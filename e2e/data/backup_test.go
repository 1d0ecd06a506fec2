package data

import (
	"os"
	"path/filepath"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestDownloadAndTheSecondFolderHoldTheLatestRecord(t *testing.T) {
	t.Parallel()
	stick := filepath.Join(t.TempDir(), "backups")
	server := rig.Start(t, rig.Flags("--backup-dir", stick))
	game := fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Card("card", 1, 1, "red", 1))
	server.Public().Get("/server/backup").Expect(401)
	download := fixture.DeskClient(t, server).Get("/server/backup").Expect(200)
	expect.Contains(t, download.Header.Get("Content-Disposition"), "attachment", ".db")
	server.Stop()

	copies, err := os.ReadDir(stick)
	if err != nil || len(copies) == 0 {
		t.Fatalf("the second folder has %v: %v", copies, err)
	}
	for _, backup := range []string{fixture.WriteFile(t, download.Body), filepath.Join(stick, copies[len(copies)-1].Name())} {
		folder := t.TempDir()
		fixture.Run(t, "restore", backup, "--data", folder)
		expect.Equal(t, "the log", recordIDs(rig.Start(t, rig.Data(folder)), game), []string{"card"})
	}
}

func TestBackupNeverOverwritesTheDataAndSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	for _, name := range []string{"campref.db", "campref.db-wal"} {
		expect.CommandFailed(t, rig.Run(t, "backup", filepath.Join(server.DataDir, name), "--data", server.DataDir), "database itself")
	}
	nowhere := filepath.Join(t.TempDir(), "missing", "camp.db")
	expect.CommandFailed(t, rig.Run(t, "backup", nowhere, "--data", server.DataDir), nowhere)
	expect.CommandFailed(t, rig.Run(t, "backup", nowhere, "--data", t.TempDir()), "--data")
	server.Organiser().Store(game, fixture.Card("card", 1, 1, "red", 1))
}

func TestDeleteAsksFirstAndTheGameComesBackWithoutUndoingOthers(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, other, desk := fixture.FirewallGame(server), fixture.FirewallGame(server), fixture.DeskClient(t, server)
	base := server.Client(game.Base(1).Key)
	expect.Contains(t, fixture.PageHTML(desk, "/games/"+game.ID+"/delete"), "Delete “First run”?")
	base.Store(game, fixture.Card("card", 1, 1, "red", 1))
	live := base.Live(game)

	desk.Post("/games/"+game.ID+"/delete", "").Expect(303)
	live.WaitClosed()
	base.Get(game.Path("view")).Expect(401)
	server.Organiser().Get(game.Path("view")).Expect(404)
	server.Organiser().Store(other, fixture.Card("later", 1, 1, "red", 1))

	recovery := expect.Submatch(t, fixture.PageHTML(desk, "/server"), `"(/server/backups/[^"]+/recover)"`)
	for range 2 { // without the form's token, so that each request reaches the handler
		desk.Post(recovery, "").Expect(303)
	}
	base.Store(game, fixture.Guess("guess", 2, 1, 2, "card", 1))
	expect.Equal(t, "the recovered log", recordIDs(server, game), []string{"card", "guess"})
	expect.Equal(t, "the other log", recordIDs(server, other), []string{"later"})
	desk.Post("/server/backups/campref.db/recover", "").Expect(404)
}

func TestReplacedKeyStopsAtOnceAndWaitingRecordsGoThroughUnderTheNewOne(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	old := server.Client(game.Base(1).Key)
	phone := []rig.Fields{fixture.Card("sent", 1, 1, "red", 1), fixture.Card("waiting", 2, 1, "red", 2)}
	old.Store(game, phone[0])
	child, neighbour := old.Live(game), server.Client(game.Base(2).Key).Live(game)
	neighbour.Next()

	leader := server.Client(replaceBaseKey(t, server, game))
	old.Post(game.Path("records"), rig.Fields{"records": phone}).Expect(401)
	expect.Equal(t, "the results", leader.Send(game, phone...),
		[]rig.Result{{ID: "sent", Status: "duplicate"}, {ID: "waiting", Status: "stored"}})
	for _, message := range child.WaitClosed() {
		expect.Lacks(t, message, `"waiting"`)
	}
	neighbour.Next()

	server.Restart()
	old.Get(game.Path("view")).Expect(401)
	leader.Get(game.Path("view")).Expect(200)
}

func TestOneOddGameNeverFailsTheList(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	sound, keyless, unreadable := fixture.FirewallGame(server), fixture.FirewallGame(server), fixture.FirewallGame(server)
	live := filepath.Join(server.DataDir, "campref.db")
	querySQL(t, live, "DELETE FROM keys WHERE crew = '"+keyless.ID+"' AND station = 'base-1'")
	querySQL(t, live, "UPDATE games SET links = '[]' WHERE id = '"+unreadable.ID+"'")

	games := fixture.Games(server)
	expect.Equal(t, "the games", []string{games[0].ID, games[1].ID}, []string{keyless.ID, sound.ID})
	expect.Contains(t, fixture.PageHTML(fixture.DeskClient(t, server), "/"), `data-alert="damaged"`)
	mended := games[0]
	server.Client(mended.Base(1).Key).Store(keyless, fixture.Card("card", 1, 1, "red", 1))
	expect.Equal(t, "the other base's key", mended.Base(2).Key, keyless.Base(2).Key)
}
