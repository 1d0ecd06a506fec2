package screens

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// campDesk follows a camp from its form to its end.
func (tr tour) campDesk() {
	g := fixture.NewGame(tr.t, rig.Fields{
		"kind": "camp", "name": "Camp Kingfisher 2027", "leaders": []string{"Ada", "Ben"},
		"members": [][]string{{"Zdenka", "Tom"}, {"Ярослав"}, {}, {}, {}, {}},
	},
		"Foxes", "Ёжики", "Žluťoučtí koně z Horní Dolní", "Owls", "Wolves", "Bears")
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	tr.visit(desk.Tab, g.Server.URL+"/new/camp", "camp-setup", "[name=leaders]")
	tr.visit(desk.Tab, g.Server.URL+"/help/camp", "camp-help", "#roles")
	tr.visit(desk.Tab, path+"/prepare", "camp-prepare", ".preparation")
	tr.visit(desk.Tab, path+"/forms/activity", "camp-new-activity", "[name=kind]")
	desk.Fill("name", "Tents")
	desk.Tap("[value=single]")
	desk.Fill("prizes", "10,5")
	desk.Tap("#save")
	tr.show(desk.Tab, "camp-new-activity-query", ".query")
	tr.visit(desk.Tab, path, "camp-desk-empty", "#no-activities")
	tr.visit(desk.Tab, g.Server.URL+"/new/firewall?camp="+g.Game.ID, "camp-new-game", "[name=team]")

	for i, name := range []string{"Raft race", "Přetahovaná", "Tidy tents", "Перетягивание каната", "Knots", "Night watch"} {
		id := fmt.Sprint("a", i)
		g.Record(rig.Fields{"id": id, "type": "activity", "name": name, "typed": true},
			rig.Fields{"type": "placing", "activity": id, "ranks": []any{i%3 + 1, (i+1)%3 + 1, (i+2)%3 + 1, 4, 5, nil}, "day": fixture.DaysAgo(i/2 + 1)})
	}
	g.Record(rig.Fields{"id": "trail", "type": "activity", "name": "Cipher trail", "scoring": "lowest", "unit": "seconds", "results": "single"},
		rig.Fields{"id": "tents", "type": "activity", "name": "Tent inspection", "scoring": "highest", "results": "single", "daily": true},
		rig.Fields{"id": "bonus", "type": "activity", "name": "Bonus"}, rig.Fields{"type": "score", "activity": "bonus", "team": 5, "value": 2},
		rig.Fields{"type": "score", "activity": "trail", "team": 1, "value": 30, "adjustment": true},
		rig.Fields{"type": "score", "activity": "trail", "team": 5, "unfinished": true})
	for team := 1; team <= 4; team++ {
		g.Record(rig.Fields{"id": fmt.Sprint("s", team), "type": "score", "activity": "trail", "leader": 1, "team": team, "value": 60*float64(team) + 5.5, "note": "one hint"})
	}
	organiser := g.Server.Organiser()
	played := organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": g.Game.ID, "name": "Forest siege"})
	records := []rig.Fields{{"id": "1", "type": "start"}, {"id": "2", "type": "card", "team": 4, "colour": "red", "number": 1}, {"id": "3", "type": "end"}, {"id": "4", "type": "final"}}
	organiser.Post(played.Path("records"), rig.Fields{"records": records}).Expect(200)
	organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": g.Game.ID, "name": "Night run"})

	tr.visit(desk.Tab, path, "camp-desk", "[data-camp-result]")
	desk.Tap("#game-menu summary")
	tr.show(desk.Tab, "camp-game-menu", "#game-menu .menu-items")
	desk.Press(kb.Escape)
	desk.Type(pages.Cell("Bears", "Cipher trail"), "2.30")
	desk.Type(pages.Cell("Owls", "Tent inspection"), "8")
	tr.show(desk.Tab, "camp-desk-query", "#queries li")
	tr.visit(desk.Tab, path+"?day=all", "camp-whole", ".whole-camp")
	tr.visit(desk.Tab, g.Server.URL, "camp-home", "[data-camp]")
	tr.visit(desk.Tab, g.Server.URL+"/games/"+played.ID+"/results", "camp-game-results", "[data-camp-result]")
	desk.Do("enter")
	tr.show(desk.Tab, "camp-enter", "#effect")
	tr.visit(desk.Tab, path+"/forms/round/trail", "camp-round", ".round-line")
	g.Record(rig.Fields{"id": "bows", "type": "activity", "name": "Archery", "scoring": "highest", "results": "best", "perChild": true},
		rig.Fields{"type": "score", "activity": "bows", "team": 1, "child": 1, "value": 7}, rig.Fields{"type": "score", "activity": "bows", "team": 1, "child": 1, "value": 9},
		rig.Fields{"type": "score", "activity": "bows", "team": 2, "child": 3, "value": 8})
	tr.visit(desk.Tab, path+"/forms/round/bows", "camp-round-children", ".team-of-children")
	tr.visit(desk.Tab, path+"/history", "camp-history", ".entries")
	tr.visit(desk.Tab, path+"/forms/record/s1", "camp-correction", "[name=value]")
	desk.Fill("value", "9:00")
	desk.Tap("#save")
	tr.show(desk.Tab, "camp-review", "#confirm")
	tr.visit(desk.Tab, path+"/forms/camp-leaders", "camp-leaders", "[name=leader]")
	tr.visit(desk.Tab, path+"/forms/end", "camp-end", "#save")

	for i, leader := range g.Game.Stations {
		id := fmt.Sprint("tug", i)
		g.RecordAs(leader.Key, rig.Fields{"id": id, "type": "activity", "name": "Tug of war", "typed": true},
			rig.Fields{"type": "placing", "activity": id, "ranks": []int{1 + i, 2 - i, 3, 4, 5, 6}},
			rig.Fields{"type": "score", "activity": "trail", "team": 2, "value": 130 + i})
	}
	tr.visit(desk.Tab, path, "camp-contests", "[data-twin]")
	for i := range 6 {
		g.Record(rig.Fields{"type": "fix", "record": fmt.Sprint("a", i), "prizes": []int{50, 45, 40, 35, 30, 25}})
	}
	g.RecordAs(g.Game.Stations[0].Key, rig.Fields{"id": "hasty", "type": "placing", "activity": "trail", "ranks": []int{2, 1}})
	tr.visit(desk.Tab, path, "camp-contest-notices", "[data-notice=overridden_results]")
	g.Record(rig.Fields{"type": "void", "record": "hasty"})

	g.Record(rig.Fields{"id": "rafts", "type": "activity", "name": "Rafts"}, rig.Fields{"type": "void", "record": "rafts"},
		rig.Fields{"type": "activity", "name": "Raft building"}, rig.Fields{"id": "flags", "type": "activity", "name": "Flags"},
		rig.Fields{"type": "score", "activity": "flags", "team": 7, "addedAs": "Otters", "value": 2})
	for team := 1; team <= 6; team++ {
		g.Record(rig.Fields{"type": "score", "activity": "rafts", "leader": 2, "team": team, "value": team})
	}
	tr.visit(desk.Tab, path, "camp-notices", "[data-notice=removed_activity]")
	tr.visit(desk.Tab, path+"/forms/move-scores/rafts", "camp-move-scores", "[name=to]")

	g.Record(rig.Fields{"type": "void", "record": "trail"}, rig.Fields{"type": "void", "record": "flags"}, rig.Fields{"type": "void", "record": "tug1"})
	for team := 7; team <= 100; team++ {
		g.Record(rig.Fields{"type": "addTeam", "name": fmt.Sprint("Tent ", team)})
	}
	g.Record(rig.Fields{"type": "dropTeam", "team": 2}, rig.Fields{"type": "freeze"},
		rig.Fields{"id": "big", "type": "activity", "name": "Pine cones"}, rig.Fields{"type": "score", "activity": "big", "team": 9, "value": 1234.25})
	tr.visit(desk.Tab, path, "camp-desk-crowded", `[data-team="100"]`)
}
