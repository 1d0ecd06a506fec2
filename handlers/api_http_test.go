package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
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

func TestAFailedFormIsLoggedWithoutWhatWasTyped(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := "/games/" + fixture.FirewallGame(server).ID
	desk := fixture.DeskClient(t, server)
	for _, form := range []struct{ route, path, body string }{
		{"/new/:kind", "/new/firewall", "teams=Zebra%0AZebra"},
		{"/games/:game/again", game + "/again", "name=" + strings.Repeat("Zebra", 100)},
		{"/games/:game/forms/:form/:subject", game + "/forms/paper/base-1", "once=a&lines=Zebra"},
		{"/games/:game/print/:sheet", game + "/print/join", "network=Camp&password=Zebra"},
		{"/server/address", "/server/address", "url=Zebra"},
	} {
		desk.Post(form.path, form.body)
		server.WaitOutput("route=" + form.route + " ")
	}
	expect.Lacks(t, server.Output(), "Zebra")
}

func TestWithoutHTTPSThereIsNoCertificateGuide(t *testing.T) {
	t.Parallel()
	public := rig.Start(t).Public()
	for _, path := range []string{"/certificate", "/certificate/campref.crt", "/certificate/qr.png"} {
		public.Get(path).Expect(http.StatusNotFound)
	}
}
