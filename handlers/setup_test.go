package handlers_test

import (
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestARefusedSetupKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	desk := openAsOrganiser(t, rig.Start(t), "/")
	desk.Tap(`[href="/new/firewall"]`)
	desk.Fill("teams", "Foxes\nFoxes")
	desk.Fill("name", "Night run")
	desk.Tap("summary")
	desk.Fill("maxNumber", "7")
	desk.Tap("#create")
	desk.ExpectText("#problem", "Foxes")
	desk.ExpectTexts(`[name="teams"], [name="name"], [name="maxNumber"]`, "Foxes Foxes", "Night run", "7")
}

func TestPlayAgainAsksIfTheGameHasGoneOnSinceItsPageWasOpened(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/again")
	desk.Expect("#create.primary")
	for _, step := range [][2]string{{"start", "running"}, {"pause", "paused"}, {"end", "ended"}} {
		g.Record(rig.Fields{"type": step[0]})
		desk.Tap("#create")
		desk.ExpectText(`[data-warning="`+step[1]+`"]`, "Night run")
		expect.Lacks(t, string(g.Server.Public().Get(g.Game.Path("view")).Body), `"next"`)
	}
	desk.Save()
	expect.Contains(t, string(g.Server.Public().Get(g.Game.Path("view")).Body), `"next"`)
}

func TestGameStoredWithUnseenCharactersInItsNamesImportsAndPlaysAgain(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	const names = `"kind":"firewall","name":"\u3164","teams":["Owls","Owls\u200b","\u3164"],"members":[["\u3164"],[],[]]`
	expect.Refused(t, server.Organiser().Post("/api/games", "{"+names+"}"), 400, "invalid", "used twice")

	var game rig.Game
	server.Organiser().Post("/api/games/import", `{"format":"campref-game","version":1,"exportedAt":9,"records":[],
		"setup":{`+names+`,"settings":{"colours":["red","red\u200e"]}}}`).Expect(http.StatusCreated).Decode(&game)
	fixture.CookieClient(t, server, rig.OrganiserKey).Post("/games/"+game.ID+"/again", "name=%E3%85%A4").Expect(http.StatusSeeOther)
	var list struct{ Games []rig.Game }
	server.Organiser().Get("/api/games").Decode(&list)
	expect.Equal(t, "games", len(list.Games), 2)
	for _, stored := range list.Games {
		file := string(server.Organiser().Get(stored.Path("export.json")).Body)
		server.Organiser().Post("/api/games/import", file).Expect(http.StatusCreated).Decode(&game)
		expect.Equal(t, "names", []string{game.Name, game.Teams[1].Name, game.Teams[2].Name}, []string{"\u3164", "Owls\u200b", "\u3164"})
	}
}

func TestTheNumberOfPlayersCountsTheBots(t *testing.T) {
	t.Parallel()
	desk := fixture.DeskClient(t, rig.Start(t))
	for want, form := range map[string]url.Values{
		"people: 4, bots: 1": {"teams": {"Ada\nBea\nCyril\nDora"}, "bots": {"1"}},
		"people: 1, bots: 0": {"teams": {"Ada"}},
	} {
		page := desk.Post("/new/breach", form.Encode()).Expect(400)
		expect.Contains(t, string(page.Body), "Breach is for 2 to 4 players, and bots count. You have "+want)
	}
}

func TestTheCauseOfAFaultyPackIsToldInThePagesLanguage(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	pack := fixture.PlainPack("Worm")
	pack["defence"].([]rig.Fields)[0]["value"] = 10
	file, _ := json.Marshal(pack)
	form := url.Values{"teams": {"Ada\nBea"}, "pack": {string(file)}}
	browser := fixture.CookieClient(t, server, rig.OrganiserKey).WithHeader("Origin", "http://"+server.Addr)
	page := browser.WithHeader("Accept-Language", "cs").Post("/new/breach", form.Encode()).Expect(400)
	expect.Contains(t, html.UnescapeString(string(page.Body)), `v části „defence #1“. Hodnota "value" musí být od 1 do 9.<`)
}
