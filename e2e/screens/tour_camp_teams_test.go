package screens

import (
	"fmt"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// campTeams shows the pages that set up and change the largest camp, and that put a game in its table.
func (tr tour) campTeams() {
	var teams []string
	var members [][]string
	list := "Team,Name\n"
	for number := 1; number <= 100; number++ {
		team, child := fmt.Sprint("Patrol ", number), fmt.Sprint("Květoslava ", number)
		teams, members, list = append(teams, team), append(members, []string{child}), list+team+","+child+"\n"
	}
	g := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Summer", "members": members}, teams...)
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	desk.Open(g.Server.URL + "/new/firewall")
	desk.Upload("#roster-file", fixture.WriteFile(tr.t, []byte(list)))
	tr.show(desk.Tab, "too-many-teams", "#problem")
	desk.Tap("#roster-teams [data-in]")
	tr.show(desk.Tab, "mend-among-many", "#mend")
	tr.visit(desk.Tab, path+"/prepare", "prepare", ".stations")
	tr.visit(desk.Tab, path+"/teams", "teams", ".team-list")
	tr.visit(desk.Tab, g.Server.URL+"/new/firewall?camp="+g.Game.ID, "who-plays", "[name=team]")

	g.Record(rig.Fields{"id": "quiz", "type": "activity", "name": "Quiz", "typed": true, "prizes": []int{50, 45, 40}})
	desk.Open(path + "/forms/team/1")
	desk.Fill("members", "Květa 1\nKvětoslava 2")
	desk.Tap("#save")
	tr.show(desk.Tab, "who-is-who", "[data-who]")

	played := *g
	played.CreateGame(rig.Fields{"camp": g.Game.ID}, teams[:2]...)
	played.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "card", "team": 2, "colour": "red", "number": 1}, rig.Fields{"type": "end"})
	played.Record(rig.Fields{"type": "final"})
	tr.visit(desk.Tab, g.Server.URL+"/games/"+played.Game.ID+"/again", "again", "#again-teams")
	tr.visit(desk.Tab, path+"/forms/enter/"+played.Game.ID, "enter", "#save")
	g.Record(rig.Fields{"type": "placing", "activity": "quiz", "ranks": append([]any{1, 1}, make([]any, 98)...), "game": played.Game.ID})
	tr.visit(desk.Tab, g.Server.URL+"/games/"+played.Game.ID, "places-differ", "[data-action=keep-places]")
	desk.Open(path + "/forms/drop-team/2")
	desk.Tap("#save")
	tr.show(desk.Tab, "effect-on-many", "#effect")
	tr.visit(desk.Tab, g.Server.URL+"/help/camp", "help", "#activities")
}
