package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestReplacedOrganisersKeyStopsOnPagesAndOpenConnections(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, fixture.WithReplaceableKey(t)...)
	game, desk := fixture.FirewallGame(server), fixture.DeskClient(t, server)
	live := server.Organiser().Live(game)
	key := expect.Submatch(t, desk.Post("/server/key/replace", "").Expect(303).Header.Get("Set-Cookie"), `=(\w+);`)
	live.WaitClosed()
	desk.Get("/server").Expect(401)
	server.Organiser().Get("/api/games").Expect(401)
	server.Client(key).Get("/api/games").Expect(200)
	server.Client(game.Base(1).Key).Get(game.Path("view")).Expect(200)
}

func TestOrganisersKeyFromTheEnvironmentCannotBeReplacedOnThePage(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := fixture.DeskClient(t, server)
	page := fixture.PageHTML(desk, "/server/key/replace")
	expect.Contains(t, page, "cannot be replaced here", "CAMPREF_ORGANISER_KEY")
	expect.Lacks(t, page, `id="confirm"`)
	expect.Contains(t, string(desk.Post("/server/key/replace", "").Expect(409).Body), "cannot be replaced here")
	server.Organiser().Get("/api/games").Expect(200)
}
