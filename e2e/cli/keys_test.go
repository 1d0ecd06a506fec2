package cli

import (
	"net/url"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestConsoleShowsNoKeyButInTheOrganisersLink(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	base := server.Client(game.Base(1).Key)
	base.Live(game).Next()
	base.Post(game.Path("records"), "{").Expect(400)
	base.Get("/api/games").Expect(403)
	server.Client(game.Vendor().Key + "X").Get(game.Path("view")).Expect(401)
	server.Stop()
	output := strings.Replace(server.Output(), "/join#"+rig.OrganiserKey, "", 1)
	expect.Lacks(t, output, rig.OrganiserKey, game.Base(1).Key, game.Vendor().Key)
}

func TestOrganisersKeyMayHoldSpacesAndAnyLetters(t *testing.T) {
	t.Parallel()
	const key = `žluťoučký kůň; "100%" + ёж`
	// A file of variables that was written on Windows leaves a carriage return.
	server := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY="+key+" \r"))
	game := server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"A", "B"}})

	_, fragment, _ := strings.Cut(strings.TrimSpace(rig.Run(t, "link", "--data", server.DataDir).Stdout), "#")
	if decoded, err := url.PathUnescape(fragment); err != nil || decoded != key {
		t.Fatalf("the link holds %q", fragment)
	}
	fixture.CookieClient(t, server, fragment).Get("/server").Expect(200)
	expect.Contains(t, server.Client(fragment).Live(game).Next(), `"notices"`)
}
