package e2e

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"campref/e2e/rig"
)

const dataPageSize = 4096

// dataBackups returns the backups of one occasion in a folder, oldest first.
func dataBackups(t *testing.T, folder, reason string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "campref-*-"+reason+".db"))
	dataMust(t, err)
	return paths
}

// dataOverwrite spoils the first page of a table in a closed database.
func dataOverwrite(t *testing.T, path, table string) {
	t.Helper()
	page, err := strconv.Atoi(dataSQL(t, path, "SELECT coalesce(max(rootpage), 1) FROM sqlite_schema WHERE name = '"+table+"'"))
	dataMust(t, err)
	content := dataRead(t, path)
	copy(content[(page-1)*dataPageSize:], bytes.Repeat([]byte{0xAA}, dataPageSize))
	dataMust(t, os.WriteFile(path, content, 0o600))
}

// dataTwoBackups leaves a stopped server with two backups: one has the card "first", and the newer "second" too.
func dataTwoBackups(t *testing.T, options ...rig.ServerOption) (*rig.Server, rig.Game) {
	t.Helper()
	server := rig.Start(t, options...)
	game := apiGame(server)
	server.Organiser().Store(game, apiCard("first", 1, 1, "red", 1))
	server.Stop()
	server.Restart()
	server.Organiser().Store(game, apiCard("second", 2, 1, "red", 2))
	server.Stop()
	return server, game
}

func dataAwaitAlert(t *testing.T, desk *rig.Client, alert string, shown bool) {
	t.Helper()
	rig.Eventually(t, func() error {
		if strings.Contains(dataPage(desk, "/server"), `data-alert="`+alert+`"`) != shown {
			return errors.New("the alert " + alert + " has not changed")
		}
		return nil
	})
}

func TestLostDatabaseComesBackFromTheNewestSoundBackup(t *testing.T) {
	both := []string{"first", "second"}
	for name, test := range map[string]struct {
		lose func(t *testing.T, folder string)
		want []string
	}{
		"missing":                {func(t *testing.T, folder string) { dataMust(t, os.Remove(filepath.Join(folder, "campref.db"))) }, both},
		"empty":                  {func(t *testing.T, folder string) { dataMust(t, os.Truncate(filepath.Join(folder, "campref.db"), 0)) }, both},
		"only the stick is left": {func(t *testing.T, folder string) { dataMust(t, os.RemoveAll(folder)) }, both},
		"the newest backup is damaged in both folders": {func(t *testing.T, folder string) {
			dataMust(t, os.Remove(filepath.Join(folder, "campref.db")))
			for _, shelf := range []string{"backups", "../stick"} {
				dataOverwrite(t, dataBackups(t, filepath.Join(folder, shelf), "auto")[1], "records")
			}
		}, both[:1]},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "data")
			stick := filepath.Join(folder, "..", "stick")
			server, game := dataTwoBackups(t, rig.Data(folder), rig.Flags("--backup-dir", stick), rig.Env("TZ=UTC"))
			made, err := time.Parse("campref-20060102-150405.000-auto.db", filepath.Base(dataBackups(t, stick, "auto")[len(test.want)-1]))
			dataMust(t, err)
			apiLacks(t, server.Output(), "The database was")

			test.lose(t, folder)
			server.Restart()
			apiEqual(t, "the log", dataIDs(server, game), test.want)
			server.WaitOutput("The database was missing or empty.\nThe backup of " + made.Format("2 January 2006, 15:04") + " was restored.")
			server.Client(game.Base(1).Key).Store(game, apiCard("third", 3, 1, "red", 3))

			server.Restart() // The organiser has not looked yet.
			desk := dataDesk(t, server)
			for _, page := range []string{"/", "/games/" + game.ID} {
				apiContains(t, dataPage(desk, page), "missing or empty", made.Format("15:04")+" was restored")
			}
			desk.Post("/server/alerts/restored", "").Expect(303)
			apiLacks(t, dataPage(desk, "/"), "was restored")
		})
	}
}

