package data

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

const sqlitePageSize = 4096

// listBackups returns the backups made for one reason in a folder, oldest first.
func listBackups(t *testing.T, folder, reason string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "campref-*-"+reason+".db"))
	expect.NoError(t, err)
	return paths
}

// overwriteTable spoils the first page of a table in a closed database.
func overwriteTable(t *testing.T, path, table string) {
	t.Helper()
	page, err := strconv.Atoi(querySQL(t, path, "SELECT coalesce(max(rootpage), 1) FROM sqlite_schema WHERE name = '"+table+"'"))
	expect.NoError(t, err)
	content := fixture.ReadFile(t, path)
	copy(content[(page-1)*sqlitePageSize:], bytes.Repeat([]byte{0xAA}, sqlitePageSize))
	expect.NoError(t, os.WriteFile(path, content, 0o600))
}

// serverWithTwoBackups leaves a stopped server with two backups: one has the card "first", and the newer "second" too.
func serverWithTwoBackups(t *testing.T, options ...rig.ServerOption) (*rig.Server, rig.Game) {
	t.Helper()
	server := rig.Start(t, options...)
	game := fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Card("first", 1, 1, "red", 1))
	server.Stop()
	server.Restart()
	server.Organiser().Store(game, fixture.Card("second", 2, 1, "red", 2))
	server.Stop()
	return server, game
}

func waitForAlert(t *testing.T, desk *rig.Client, alert string, shown bool) {
	t.Helper()
	rig.Eventually(t, func() error {
		if strings.Contains(fixture.PageHTML(desk, "/server"), `data-alert="`+alert+`"`) != shown {
			return errors.New("the alert " + alert + " has not changed")
		}
		return nil
	})
}

func TestLostDatabaseComesBackFromTheNewestSoundBackup(t *testing.T) {
	t.Parallel()
	both := []string{"first", "second"}
	for name, test := range map[string]struct {
		lose func(t *testing.T, folder string)
		want []string
	}{
		"missing": {func(t *testing.T, folder string) { expect.NoError(t, os.Remove(filepath.Join(folder, "campref.db"))) }, both},
		"empty": {func(t *testing.T, folder string) {
			expect.NoError(t, os.Truncate(filepath.Join(folder, "campref.db"), 0))
		}, both},
		"only the stick is left": {func(t *testing.T, folder string) { expect.NoError(t, os.RemoveAll(folder)) }, both},
		"the newest backup is damaged in both folders": {func(t *testing.T, folder string) {
			expect.NoError(t, os.Remove(filepath.Join(folder, "campref.db")))
			for _, backupDir := range []string{"backups", "../stick"} {
				overwriteTable(t, listBackups(t, filepath.Join(folder, backupDir), "auto")[1], "records")
			}
		}, both[:1]},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "data")
			stick := filepath.Join(folder, "..", "stick")
			server, game := serverWithTwoBackups(t, rig.Data(folder), rig.Flags("--backup-dir", stick), rig.Env("TZ=UTC"))
			made, err := time.Parse("20060102-1504", expect.Submatch(t, listBackups(t, stick, "auto")[len(test.want)-1], `no\d+-(\d{8}-\d{4})`))
			expect.NoError(t, err)
			expect.Lacks(t, server.Output(), "The database was")

			test.lose(t, folder)
			server.Restart()
			expect.Equal(t, "the log", recordIDs(server, game), test.want)
			server.WaitOutput("The database was missing or empty.\nThe backup of " + made.Format("2 January 2006, 15:04") + " was restored.")
			server.Client(game.Base(1).Key).Store(game, fixture.Card("third", 3, 1, "red", 3))

			server.Restart() // The organiser has not looked yet.
			desk := fixture.DeskClient(t, server)
			for _, page := range []string{"/", "/games/" + game.ID} {
				expect.Contains(t, fixture.PageHTML(desk, page), "missing or empty", made.Format("15:04")+" was restored")
			}
			desk.Post("/server/alerts/restored", "").Expect(303)
			expect.Lacks(t, fixture.PageHTML(desk, "/"), "was restored")
		})
	}
}

