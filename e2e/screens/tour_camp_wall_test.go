package screens

import (
	"fmt"

	"campref/e2e/rig"
)

// campWall shows the demo's camp on the projector and on paper, with the fewest and the most teams too.
func (tr tour) campWall() {
	for _, teams := range []int{2, 24, 6} {
		server := rig.Start(tr.t, rig.Command("demo"), rig.Flags("--game", "camp", "--teams", fmt.Sprint(teams), "--seed", "3"))
		organiser := server.Organiser()
		camp := organiser.Games()[1]
		desk, path := tr.openHome(server), server.URL+"/games/"+camp.ID
		if teams == 24 {
			organiser.Store(camp,
				rig.Fields{"id": "drop", "type": "dropTeam", "team": 3},
				rig.Fields{"id": "rename", "type": "rename", "team": 2, "name": "The Most Honourable Order of Night Owls"},
				rig.Fields{"id": "bonus", "type": "activity", "name": "Bonus"},
				rig.Fields{"id": "given", "type": "score", "activity": "bonus", "team": 2, "value": 20.5})
		}
		tr.visit(desk.Tab, server.URL+"/board", fmt.Sprint("camp-board-", teams), ".latest")
		tr.visit(desk.Tab, path+"/print/poster", fmt.Sprint("camp-poster-", teams), ".camp-poster")
		tr.visit(desk.Tab, path+"/print/summary?names=true", fmt.Sprint("camp-summary-", teams), ".rank-charts")
		if teams != 6 {
			continue
		}
		tr.visit(desk.Tab, path+"/results", "camp-results", "#summary")
		tr.visit(desk.Tab, path+"/print", "camp-kit", ".kit")
		tr.visit(desk.Tab, path+"/print/join", "camp-join-sheets", ".invitation")
		organiser.Store(camp, rig.Fields{"id": "freeze", "type": "freeze"}, rig.Fields{"id": "end", "type": "end"})
		tr.visit(desk.Tab, server.URL+"/board", "camp-board-frozen", ".frozen")
		tr.visit(desk.Tab, path+"/print/diplomas", "camp-diplomas", ".tents")
		organiser.Store(camp, rig.Fields{"id": "fourth", "type": "ceremony", "step": 4})
		tr.visit(desk.Tab, path+"/stage/ceremony", "camp-ceremony", ".called")
		organiser.Store(camp, rig.Fields{"id": "first", "type": "ceremony", "step": 7})
		tr.show(desk.Tab, "camp-podium", ".podium")
	}
}