func TestDatabaseTooDamagedToStartFromIsReplacedAndKept(t *testing.T) {
	for _, table := range []string{"sqlite_schema", "goose_db_version", "settings", "games", "keys", "cut short"} {
		t.Run(table, func(t *testing.T) {
			server, game := dataTwoBackups(t)
			live := filepath.Join(server.DataDir, "campref.db")
			if table == "cut short" {
				dataMust(t, os.Truncate(live, 5000))
			} else {
				dataOverwrite(t, live, table)
			}
			damaged := dataRead(t, live)

			server.Restart()
			apiEqual(t, "the log", dataIDs(server, game), []string{"first", "second"})
			server.WaitOutput("The database was damaged, and is kept in")
			apiContains(t, dataPage(dataDesk(t, server), "/"), "its database was damaged", "was restored")
			kept := dataBackups(t, filepath.Join(server.DataDir, "backups"), "damaged")
			apiEqual(t, "the damaged file is kept", len(kept) == 1 && bytes.Equal(dataRead(t, kept[0]), damaged), true)
		})
	}
}

func TestDamagedDatabaseWithNoBackupKeepsTheLinkToUploadOne(t *testing.T) {
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="))
	key := dataFind(t, dataRun(t, "link", "--data", server.DataDir), `#(\w+)`)
	game := server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	downloaded := dataBackup(t, server)
	server.Stop()
	dataMust(t, os.RemoveAll(filepath.Join(server.DataDir, "backups")))
	dataOverwrite(t, filepath.Join(server.DataDir, "campref.db"), "games")

	server.Restart()
	server.WaitOutput("No sound backup was found")
	desk := apiBrowser(t, server, key)
	apiContains(t, dataPage(desk, "/"), "No sound backup was found")
	desk.Upload("/server/restore", dataRead(t, downloaded)).Expect(303)
	server.Client(game.Base(1).Key).Store(game, apiCard("card", 1, 1, "red", 1))
	apiLacks(t, dataPage(desk, "/"), "No sound backup was found")
}

func TestDamagedDatabaseIsReplacedFromThePageAndCostsNoBackup(t *testing.T) {
	for _, table := range []string{"records", "devices"} {
		t.Run(table, func(t *testing.T) {
			server, game := dataTwoBackups(t)
			shelf := filepath.Join(server.DataDir, "backups")
			sound := dataBackups(t, shelf, "auto")
			dataOverwrite(t, filepath.Join(server.DataDir, "campref.db"), table)
			cliFails(t, rig.Run(t, "backup", filepath.Join(t.TempDir(), "copy.db"), "--data", server.DataDir), "the database is damaged")

			server.Restart()
			desk := dataDesk(t, server)
			dataAwaitAlert(t, desk, "damaged", true)
			apiContains(t, dataPage(desk, "/"), `data-alert="damaged"`)
			server.Stop() // A backup is due now, if the server takes the damage for a change.
			apiEqual(t, "the backups", dataBackups(t, shelf, "auto"), sound)

			server.Restart()
			newest := dataFind(t, dataPage(desk, "/server"), `"(/server/backups/[^"]+-auto\.db)"`)
			desk.Get(newest).Expect(200)
			desk.Post(newest, "").Expect(303)
			apiLacks(t, dataPage(desk, "/server"), `data-alert="damaged"`, `data-alert="backup"`, "-damaged.db")
			server.Client(game.Base(1).Key).Store(game, apiCard("third", 3, 1, "red", 3))
			server.Restart()
			apiEqual(t, "the log", dataIDs(server, game), []string{"first", "second", "third"})
			kept := dataBackups(t, shelf, "damaged")
			apiEqual(t, "the damaged file is kept",
				len(kept) == 1 && bytes.Contains(dataRead(t, kept[0]), bytes.Repeat([]byte{0xAA}, dataPageSize)), true)
		})
	}
}