func TestDatabaseTooDamagedToStartFromIsReplacedAndKept(t *testing.T) {
	t.Parallel()
	for _, table := range []string{"sqlite_schema", "goose_db_version", "settings", "games", "keys", "cut short"} {
		t.Run(table, func(t *testing.T) {
			server, game := serverWithTwoBackups(t)
			live := filepath.Join(server.DataDir, "campref.db")
			if table == "cut short" {
				expect.NoError(t, os.Truncate(live, 5000))
			} else {
				overwriteTable(t, live, table)
			}
			damaged := fixture.ReadFile(t, live)

			server.Restart()
			expect.Equal(t, "the log", recordIDs(server, game), []string{"first", "second"})
			server.WaitOutput("The database was damaged, and is kept in")
			expect.Contains(t, fixture.PageHTML(fixture.DeskClient(t, server), "/"), "its database was damaged", "was restored")
			kept := listBackups(t, filepath.Join(server.DataDir, "backups"), "damaged")
			expect.Equal(t, "the damaged file is kept", len(kept) == 1 && bytes.Equal(fixture.ReadFile(t, kept[0]), damaged), true)
		})
	}
}

func TestDamagedDatabaseWithNoBackupKeepsTheLinkToUploadOne(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	key := expect.Submatch(t, fixture.Run(t, "link", "--data", server.DataDir), `#(\w+)`)
	game := server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	downloaded := fixture.Backup(t, server)
	server.Stop()
	expect.NoError(t, os.RemoveAll(filepath.Join(server.DataDir, "backups")))
	overwriteTable(t, filepath.Join(server.DataDir, "campref.db"), "games")

	server.Restart()
	server.WaitOutput("No sound backup was found")
	desk := fixture.CookieClient(t, server, key)
	expect.Contains(t, fixture.PageHTML(desk, "/"), "No sound backup was found")
	desk.Upload("/server/restore", fixture.ReadFile(t, downloaded)).Expect(303)
	server.Client(game.Base(1).Key).Store(game, fixture.Card("card", 1, 1, "red", 1))
	expect.Lacks(t, fixture.PageHTML(desk, "/"), "No sound backup was found")
}

func TestDamagedDatabaseIsReplacedFromThePageAndCostsNoBackup(t *testing.T) {
	t.Parallel()
	for _, table := range []string{"records", "devices"} {
		t.Run(table, func(t *testing.T) {
			server, game := serverWithTwoBackups(t)
			backupDir := filepath.Join(server.DataDir, "backups")
			sound := listBackups(t, backupDir, "auto")
			overwriteTable(t, filepath.Join(server.DataDir, "campref.db"), table)
			expect.CommandFailed(t, rig.Run(t, "backup", filepath.Join(t.TempDir(), "copy.db"), "--data", server.DataDir), "the database is damaged")

			server.Restart()
			desk := fixture.DeskClient(t, server)
			waitForAlert(t, desk, "damaged", true)
			expect.Contains(t, fixture.PageHTML(desk, "/"), `data-alert="damaged"`)
			server.Stop() // A backup is due now, if the server takes the damage for a change.
			expect.Equal(t, "the backups", listBackups(t, backupDir, "auto"), sound)

			server.Restart()
			newest := expect.Submatch(t, fixture.PageHTML(desk, "/server"), `"(/server/backups/[^"]+-auto\.db)"`)
			desk.Get(newest).Expect(200)
			desk.Post(newest, "").Expect(303)
			expect.Lacks(t, fixture.PageHTML(desk, "/server"), `data-alert="damaged"`, `data-alert="backup"`, "-damaged.db")
			server.Client(game.Base(1).Key).Store(game, fixture.Card("third", 3, 1, "red", 3))
			server.Restart()
			expect.Equal(t, "the log", recordIDs(server, game), []string{"first", "second", "third"})
			kept := listBackups(t, backupDir, "damaged")
			expect.Equal(t, "the damaged file is kept",
				len(kept) == 1 && bytes.Contains(fixture.ReadFile(t, kept[0]), bytes.Repeat([]byte{0xAA}, sqlitePageSize)), true)
		})
	}
}

