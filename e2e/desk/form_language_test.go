package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func switchLanguage(d pages.Desk, language string) {
	d.ChooseLanguage(language)
	d.WaitFor(`document.documentElement.lang === "` + language + `" && document.readyState === "complete"`)
}

func TestSwitchingTheLanguageKeepsAPaperLogAndItsReviewAndSavesNothing(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	desk := g.Desk()
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/forms/paper/base-1")
	desk.Fill("lines", "0:00 blue 3")
	switchLanguage(desk, "cs")
	desk.WaitTexts("[name=lines]", "0:00 blue 3")
	desk.Tap("#save")
	desk.WaitVisible("#confirm")
	switchLanguage(desk, "ru")
	desk.WaitVisible("#confirm")
	g.ExpectCount("card", 0)
	desk.Confirm()
	desk.WaitDesk()
	desk.WaitFor(`document.documentElement.lang === "ru"`)
	g.ExpectCount("card", 1)
}

func TestSwitchingTheLanguageKeepsAnUploadedListAndTheMeaningOfItsColours(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := pages.OpenDesk(t, server, "/new/firewall", rig.Language("cs"))
	desk.Upload("#roster-file", fixture.WriteFile(t, []byte("Team,Name\nOwls,Ann\nFoxes,Bob\n")))
	desk.WaitTexts("#roster-teams strong", "Owls", "Foxes")
	desk.Fill("name", "Night")
	switchLanguage(desk, "en")
	desk.WaitTexts("#roster-teams strong", "Owls", "Foxes")
	desk.WaitFor(`document.querySelector("[name=colour]").value === "yellow"`)
	expect.Equal(t, "games", len(fixture.Games(server)), 0)
	desk.Tap("#create")
	desk.WaitDesk()
	export := server.Organiser().Get(fixture.Games(server)[0].Path("export.json"))
	expect.Contains(t, string(export.Body), `"Night"`, `"Ann"`, `"blue"`)
}

func TestSwitchingTheLanguageKeepsANameANetworkAndAChosenFile(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	desk := g.Desk()
	for _, form := range []struct{ page, field, language string }{{"/again", "name", "cs"}, {"/print", "network", "ru"}} {
		desk.Open(g.Server.URL + "/games/" + g.Game.ID + form.page)
		desk.Fill(form.field, "Typed")
		switchLanguage(desk, form.language)
		desk.WaitTexts("[name="+form.field+"]", "Typed")
	}
	desk.Open(g.Server.URL + "/server")
	desk.Upload("#import input", fixture.WriteFile(t, g.Server.Organiser().Get(g.Game.Path("export.json")).Body))
	switchLanguage(desk, "en")
	desk.TapText("#import button", "Import")
	desk.WaitDesk()
	expect.Equal(t, "games", len(fixture.Games(g.Server)), 2)
}
