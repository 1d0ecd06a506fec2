package api

import (
	"net/http"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestEveryPageAnswersHeadAndATrailingSlash(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	desk := fixture.DeskClient(t, server)
	for _, path := range []string{
		"/board", "/board/" + game.ID, "/join", "/help/firewall", "/healthz", "/worker.js", "/api/time", "/server",
		"/new/firewall", "/games/" + game.ID, "/games/" + game.ID + "/export.csv",
	} {
		want := desk.Get(path).Expect(200).Header.Get("Content-Type")
		expect.Equal(t, "HEAD "+path, desk.Do(http.MethodHead, path, nil).Expect(200).Header.Get("Content-Type"), want)
		expect.Equal(t, path+"/", desk.Get(path+"/?lang=cs").Expect(200).Header.Get("Content-Type"), want)
	}
	server.Public().Do(http.MethodHead, "/server/", nil).Expect(401)
}

func TestAJSONBodyMayBeginWithAByteOrderMark(t *testing.T) {
	t.Parallel()
	const mark = "\uFEFF"
	organiser := rig.Start(t).Organiser()
	game := organiser.Post("/api/games/", mark+`{"kind":"firewall","teams":["Owls","Foxes"]}`).Game()
	expect.Contains(t, organiser.Post(game.Path("records"), mark+`{"records":[{"id":"a","type":"start"}]}`).Expect(200).String(), `"stored"`)
	organiser.Post("/api/join", mark+"{}").Expect(200)
	organiser.Post("/api/games/import", mark+string(organiser.Get(game.Path("export.json")).Body)).Game()
}

func TestAPollBringsTheCallersViewOnlyWhenItHasChanged(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	poll := func(seen string) (message rig.Fields, digest string) {
		var answer struct {
			Message rig.Fields
			Seen    string
		}
		g.Server.Public().Post(g.Game.Path("live"), rig.Fields{"seen": seen}).Expect(200).Decode(&answer)
		return answer.Message, answer.Seen
	}
	first, seen := poll("")
	same, _ := poll(seen)
	g.Deal(1, "blue 5")
	changed, _ := poll(seen)
	expect.Equal(t, "which polls had a message", []bool{first != nil, same != nil, changed != nil}, []bool{true, false, true})
	g.Server.Client(g.Game.Base(1).Key).Post(g.Game.Path("live?page=desk"), "{}").Expect(403)
}

func TestBehindAPlainProxyFormsAndLivePagesWork(t *testing.T) {
	t.Parallel()
	playBehindProxy(t, rig.StartBehindProxy(t))
}

func playBehindProxy(t *testing.T, server *rig.Server) {
	t.Helper()
	desk := pages.OpenDesk(t, server, "/help/firewall")
	desk.ChooseLanguage("cs")
	desk.WaitFor(`document.documentElement.lang === "cs" && location.pathname === "/help/firewall"`)
	desk.Open(server.URL + "/new/firewall")
	desk.Type("[name=teams]", "Owls\nFoxes")
	desk.Tap("#create")
	desk.WaitDesk()

	g := &fixture.GameServer{T: t, Server: server, Game: fixture.Games(server)[0]}
	board, leader := g.Board(), g.Base(2)
	desk.GoTo("play")
	desk.Do("start")
	board.WaitStage("running")
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	rig.Eventually(t, func() error {
		return board.TryEval(`if (!document.querySelector("[data-moves]").innerText.includes("Foxes")) throw "Foxes do not lead"`, nil)
	})
	desk.WaitVisible(`[data-action=pause]`)
	desk.WaitGone("#lost")
	fixture.DeskClient(t, server).WithHeader("Origin", "http://other.test").Post("/leave", "").Expect(403)

	server.Kill()
	board.WaitVisible("#lost")
	server.Restart()
	board.WaitGone("#lost")
}

func TestTheOrganiserSignsInOverHTTPSAndThenOverHTTP(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Flags("--https"))
	tab := rig.NewDevice(t, rig.Phone, fixture.Trusting(fixture.Authority(t, server))).NewTab()
	const signOut = `[action="/leave"] button`
	for _, address := range []string{fixture.OverHTTPS(server.URL), server.URL} {
		tab.Open(address + "/join#" + rig.OrganiserKey)
		tab.WaitVisible(signOut)
		tab.WaitFor(`location.origin === "` + address + `"`)
	}
	tab.Open(fixture.OverHTTPS(server.URL))
	tab.Tap(signOut)
	tab.WaitVisible("#key-form")
	tab.Open(server.URL)
	tab.WaitVisible("#key-form")
}

func TestAFailedFormIsLoggedWithoutWhatWasTyped(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := "/games/" + fixture.FirewallGame(server).ID
	desk := fixture.DeskClient(t, server)
	for _, form := range []struct{ route, path, body string }{
		{"/new/:kind", "/new/firewall", "teams=Zebra%0AZebra"},
		{"/games/:game/again", game + "/again", "name=" + strings.Repeat("Zebra", 100)},
		{"/games/:game/forms/:form/:subject", game + "/forms/paper/base-1", "step=a&lines=Zebra"},
		{"/games/:game/print/:sheet", game + "/print/join", "network=Camp&password=Zebra"},
		{"/server/address", "/server/address", "url=Zebra"},
	} {
		desk.Post(form.path, form.body)
		server.WaitOutput("route=" + form.route + " ")
	}
	expect.Lacks(t, server.Output(), "Zebra")
}
