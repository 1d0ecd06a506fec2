package handlers_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// actionOf loads a page, and returns the address to which it posts the form for path.
func actionOf(t *testing.T, desk *rig.Client, page, path string) string {
	t.Helper()
	return path + expect.Submatch(t, fixture.PageHTML(desk, page), `action="(?:`+path+`)?(\?once=\w+)"`)
}

// sendTogether posts a form several times at once, and fails unless each gets the same answer.
func sendTogether(t *testing.T, desk *rig.Client, action, form string) rig.Answer {
	t.Helper()
	answers := make([]rig.Answer, 4)
	var sending sync.WaitGroup
	for i := range answers {
		sending.Go(func() {
			var err error
			if answers[i], err = desk.Try(http.MethodPost, action, form); err != nil {
				t.Error(err)
			}
		})
	}
	sending.Wait()
	for _, answer := range append(answers, desk.Post(action, form)) {
		for _, name := range []string{"Location", "Set-Cookie"} {
			expect.Equal(t, name+" of "+action, answer.Expect(303).Header.Get(name), answers[0].Header.Get(name))
		}
	}
	return answers[0]
}

func TestAFormThatIsSentAgainActsOnce(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := fixture.DeskClient(t, server)
	expectGames := func(after string, want int) {
		t.Helper()
		expect.Equal(t, "games after "+after, len(fixture.Games(server)), want)
	}

	create := actionOf(t, desk, "/new/firewall", "/new/firewall")
	desk.Post(create, "teams=A%0AA").Expect(400)
	game := path.Dir(sendTogether(t, desk, create, "teams=A%0AB").Header.Get("Location")) // of its Prepare tab
	expectGames("Create", 1)
	sendTogether(t, desk, actionOf(t, desk, game+"/again", game+"/again"), "name=Second")
	expectGames("Play again", 2)
	sendTogether(t, desk, actionOf(t, desk, "/", "/practice/breach"), "")
	expectGames("a practice", 3)
	sendTogether(t, desk, actionOf(t, desk, game+"/delete", game+"/delete"), "")
	expectGames("Delete", 2)

	desk.Post(create, "teams=C%0AD").Expect(303)
	expectGames("Back and other teams", 3)
	desk.Post(actionOf(t, desk, "/new/firewall", "/new/firewall"), "teams=C%0AD").Expect(303)
	expectGames("the same teams in a new form", 4)

	export := server.Organiser().Get(fixture.Games(server)[0].Path("export.json")).Body
	upload := actionOf(t, desk, "/server", "/server/import")
	desk.Upload(upload, export).Expect(303)
	desk.Upload(upload, export).Expect(303)
	expectGames("an import", 5)
}

func TestADoubleClickOnReplacingTheOrganisersKeyLeavesThemSignedIn(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, fixture.WithReplaceableKey(t)...)
	desk := fixture.DeskClient(t, server)
	action := actionOf(t, desk, "/server/key/replace", "/server/key/replace")
	cookie, _, _ := strings.Cut(sendTogether(t, desk, action, "").Header.Get("Set-Cookie"), ";")
	server.Public().WithHeader("Cookie", cookie).Get("/server").Expect(200)
	server.Public().Post(action, "").Expect(401)
	desk.Get("/server").Expect(401)
}

func TestARestoreThatIsSentAgainActsOnce(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := fixture.DeskClient(t, server)
	backup := desk.Get("/server/backup").Expect(200).Body
	action := actionOf(t, desk, "/server", "/server/restore")
	send := func(boundary string) {
		form := fmt.Sprintf("--%s\r\nContent-Disposition: form-data; name=file; filename=a.db\r\n\r\n%s\r\n--%[1]s--\r\n", boundary, backup)
		sendTogether(t, desk.WithHeader("Content-Type", "multipart/form-data; boundary="+boundary), action, form)
	}
	send("first-sending")
	fixture.FirewallGame(server)
	send("a-later-sending")
	expect.Equal(t, "games after a late repeat", len(fixture.Games(server)), 1)
}
