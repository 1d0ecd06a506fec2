package e2e

import (
	"testing"

	"campref/e2e/rig"
)

func (d deskPage) SwitchTo(language string) {
	d.Tap(".languages [lang=" + language + "]")
	d.WaitFor(`document.documentElement.lang === "` + language + `" && document.readyState === "complete"`)
}

func TestSwitchingTheLanguageKeepsAPaperLogAndItsReviewAndSavesNothing(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	desk := p.Desk()
	desk.Open(p.server.URL + "/games/" + p.game.ID + "/forms/paper/base-1")
	desk.Fill("lines", "0:00 blue 3")
	desk.SwitchTo("cs")
	desk.WaitTexts("[name=lines]", "0:00 blue 3")
	desk.Tap("#save")
	desk.WaitVisible("#confirm")
	desk.SwitchTo("ru")
	desk.WaitVisible("#confirm")
	p.ExpectCount("card", 0)
	desk.Confirm()
	desk.WaitDesk()
	desk.WaitFor(`document.documentElement.lang === "ru"`)
	p.ExpectCount("card", 1)
}

func TestSwitchingTheLanguageKeepsAnUploadedListAndTheMeaningOfItsColours(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := openOrganiserPage(t, server, rig.Language("cs"))
	desk.Open(server.URL + "/new/firewall")
	desk.Upload("#roster-file", dataFile(t, []byte("Team,Name\nOwls,Ann\nFoxes,Bob\n")))
	desk.WaitTexts("#roster-teams strong", "Owls", "Foxes")
	desk.Fill("name", "Night")
	desk.SwitchTo("en")
	desk.WaitTexts("#roster-teams strong", "Owls", "Foxes")
	desk.WaitFor(`document.querySelector("[name=colour]").value === "yellow"`)
	apiEqual(t, "games", len(dataGames(server)), 0)
	desk.Tap("#create")
	desk.WaitDesk()
	export := server.Organiser().Get(dataGames(server)[0].Path("export.json"))
	apiContains(t, string(export.Body), `"Night"`, `"Ann"`, `"blue"`)
}

func TestSwitchingTheLanguageKeepsANameANetworkAndAChosenFile(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil)
	desk := p.Desk()
	for _, form := range []struct{ page, field, language string }{{"/again", "name", "cs"}, {"/print", "network", "ru"}} {
		desk.Open(p.server.URL + "/games/" + p.game.ID + form.page)
		desk.Fill(form.field, "Typed")
		desk.SwitchTo(form.language)
		desk.WaitTexts("[name="+form.field+"]", "Typed")
	}
	desk.Open(p.server.URL + "/server")
	desk.Upload("#import input", dataFile(t, p.server.Organiser().Get(p.game.Path("export.json")).Body))
	desk.SwitchTo("en")
	desk.TapText("#import button", "Import")
	desk.WaitDesk()
	apiEqual(t, "games", len(dataGames(p.server)), 2)
}
