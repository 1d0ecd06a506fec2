package e2e

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	_ "modernc.org/sqlite" // to look at the files past the program

	"campref/e2e/rig"
)

func dataMust(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// dataFile writes a file and returns its path.
func dataFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	dataMust(t, os.WriteFile(path, content, 0o600))
	return path
}

func dataRead(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	dataMust(t, err)
	return content
}

// dataSQL runs a statement in an SQLite file, and returns the first value of its result, if any.
func dataSQL(t *testing.T, path, statement string) (value string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	dataMust(t, err)
	if err := db.QueryRowContext(t.Context(), statement).Scan(&value); !errors.Is(err, sql.ErrNoRows) {
		dataMust(t, err)
	}
	dataMust(t, db.Close())
	return value
}

// dataRun runs a command that must succeed, and returns what it printed.
func dataRun(t *testing.T, arguments ...string) string {
	t.Helper()
	outcome := rig.Run(t, arguments...)
	if outcome.ExitCode != 0 || outcome.Stderr != "" {
		t.Fatalf("%v: %+v", arguments, outcome)
	}
	return outcome.Stdout
}

// dataBackup makes a backup with the command, and returns its path.
func dataBackup(t *testing.T, server *rig.Server) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "camp #1.db")
	dataRun(t, "backup", path, "--data", server.DataDir)
	return path
}

// dataDesk is the organiser's browser.
func dataDesk(t *testing.T, server *rig.Server) *rig.Client {
	t.Helper()
	return apiBrowser(t, server, rig.OrganiserKey)
}

func dataPage(desk *rig.Client, path string) string { return string(desk.Get(path).Expect(200).Body) }

// dataFind returns the group of a pattern in a page.
func dataFind(t *testing.T, page, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(page)
	if match == nil {
		t.Fatalf("%s is missing from %s", pattern, page)
	}
	return match[1]
}

// dataIDs returns the ids in a game's log, by stamp.
func dataIDs(server *rig.Server, game rig.Game) (ids []string) {
	for _, entry := range apiLog(server, game) {
		ids = append(ids, entry.ID)
	}
	return ids
}

// dataReplaceKey replaces the key of the first base, and returns the new one.
func dataReplaceKey(t *testing.T, server *rig.Server, game rig.Game) string {
	t.Helper()
	dataDesk(t, server).Post("/games/"+game.ID+"/stations/base-1/replace", "").Expect(303)
	return dataGames(server)[0].Stations[0].Key
}

func dataGames(server *rig.Server) []rig.Game {
	return server.Organiser().Games()
}
