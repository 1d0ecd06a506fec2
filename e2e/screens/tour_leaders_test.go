package screens

import (
	"net/http"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// leaders is a leader who has stations in three games. Out of range, one is deleted and another changes hands.
func (tr tour) leaders() {
	camp := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Camp Kingfisher 2027", "leaders": []string{"Ada", "Boris"}})
	game, deleted := camp.FirewallInCamp("Forest siege", 2, 1), camp.FirewallInCamp("Night run", 2)
	camp.FirewallInCamp("The last battle by the lake", 0, 0, 0, 0, 2)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[1], tr.language)
	phone.WaitStoredAhead(game.Game)
	tr.show(phone.Tab, "points-with-station", "#banner-station")
	phone.LeaveRange()
	phone.GoToGame(deleted.Game)
	phone.NewCard("green", 1)
	phone.GoToGame(game.Game)
	phone.NewCard("red", 3)
	phone.NextCard("blue", 5)
	phone.Guess(1, "Wolves", 4)
	phone.Tap("#menu")
	tr.show(phone.Tab, "other-stations", "[data-option=other-page]")
	phone.Tap("#sheet-back")

	game.AssignLeaders(1, 2)
	game.Record(rig.Fields{"type": "start"})
	fixture.DeskClient(tr.t, camp.Server).Post("/games/"+deleted.Game.ID+"/delete", "").Expect(http.StatusSeeOther)
	phone.ComeBack()
	tr.show(phone.Tab, "refused", "#banner-refused")
	phone.Tap("#banner-refused")
	tr.show(phone.Tab, "former-station-history", ".entry")
	phone.Tap(".entry:nth-child(2)")
	tr.show(phone.Tab, "former-station-entry", "[data-option=noted]")
	tr.visit(tr.openHome(camp.Server).Tab, camp.Server.URL+"/games/"+game.Game.ID, "former-station-notice", "[data-action=move-station]")
}
