package screens

import "campref/e2e/rig"

func (tr tour) edit() {
	server := rig.Start(tr.t)
	organiser := server.Organiser()
	camp := organiser.CreateGame(rig.Fields{
		"kind": "camp", "teams": []string{"Foxes", "Owls", "Wolves"}, "leaders": []string{"Ada", "Ben", "Květoslava"},
		"members": [][]string{{"Věra", "Ota"}, {"Eva", "Maxmilián Novotný", "Jan"}, {}},
	})
	game := organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": camp.ID})
	desk, path := tr.openHome(server), server.URL+"/games/"+game.ID
	tr.visit(desk.Tab, path+"/prepare", "prepare-in-a-camp", "[data-action=leaders]")
	tr.visit(desk.Tab, path+"/leaders", "leaders", "select")
	tr.visit(desk.Tab, path+"/settings", "settings", "[name=minutes]")
	tr.visit(desk.Tab, path+"/forms/team/2", "team", "textarea")
	tr.visit(desk.Tab, path+"/forms/move-member", "move-member", "select")

	organiser.Store(game, rig.Fields{"id": "s", "type": "start"}, rig.Fields{"id": "c", "type": "card", "team": 1, "colour": "red", "number": 1})
	desk.Open(path + "/forms/drop-team/1")
	desk.Fill("reason", "Went home")
	desk.Tap("#save")
	tr.show(desk.Tab, "drop-team", "#effect")
	desk.Tap("#confirm")
	tr.show(desk.Tab, "teams", ".team-list")
	tr.visit(desk.Tab, path, "desk-with-a-dropped-team", "[data-dropped]")
	tr.visit(desk.Tab, server.URL+"/board/"+game.ID, "board-with-a-dropped-team", "[data-dropped]")
}
