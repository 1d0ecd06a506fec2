package handlers_test

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func openTeams(desk *browser) {
	desk.GoTo("prepare")
	desk.Do("teams")
}

func exported(server *rig.Server, game rig.Game) string {
	return string(server.Organiser().Get(game.Path("export.json")).Expect(200).Body)
}

func TestTheOrganiserEditsTeamsAndSeesWhatADropDoesFirst(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"members": [][]string{{"Ada"}, {"Ben"}}}, "Foxes", "Olws")
	desk := openDesk(g)
	openTeams(desk)
	desk.Do("rename")
	desk.Fill("name", "Tuesday")
	desk.Tap("#save")
	desk.Tap(`[data-team="2"] [data-action=team]`)
	desk.Fill("name", "Foxes")
	desk.Fill("members", "Ben\n\nCyril")
	desk.Tap("#save")
	desk.ExpectText("#problem", "is there twice")
	desk.Fill("name", "Owls")
	desk.Tap("#save")
	desk.Do("add-team")
	desk.Fill("name", "Hares")
	desk.Tap("#save")
	desk.Do("move-member")
	desk.Choose("[name=member]", "Ada")
	desk.Choose("[name=to]", "Hares")
	desk.Tap("#save")
	desk.ExpectTexts(".team-list li > div", "Foxes", "Owls Ben, Cyril", "Hares Ada")

	g.Record(rig.Fields{"type": "start"})
	g.Deal(1, "red 1")
	desk.Tap(`[data-team="1"] [data-action=drop-team]`)
	desk.Fill("reason", "Went home")
	desk.Tap("#save")
	desk.ExpectEffect("Owls: 2 → 1", "Hares: 2 → 1", "Foxes: 1 → 3")
	desk.Tap("#confirm")
	desk.ExpectText(`[data-team="1"]`, "Went home")
	desk.ExpectNo("[data-action=add-team]")
	desk.Do("bring-back")
	desk.ExpectEffect("Foxes: 3 → 1", "Owls: 1 → 2", "Hares: 1 → 2")
	desk.Tap("#save")
	desk.Expect(`[data-team="1"] [data-action=drop-team]`)

	desk.GoTo("history")
	desk.ExpectTexts(".entries li:not([data-type=card], [data-type=start]) .what",
		"Undone: Team dropped: Foxes (Went home)", "Team dropped: Foxes (Went home)", "Hares, members: Ada", "Foxes: no members",
		"Team added: Hares", "Owls, members: Ben, Cyril", "Team 2 renamed to “Owls”", "Renamed to “Tuesday”")
}

func TestSettingsChangeUntilAPhoneOpensTheGameAndThenWithPlayAgain(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20, "colours": []string{"blue", "Ochre"}, "hideStandings": true}, "Foxes", "Owls")
	desk := openDesk(g)
	openTeams(desk)
	desk.Do("settings")
	desk.Fill("credits", "5")
	desk.Tap("#save")
	desk.Expect(".team-list")
	kept := []string{`"minutes":20`, `["blue","Ochre"]`, `"hideStandings":true`, `"credits":5`}
	expect.Contains(t, exported(g.Server, g.Game), kept...)

	g.Server.Client(g.Game.Vendor().Key).Post(g.Game.Path("live"), rig.Fields{"device": "phone", "game": g.Game.ID}).Expect(200)
	desk.Do("settings")
	desk.Do("again")
	desk.Fill("maxNumber", "7")
	desk.Save()
	next := g.Server.Organiser().Games()[0]
	expect.Contains(t, exported(g.Server, next), append(kept, `"maxNumber":7`)...)
	expect.Equal(t, "the vendor's key", next.Vendor().Key, g.Game.Vendor().Key)

	breach := g.Server.Organiser().CreateGame(rig.Fields{
		"kind": "breach", "teams": []string{"Ada", "Bot"}, "bots": []string{"person", "no-market"}, "pack": fixture.PlainPack("Own attack"),
	})
	desk.Open("/games/" + breach.ID + "/again")
	desk.Fill("rounds", "4")
	desk.Save()
	expect.Contains(t, exported(g.Server, g.Server.Organiser().Games()[0]), `"rounds":4`, `["person","no-market"]`, "Own attack")
}

func TestLeadersAreAssignedAndShownByName(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	camp := server.Organiser().CreateGame(rig.Fields{"kind": "camp", "teams": []string{"Foxes", "Owls"}, "leaders": []string{"Ada", "Ben"}})
	game := server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "camp": camp.ID})
	desk, path := openAsOrganiser(t, server, "/"), "/games/"+game.ID
	desk.Open(path + "/prepare")
	desk.Do("leaders")
	desk.Choose("[name=vendor]", "Ada")
	desk.Tap("#save")
	desk.ExpectText("#problem", "Ada cannot be in two places")
	desk.Choose("[name=base-1]", "0")
	desk.Save()
	expect.Equal(t, "the vendor's key", server.Organiser().Games()[0].Vendor().Key, camp.Stations[0].Key)

	server.Client(camp.Stations[0].Key).WithHeader("User-Agent", "Mozilla/5.0 (X11; Linux x86_64)").
		Post(game.Path("live"), rig.Fields{"device": "phone", "game": game.ID}).Expect(200)
	desk.Expect("[data-station=vendor] .device")
	desk.ExpectText("[data-station=vendor]", "Ada")
	expect.Lacks(t, desk.Text("[data-station=vendor]"), "Linux")
	desk.GoTo("play")
	desk.ExpectText("[data-station=base-2] summary", "Ben")

	client := fixture.DeskClient(t, server)
	expect.Contains(t, fixture.PageHTML(client, path+"/print/join"), "Ada", "Ben")
	for _, station := range []string{path + "/stations/vendor", fmt.Sprintf("/games/%s/stations/leader-1", camp.ID)} {
		expect.Contains(t, fixture.PageHTML(client, station+"/replace"), "changes everywhere")
	}
	expect.Lacks(t, fixture.PageHTML(client, path+"/stations/base-1/replace"), "changes everywhere")
}
