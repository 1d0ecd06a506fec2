package data

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestPhonesRefillABackupThatIsRestoredOnAnotherLaptop(t *testing.T) {
	t.Parallel()
	for way, restore := range map[string]func(t *testing.T, addr, backup string) *rig.Server{
		"command": func(t *testing.T, addr, backup string) *rig.Server {
			folder := filepath.Join(t.TempDir(), "new")
			expect.Contains(t, fixture.Run(t, "restore", backup, "--data", folder), "later actions are gone", "repeat any")
			return rig.Start(t, rig.At(addr), rig.Data(folder))
		},
		"page": func(t *testing.T, addr, backup string) *rig.Server {
			spare := rig.Start(t, rig.At(addr))
			fixture.DeskClient(t, spare).Upload("/server/restore", fixture.ReadFile(t, backup)).Expect(303)
			return spare
		},
	} {
		t.Run(way, func(t *testing.T) {
			first := rig.Start(t)
			game := fixture.FirewallGame(first)
			base := first.Client(game.Base(1).Key)
			phone := []rig.Fields{fixture.Card("card", 1, 1, "red", 4), fixture.Guess("guess", 2, 1, 2, "card", 4)}
			base.Store(game, phone[0])
			backup := fixture.Backup(t, first)
			paid := base.Store(game, phone[1])[0]
			first.Organiser().Store(game, fixture.Record("end", "end", 3))
			newKey := replaceBaseKey(t, first, game)
			first.Kill()

			spare := restore(t, first.Addr, backup)
			expect.Equal(t, "the results", base.Send(game, phone...), []rig.Result{{ID: "card", Status: "duplicate"}, paid})
			spare.Restart()
			expect.Equal(t, "the log", recordIDs(spare, game), []string{"card", "guess"})
			spare.Client(newKey).Get(game.Path("view")).Expect(401)
			desk := fixture.DeskClient(t, spare)
			expect.Contains(t, fixture.PageHTML(desk, "/games/"+game.ID), "later actions are gone", "repeat any")
			desk.Post("/server/alerts/restored", "").Expect(303)
			expect.Lacks(t, fixture.PageHTML(desk, "/games/"+game.ID), "later actions are gone")
		})
	}
}

func TestRestoreOnThePageCanBeUndoneAndKeepsTheOrganiserIn(t *testing.T) {
	t.Parallel()
	other := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	key := expect.Submatch(t, fixture.Run(t, "link", "--data", server.DataDir), `#(\w+)`)
	game := server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	base := server.Client(game.Base(1).Key)
	live := base.Live(game)

	answer := fixture.CookieClient(t, server, key).Upload("/server/restore", fixture.ReadFile(t, fixture.Backup(t, other))).Expect(303)
	live.WaitClosed()
	base.Get(game.Path("view")).Expect(401)
	server.Client(key).Get("/api/games").Expect(401)

	cookie, _, _ := strings.Cut(answer.Header.Get("Set-Cookie"), ";")
	desk := server.Public().WithHeader("Cookie", cookie)
	kept := expect.Submatch(t, fixture.PageHTML(desk, "/server"), `"(/server/backups/[^"]+-restore\.db)"`)
	expect.Contains(t, fixture.PageHTML(desk, kept), "Replace everything")
	base.Get(game.Path("view")).Expect(401)
	desk.Post(kept, "").Expect(303)
	base.Store(game, fixture.Card("card", 1, 1, "red", 1))
}

func TestFaultyBackupIsRefusedWithItsFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	newer := fixture.Backup(t, server)
	whole := fixture.ReadFile(t, newer)
	querySQL(t, newer, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")
	foreign := fixture.WriteFile(t, nil)
	querySQL(t, foreign, "CREATE TABLE recipes (name)")
	faults := map[string]string{
		fixture.WriteFile(t, nil):                         "cut short",
		fixture.WriteFile(t, whole[:len(whole)-1]):        "cut short",
		fixture.WriteFile(t, whole[:8192]):                "cut short",
		fixture.WriteFile(t, []byte("Dear parents, ...")): "not a campref",
		foreign: "not a campref",
		newer:   "newer campref",
	}

	server.Organiser().Store(game, fixture.Card("later", 1, 1, "red", 1))
	desk := fixture.DeskClient(t, server)
	for file, fault := range faults {
		expect.Contains(t, string(desk.Upload("/server/restore", fixture.ReadFile(t, file)).Expect(400).Body), fault)
	}
	expect.Equal(t, "the log", recordIDs(server, game), []string{"later"})

	server.Stop()
	before := fixture.ReadFile(t, server.DataDir, "campref.db")
	for file, fault := range faults {
		expect.CommandFailed(t, rig.Run(t, "restore", file, "--data", server.DataDir), fault)
	}
	drafts, err := filepath.Glob(filepath.Join(server.DataDir, ".campref-*"))
	expect.NoError(t, err)
	if len(drafts) > 0 || !bytes.Equal(fixture.ReadFile(t, server.DataDir, "campref.db"), before) {
		t.Errorf("the data has changed, or drafts are left: %v", drafts)
	}
}

func TestRestoreIsRefusedWhileServedAndThenKeepsWhatWasThere(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	backup := fixture.Backup(t, server)
	server.Organiser().Store(game, fixture.Card("later", 1, 1, "red", 1))
	expect.CommandFailed(t, rig.Run(t, "restore", backup, "--data", server.DataDir), server.DataDir)

	server.Kill() // The later record is only in the journal.
	kept := expect.Submatch(t, fixture.Run(t, "restore", backup, "--data", server.DataDir), `kept as (.+)`)
	server.Restart()
	expect.Equal(t, "the restored log", recordIDs(server, game), nil)

	server.Kill()
	fixture.Run(t, "restore", kept, "--data", server.DataDir)
	server.Restart()
	expect.Equal(t, "the kept log", recordIDs(server, game), []string{"later"})
}

func TestRestoreOverADamagedDatabaseKeepsItByteForByte(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	backup := fixture.Backup(t, server)
	server.Stop()
	damaged := fixture.ReadFile(t, server.DataDir, "campref.db")[:5000]
	expect.NoError(t, os.WriteFile(filepath.Join(server.DataDir, "campref.db"), damaged, 0o600))

	kept := expect.Submatch(t, fixture.Run(t, "restore", backup, "--data", server.DataDir), `kept as (.+)`)
	expect.Equal(t, "the kept file is the damaged one", bytes.Equal(fixture.ReadFile(t, kept), damaged), true)
	server.Restart()
	server.Client(game.Base(1).Key).Store(game, fixture.Card("card", 1, 1, "red", 1))
}
