package screens

import (
	"net/http"
	"time"

	"campref/e2e/rig"
)

// heldStep shows the question that comes before a camp's end when a phone has gained 20 days.
func (tr tour) heldStep() {
	server := rig.Start(tr.t)
	camp := server.Organiser().CreateGame(rig.Fields{"kind": "camp", "teams": []string{"Foxes", "Owls"}, "leaders": []string{"Anna"}})
	server.Restart()
	ahead := server.Organiser().Now() + (20 * 24 * time.Hour).Milliseconds()
	server.Client(camp.Stations[0].Key).Post("/api/join", rig.Fields{"epoch": "yesterday", "now": ahead}).Expect(http.StatusOK)

	desk := tr.openHome(server)
	desk.Open(server.URL + "/games/" + camp.ID)
	desk.Do("end")
	desk.Tap("[name=tie]")
	desk.Tap("#save")
	tr.show(desk.Tab, "before-end", ".awaits-answer")
}