func TestChangeJustBeforeAKillIsBackedUpAfterTheRestart(t *testing.T) {
	t.Parallel()
	stick := t.TempDir()
	server, game := serverWithTwoBackups(t, rig.Flags("--backup-dir", stick))
	server.Restart()
	server.Stop()
	expect.Equal(t, "the backups after a start with no change", len(listBackups(t, stick, "auto")), 2)

	server.Restart()
	for i, change := range []func() (proof string){
		func() string {
			server.Organiser().Store(game, fixture.Card("before-the-kill", 3, 1, "red", 3))
			return "before-the-kill"
		},
		func() string { return replaceBaseKey(t, server, game) },
		func() string { return fixture.FirewallGame(server).ID },
	} {
		proof := change()
		server.Restart()
		for _, backupDir := range []string{filepath.Join(server.DataDir, "backups"), stick} {
			rig.Eventually(t, func() error {
				if backups := listBackups(t, backupDir, "auto"); len(backups) != 3+i || !bytes.Contains(fixture.ReadFile(t, backups[2+i]), []byte(proof)) {
					return errors.New("no backup in " + backupDir + " has " + proof)
				}
				return nil
			})
		}
	}
}

func TestDatabaseSpoiltAtAnyPageWhileServedCanBeReplacedFromThePage(t *testing.T) {
	t.Parallel()
	server, game := serverWithTwoBackups(t)
	live := filepath.Join(server.DataDir, "campref.db")
	whole := fixture.ReadFile(t, live)
	backup := fixture.ReadFile(t, listBackups(t, filepath.Join(server.DataDir, "backups"), "auto")[1])
	for start := 0; start < len(whole); start += sqlitePageSize {
		t.Log("the page at", start)
		expect.NoError(t, os.WriteFile(live, whole, 0o600))
		server.Restart()
		desk := fixture.DeskClient(t, server)
		file, err := os.OpenFile(live, os.O_WRONLY, 0)
		expect.NoError(t, err)
		_, err = file.WriteAt(bytes.Repeat([]byte{0xAA}, sqlitePageSize), int64(start))
		expect.NoError(t, errors.Join(err, file.Close()))

		desk.Get("/server").Expect(200)
		desk.Upload("/server/restore", backup).Expect(303)
		server.Client(game.Base(1).Key).Store(game, fixture.Card("third", 3, 1, "red", 3))
		expect.Equal(t, "the log", recordIDs(server, game), []string{"first", "second", "third"})
		server.Stop()
		expect.Equal(t, "the integrity check", querySQL(t, live, "PRAGMA integrity_check"), "ok")
	}
}

func TestStickThatComesLateKeepsItsBackupAndOffersItOnThePage(t *testing.T) {
	t.Parallel()
	for _, when := range []string{"while served", "before a start"} {
		t.Run(when, func(t *testing.T) {
			pocket, stick := t.TempDir(), filepath.Join(t.TempDir(), "stick")
			_, game := serverWithTwoBackups(t, rig.Flags("--backup-dir", filepath.Join(pocket, "campref")))
			backupDir := filepath.Join(stick, "campref")
			server := rig.Start(t, rig.Flags("--backup-dir", backupDir))
			if when == "before a start" {
				server.Stop()
			}
			expect.NoError(t, os.Rename(pocket, stick))
			if when == "before a start" {
				server.Restart()
				rig.Eventually(t, func() error {
					if len(listBackups(t, filepath.Join(server.DataDir, "backups"), "found")) == 0 {
						return errors.New("the stick's backup is not found")
					}
					return nil
				})
			}
			for range 11 { // One more than the rotation keeps.
				fixture.FirewallGame(server)
				server.Stop()
				server.Restart()
			}

			expect.Equal(t, "the backups set apart on the stick", len(listBackups(t, backupDir, "found")), 1)
			desk := fixture.DeskClient(t, server)
			page := fixture.PageHTML(desk, "/server")
			expect.Contains(t, page, "found in the second folder")
			desk.Post(expect.Submatch(t, page, `"(/server/backups/[^"]+-found\.db)"`), "").Expect(303)
			expect.Equal(t, "the log", recordIDs(server, game), []string{"first", "second"})
		})
	}
}
