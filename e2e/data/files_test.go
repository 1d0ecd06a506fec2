package data

import (
	"database/sql"
	"errors"
	"testing"

	_ "modernc.org/sqlite" // to read the files without the program

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// querySQL runs a statement in an SQLite file, and returns the first value of its result, if any.
func querySQL(t *testing.T, path, statement string) (value string) {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(5000)")
	expect.NoError(t, err)
	if err := db.QueryRowContext(t.Context(), statement).Scan(&value); !errors.Is(err, sql.ErrNoRows) {
		expect.NoError(t, err)
	}
	expect.NoError(t, db.Close())
	return value
}

// recordIDs returns the ids in a game's log, by stamp.
func recordIDs(server *rig.Server, game rig.Game) (ids []string) {
	for _, entry := range fixture.Log(server, game) {
		ids = append(ids, entry.ID)
	}
	return ids
}

// replaceBaseKey replaces the key of the first base, and returns the new one.
func replaceBaseKey(t *testing.T, server *rig.Server, game rig.Game) string {
	t.Helper()
	fixture.DeskClient(t, server).Post("/games/"+game.ID+"/stations/base-1/replace", "").Expect(303)
	return fixture.Games(server)[0].Stations[0].Key
}
