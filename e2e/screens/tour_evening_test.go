package screens

import (
	"strings"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// evening follows an evening of twelve tables from its form to its ceremony.
func (tr tour) evening() {
	names := strings.Split("Ada,Ben,Žofie Novotná,Александра,Tom,Eliška,Миша,Maximilian Oberhauser-Smith", ",")
	g := fixture.NewGame(tr.t, rig.Fields{
		"kind": "evening", "name": "Rainy Tuesday", "pack": fixture.PlainPack("Worm"), "rounds": 3,
		"members": [][]string{names, names, names, names, names, names[1:]},
	}, "Foxes", "Ёжики", "Žluťoučtí koně z Horní Dolní", "Owls", "Wolves", "Bears")
	desk, board, path := tr.openHome(g.Server), tr.openBoard(g), g.Server.URL+"/games/"+g.Game.ID
	tr.visit(desk.Tab, g.Server.URL+"/new/evening", "evening-setup", "[name=teams]")
	tr.visit(desk.Tab, g.Server.URL+"/help/evening", "evening-help", "#rules")
	tr.visit(desk.Tab, path+"/forms/draw", "evening-draw", ".attendance")
	g.Record(rig.Fields{"id": "draw", "type": "draw", "at": fixture.StartStamp}) // its id and stamp seed it
	tr.visit(desk.Tab, path+"/prepare", "evening-prepare", ".evening-tables li")
	tr.show(board, "evening-seating", `[data-table="12"]`)
	tr.visit(desk.Tab, path+"/print/all", "evening-sheets", ".table-sheet")
	tr.visit(desk.Tab, path+"/forms/player/1-1", "evening-player", "#absent")
	g.Record(rig.Fields{"type": "addTeam", "name": "Hares", "members": []string{"Nora"}})
	tr.visit(desk.Tab, path+"/prepare", "evening-unseated", "#unseated")
	tr.visit(desk.Tab, path+"/forms/latecomer", "evening-latecomer", "[name=child]")
	tr.visit(desk.Tab, g.Server.URL+"/games/"+g.Tables()[0].Game, "evening-table", "[data-action=evening]")
	seat := g.TableGames()[3].Phone(1, tr.language)
	tr.show(seat, "evening-seat-waiting", "#status")

	result := func(table int) {
		seats := len(g.Tables()[table-1].Seats)
		g.Record(rig.Fields{"type": "result", "table": table, "ranks": []int{2, 1, 3, 4}[:seats], "money": []int{7000, 8000 + 50*table, 5000, 0}[:seats]})
	}
	g.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "absent", "table": 5, "seat": 2})
	for i, table := range g.TableGames()[:3] {
		table.PlayUntil(fixture.Spend, fixture.InPhase(1, 1+i%2, []string{"upgrade", "roll"}[i%2]))
	}
	result(4)
	result(7)
	tr.show(seat, "evening-seat-typed", `[data-state="ended"]`)
	seat.Close()
	tr.visit(desk.Tab, g.Server.URL+"/board/"+g.Tables()[3].Game, "evening-table-board-typed", ".guide")
	tr.show(board, "evening-board", `[data-table="7"].day`)
	tr.visit(desk.Tab, path, "evening-desk", `[data-progress="finished"]`)
	tr.visit(desk.Tab, path+"/forms/result/5", "evening-result", ".typed-result")

	for table := range 12 {
		result(table + 1)
	}
	desk.Open(path + "/forms/result/1")
	desk.Fill("money-2", "9900")
	desk.Tap("#save")
	tr.show(desk.Tab, "evening-review", "#best-players")
	desk.Open(path + "/forms/result/1")
	desk.Fill("money-3", "7000")
	desk.Tap("#save")
	tr.show(desk.Tab, "evening-doubts", "#doubts")
	g.Record(rig.Fields{"type": "showNames", "shown": true})
	tr.visit(desk.Tab, path+"/results", "evening-results", ".evening-players")
	tr.visit(desk.Tab, path+"/print/players", "evening-sheet-players", ".evening-players")
	g.Record(rig.Fields{"type": "ceremony", "step": 2})
	tr.show(board, "evening-best-players", ".podium")
	g.Record(rig.Fields{"type": "ceremony", "step": 0})
	tr.show(board, "evening-teams", ".ranking")

	g.Game = g.Server.Organiser().CreateGame(rig.Fields{"kind": "evening", "name": "Class 7B", "teams": []string{"Player"}, "members": [][]string{names[4:]}})
	g.Record(rig.Fields{"id": "draw", "type": "draw", "at": fixture.StartStamp}, rig.Fields{"type": "start"})
	result(1)
	tr.visit(desk.Tab, g.Server.URL+"/games/"+g.Game.ID+"/print/awards", "evening-sheet-awards", ".diploma")
}
