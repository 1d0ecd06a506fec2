package handlers_test

import (
	"regexp"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var assetPattern = regexp.MustCompile(`"(/static/[^/"]+/)([^"]+)"`)

func TestJoinPageShellsAndAssetsAreKeptForGoodAndHoldNoSecret(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	paths, assets := []string{"/join"}, ""
	for _, station := range []rig.Station{game.Base(1), game.Vendor()} {
		var joined struct{ Page string }
		server.Client(station.Key).Post("/api/join", "").Expect(200).Decode(&joined)
		shell, pass, _ := strings.Cut(joined.Page, "#")
		expect.Contains(t, pass, station.Key)
		expect.Lacks(t, shell, station.Key)
		paths = append(paths, shell)
		for _, match := range assetPattern.FindAllStringSubmatch(string(server.Public().Get(shell).Body), -1) {
			paths, assets = append(paths, match[1]+match[2]), match[1]
		}
	}
	if assets == "" {
		t.Fatal("the shells name no assets")
	}
	browser := fixture.CookieClient(t, server, rig.OrganiserKey)
	for _, path := range paths {
		answer := browser.Get(path).Expect(200)
		expect.Equal(t, path, answer.Header.Get("Cache-Control"), "max-age=31536000, immutable")
		expect.Equal(t, "Date, Vary and Set-Cookie of "+path,
			answer.Header.Get("Date")+answer.Header.Get("Vary")+answer.Header.Get("Set-Cookie"), "")
		expect.Lacks(t, string(answer.Body), game.ID, game.Base(1).Key, rig.OrganiserKey)
	}

	// A miss must not be kept, and a page must not be served as an asset, without its policy.
	for _, path := range []string{assets + "nothing.js", assets + "/join.html", "/static/older/css/tokens.css"} {
		expect.Equal(t, path, browser.Get(path).Expect(404).Header.Get("Cache-Control"), "no-store")
	}
}

func TestEveryPageHasAStrictPolicyAndNoSecretIsCached(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	browser := fixture.CookieClient(t, server, rig.OrganiserKey)
	var joined struct{ Page string }
	server.Client(game.Base(1).Key).Post("/api/join", "").Decode(&joined)
	shell, _, _ := strings.Cut(joined.Page, "#")

	desk := "/games/" + game.ID
	private := []string{"/", "/server", desk, desk + "/history", desk + "/stations/vendor"}
	for _, path := range append([]string{"/join", shell, "/board", "/nothing"}, private...) {
		policy := browser.Get(path).Header.Get("Content-Security-Policy")
		expect.Contains(t, policy, "default-src 'none'", "frame-ancestors 'none'")
		expect.Lacks(t, policy, "unsafe", "*", "http:")
	}
	expect.Contains(t, browser.Get(shell).Header.Get("Content-Security-Policy"), "ws://"+server.Addr)
	for _, path := range append(private, desk+"/stations/vendor/qr.png", game.Path("view")) {
		expect.Equal(t, path, browser.Get(path).Expect(200).Header.Get("Cache-Control"), "no-store")
	}
}
