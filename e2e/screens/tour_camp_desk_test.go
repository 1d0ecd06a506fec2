package screens

import (
	"fmt"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// campDesk follows a camp from its form to its end.
func (tr tour) campDesk() {
	g := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Camp Kingfisher 2027", "leaders": []string{"Ada", "Ben"}},
		"Foxes", "Ёжики", "Žluťoučtí koně z Horní Dolní", "Owls", "Wolves", "Bears")
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	tr.visit(desk.Tab, g.Server.URL+"/new/camp", "camp-setup", "[name=leaders]")
	tr.visit(desk.Tab, g.Server.URL+"/help/camp", "camp-help", "#leader")
	tr.visit(desk.Tab, path+"/prepare", "camp-prepare", ".preparation")
	tr.visit(desk.Tab, path+"/forms/activity", "camp-new-activity", "[name=way]")
	desk.Tap("[value=typed]")
	tr.show(desk.Tab, "camp-new-places", "[name=place-1]")
	tr.visit(desk.Tab, g.Server.URL+"/new/firewall?camp="+g.Game.ID, "camp-new-game", "[name=team]")

	for i, name := range []string{"Raft race", "Přetahovaná", "Tidy tents", "Перетягивание каната", "Knots", "Night watch"} {
		id := fmt.Sprint("a", i)
		g.Record(rig.Fields{"id": id, "type": "activity", "name": name, "typed": true},
			rig.Fields{"type": "placing", "activity": id, "ranks": []any{i%3 + 1, (i+1)%3 + 1, (i+2)%3 + 1, 4, 5, nil}})
	}
	g.Record(rig.Fields{"id": "trail", "type": "activity", "name": "Cipher trail", "scoring": "lowest", "unit": "seconds"})
	for team := 1; team <= 4; team++ {
		g.Record(rig.Fields{"id": fmt.Sprint("s", team), "type": "score", "activity": "trail", "leader": 1, "team": team, "value": 60*float64(team) + 5.5, "note": "one hint"})
	}
	organiser := g.Server.Organiser()
	played := organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": g.Game.ID, "name": "Forest siege"})
	records := []rig.Fields{{"id": "1", "type": "start"}, {"id": "2", "type": "card", "team": 4, "colour": "red", "number": 1}, {"id": "3", "type": "end"}, {"id": "4", "type": "final"}}
	organiser.Post(played.Path("records"), rig.Fields{"records": records}).Expect(200)
	organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": g.Game.ID, "name": "Night run"})

	tr.visit(desk.Tab, path, "camp-desk", "[data-camp-result]")
	tr.visit(desk.Tab, g.Server.URL, "camp-home", "[data-camp]")
	tr.visit(desk.Tab, g.Server.URL+"/games/"+played.ID+"/results", "camp-game-results", "[data-camp-result]")
	desk.Do("enter")
	tr.show(desk.Tab, "camp-enter", "#effect")
	tr.visit(desk.Tab, path+"/forms/scores/trail", "camp-scores", ".team-scores")
	tr.visit(desk.Tab, path+"/history", "camp-history", ".entries")
	tr.visit(desk.Tab, path+"/forms/record/s1", "camp-correction", "[name=value]")
	desk.Fill("value", "9:00")
	desk.Tap("#save")
	tr.show(desk.Tab, "camp-review", "#confirm")
	tr.visit(desk.Tab, path+"/forms/camp-leaders", "camp-leaders", "[name=leader]")
	tr.visit(desk.Tab, path+"/forms/end", "camp-end", "#save")

	g.Record(rig.Fields{"id": "rafts", "type": "activity", "name": "Rafts"}, rig.Fields{"type": "void", "record": "rafts"},
		rig.Fields{"type": "activity", "name": "Raft building"}, rig.Fields{"id": "flags", "type": "activity", "name": "Flags"},
		rig.Fields{"type": "score", "activity": "flags", "team": 7, "addedAs": "Otters", "value": 2})
	for team := 1; team <= 6; team++ {
		g.Record(rig.Fields{"type": "score", "activity": "rafts", "leader": 2, "team": team, "value": team})
	}
	tr.visit(desk.Tab, path, "camp-notices", "[data-notice=removed_activity]")
	tr.visit(desk.Tab, path+"/forms/move-scores/rafts", "camp-move-scores", "[name=to]")

	for team := 7; team <= 24; team++ {
		g.Record(rig.Fields{"type": "addTeam", "name": fmt.Sprint("Tent ", team)})
	}
	g.Record(rig.Fields{"type": "dropTeam", "team": 2}, rig.Fields{"type": "freeze"},
		rig.Fields{"id": "big", "type": "activity", "name": "Pine cones"}, rig.Fields{"type": "score", "activity": "big", "team": 9, "value": 1234.25})
	tr.visit(desk.Tab, path, "camp-desk-crowded", `[data-team="24"]`)
}
