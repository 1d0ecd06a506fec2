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

// tokenOf loads a page, and returns the field that holds the token of its first form.
func tokenOf(t *testing.T, desk *rig.Client, page string) string {
	t.Helper()
	return "once=" + expect.Submatch(t, fixture.PageHTML(desk, page), `name="once" value="(\w+)"`)
}

// uploadTogether is sendTogether for one of the forms that take a file.
func uploadTogether(t *testing.T, desk *rig.Client, action, token, boundary string, file []byte) {
	t.Helper()
	const part = "--%s\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n"
	form := fmt.Sprintf(part+part+"--%[1]s--\r\n", boundary, `"once"`, strings.TrimPrefix(token, "once="), boundary, "file; filename=chosen", file)
	sendTogether(t, desk.WithHeader("Content-Type", "multipart/form-data; boundary="+boundary), action, form)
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

	create := tokenOf(t, desk, "/new/firewall")
	desk.Post("/new/firewall", create+"&teams=A%0AA").Expect(400)
	game := path.Dir(sendTogether(t, desk, "/new/firewall", create+"&teams=A%0AB").Header.Get("Location")) // of its Prepare tab
	expectGames("Create", 1)
	sendTogether(t, desk, game+"/again", tokenOf(t, desk, game+"/again")+"&name=Second")
	expectGames("Play again", 2)
	sendTogether(t, desk, "/practice/breach", tokenOf(t, desk, "/"))
	expectGames("a practice", 3)
	sendTogether(t, desk, game+"/delete", tokenOf(t, desk, game+"/delete"))
	expectGames("Delete", 2)

	desk.Post("/new/firewall", create+"&teams=C%0AD").Expect(303)
	expectGames("Back and other teams", 3)
	desk.Post("/new/firewall", tokenOf(t, desk, "/new/firewall")+"&teams=C%0AD").Expect(303)
	expectGames("the same teams in a new form", 4)

	export := server.Organiser().Get(fixture.Games(server)[0].Path("export.json")).Body
	uploadTogether(t, desk, "/server/import", tokenOf(t, desk, "/server"), "boundary", export)
	expectGames("an import", 5)
}

func TestAFormOfRecordsThatIsSentAgainWritesThemOnceEvenAfterARestart(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	action := "/games/" + g.Game.ID + "/forms/length"
	desk := fixture.DeskClient(t, g.Server)
	form := tokenOf(t, desk, action) + "&minutes=600"
	sendTogether(t, desk, action, form)
	g.ExpectCount("length", 1)
	g.Server.Restart()
	desk.Post(action, form).Expect(303)
	g.ExpectCount("length", 1)
}

func TestADoubleClickOnReplacingTheOrganisersKeyLeavesThemSignedIn(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, fixture.WithReplaceableKey(t)...)
	desk := fixture.DeskClient(t, server)
	const action = "/server/key/replace"
	token := tokenOf(t, desk, action)
	cookie, _, _ := strings.Cut(sendTogether(t, desk, action, token).Header.Get("Set-Cookie"), ";")
	server.Public().WithHeader("Cookie", cookie).Get("/server").Expect(200)
	server.Public().Post(action, token).Expect(401)
	desk.Get("/server").Expect(401)
}

func TestARestoreThatIsSentAgainActsOnce(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := fixture.DeskClient(t, server)
	backup := desk.Get("/server/backup").Expect(200).Body
	token := tokenOf(t, desk, "/server")
	uploadTogether(t, desk, "/server/restore", token, "first-sending", backup)
	fixture.FirewallGame(server)
	uploadTogether(t, desk, "/server/restore", token, "a-later-sending", backup)
	expect.Equal(t, "games after a late repeat", len(fixture.Games(server)), 1)
}