func TestChangeJustBeforeAKillIsBackedUpAfterTheRestart(t *testing.T) {
	stick := t.TempDir()
	server, game := dataTwoBackups(t, rig.Flags("--backup-dir", stick))
	server.Restart()
	server.Stop()
	apiEqual(t, "the backups after a start with no change", len(dataBackups(t, stick, "auto")), 2)

	server.Restart()
	for i, change := range []func() (proof string){
		func() string {
			server.Organiser().Store(game, apiCard("before-the-kill", 3, 1, "red", 3))
			return "before-the-kill"
		},
		func() string { return dataReplaceKey(t, server, game) },
		func() string { return apiGame(server).ID },
	} {
		proof := change()
		server.Restart()
		for _, shelf := range []string{filepath.Join(server.DataDir, "backups"), stick} {
			rig.Eventually(t, func() error {
				if backups := dataBackups(t, shelf, "auto"); len(backups) != 3+i || !bytes.Contains(dataRead(t, backups[2+i]), []byte(proof)) {
					return errors.New("no backup in " + shelf + " has " + proof)
				}
				return nil
			})
		}
	}
}

func TestDatabaseSpoiltAtAnyPageWhileServedCanBeReplacedFromThePage(t *testing.T) {
	server, game := dataTwoBackups(t)
	live := filepath.Join(server.DataDir, "campref.db")
	whole := dataRead(t, live)
	backup := dataRead(t, dataBackups(t, filepath.Join(server.DataDir, "backups"), "auto")[1])
	for start := 0; start < len(whole); start += dataPageSize {
		t.Log("the page at", start)
		dataMust(t, os.WriteFile(live, whole, 0o600))
		server.Restart()
		desk := dataDesk(t, server)
		file, err := os.OpenFile(live, os.O_WRONLY, 0)
		dataMust(t, err)
		_, err = file.WriteAt(bytes.Repeat([]byte{0xAA}, dataPageSize), int64(start))
		dataMust(t, errors.Join(err, file.Close()))

		desk.Get("/server").Expect(200)
		desk.Upload("/server/restore", backup).Expect(303)
		server.Client(game.Base(1).Key).Store(game, apiCard("third", 3, 1, "red", 3))
		apiEqual(t, "the log", dataIDs(server, game), []string{"first", "second", "third"})
		server.Stop()
		apiEqual(t, "the integrity check", dataSQL(t, live, "PRAGMA integrity_check"), "ok")
	}
}

func TestStickThatComesLateKeepsItsBackupAndOffersItOnThePage(t *testing.T) {
	for _, when := range []string{"while served", "before a start"} {
		t.Run(when, func(t *testing.T) {
			pocket, stick := t.TempDir(), filepath.Join(t.TempDir(), "stick")
			_, game := dataTwoBackups(t, rig.Flags("--backup-dir", filepath.Join(pocket, "campref")))
			shelf := filepath.Join(stick, "campref")
			server := rig.Start(t, rig.Flags("--backup-dir", shelf))
			if when == "before a start" {
				server.Stop()
			}
			dataMust(t, os.Rename(pocket, stick))
			if when == "before a start" {
				server.Restart()
				rig.Eventually(t, func() error {
					if len(dataBackups(t, filepath.Join(server.DataDir, "backups"), "found")) == 0 {
						return errors.New("the stick's backup is not found")
					}
					return nil
				})
			}
			for range 11 { // One more than the rotation keeps.
				apiGame(server)
				server.Stop()
				server.Restart()
			}

			apiEqual(t, "the backups set apart on the stick", len(dataBackups(t, shelf, "found")), 1)
			desk := dataDesk(t, server)
			page := dataPage(desk, "/server")
			apiContains(t, page, "found in the second folder")
			desk.Post(dataFind(t, page, `"(/server/backups/[^"]+-found\.db)"`), "").Expect(303)
			apiEqual(t, "the log", dataIDs(server, game), []string{"first", "second"})
		})
	}
}
