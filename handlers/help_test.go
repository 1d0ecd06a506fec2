package handlers_test

import (
	"net/http"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestBreachsHelpTellsRulesRulingsAndHouseRulesApart(t *testing.T) {
	t.Parallel()
	visitor := openBrowser(t, rig.Start(t).Public(), "/help/breach")
	visitor.ExpectTexts("h2", "Rules", "Rulings", "House rules", "Organiser", "Seat")
	visitor.ExpectText("#rules", "$200 / $400 / $600 / $800")
	visitor.ExpectText("#house-rules", "campref's own")
}

func TestTheKitNeedsTheOrganisersKeyAndTheHelpNeedsNone(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	for _, client := range []*rig.Client{g.Server.Public(), g.Server.Client(g.Game.Base(1).Key)} {
		for _, sheet := range []string{"", "/join", "/deck", "/all"} {
			client.Get("/games/" + g.Game.ID + "/print" + sheet).Expect(http.StatusUnauthorized)
		}
		client.Post("/games/"+g.Game.ID+"/print/join", "network=Camp").Expect(http.StatusUnauthorized)
	}
	visitor := openBrowser(t, g.Server.Public().WithHeader("Accept-Language", "cs"), "/")
	visitor.Tap("#help")
	visitor.ExpectText("#rules", "3 kredity a 3 zkratovátka")
	visitor.ExpectTexts("h2", "Pravidla", "Výklad pravidel", "Příručka pro vedoucí")
	visitor.TapText("#roles a", "Báze")
	visitor.ExpectTexts("#"+visitor.at.Fragment, "Na bázi")
}

func TestEveryHelpGivesTheAddressThatLeadsBackToAStation(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, language := range []string{"en", "cs", "ru"} {
		for _, kind := range []string{"camp", "firewall", "breach", "guide", "troubleshooting"} {
			openBrowser(t, server.Public().WithHeader("Accept-Language", language), "/help/"+kind).ExpectText(".help", server.URL+"/join")
		}
	}
}
