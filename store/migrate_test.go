package store

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"campref/migrations"
)

func TestUpgradeFindsTheGamesThatWerePaused(t *testing.T) {
	const first = "001_games.sql"
	ctx, dir := t.Context(), t.TempDir()
	migrationFiles = fstest.MapFS{first: {Data: read(t, filepath.Join("..", "migrations", first))}}
	t.Cleanup(func() { migrationFiles = migrations.Files })
	old := open(t, dir)
	paused := map[string]bool{"card": false, "start pause": true, "start pause end": false, "start pause end void": true}
	for log := range paused {
		_, err := old.writer.ExecContext(ctx,
			`INSERT INTO games (id, crew, setup, created_at, written_at, runs_until) VALUES (?, '', '{}', 0, 0, 0)`, log)
		must(t, err)
		for i, kind := range strings.Fields(log) {
			_, err := old.writer.ExecContext(ctx,
				`INSERT INTO records VALUES ((SELECT max(number) FROM games), ?1, ?2, ?2, ?1, 'organiser', '', ?3)`,
				i, kind, `{"record":"end"}`)
			must(t, err)
		}
	}
	must(t, old.Close())

	migrationFiles = migrations.Files
	games, err := open(t, dir).Games(ctx)
	must(t, err)
	if len(games) != len(paused) {
		t.Fatalf("%d games are left of %d", len(games), len(paused))
	}
	for _, game := range games {
		if game.Status.Paused != paused[string(game.ID)] {
			t.Errorf("after %q, paused is %t", game.ID, game.Status.Paused)
		}
	}
}
