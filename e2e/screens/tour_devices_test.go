package screens

import (
	"campref/e2e/fixture"
	"campref/e2e/pages"
)

// devices is a base's phone that rehearses, is restored as a dead copy, and finds the server at a new address.
func (tr tour) devices() {
	g := fixture.StartedGame(tr.t, "Foxes", "Owls")
	g.Base(2)
	leader := g.PhoneOnWiFi(g.Game.Base(1), tr.language)
	leader.Menu("rehearse")
	tr.show(leader.Tab, "rehearsal", "#choices li")
	leader.LeaveRange()
	leader.Close()
	leader.Scan()
	tr.show(leader.Tab, "rehearsed", `[data-option="rehearsed"]`)
	leader.Pick("rehearsed")
	leader.Eval(`document.querySelector("#dead-copy button").disabled = true`, nil)
	tr.show(leader.Tab, "dead-copy", "#dead-copy")
	leader.Close()

	g.Server.Stop()
	g.MoveServer()
	desk := tr.openHome(g.Server)
	tr.visit(desk.Tab, g.Server.URL+"/games/"+g.Game.ID, "desk-rescan", `[data-alert="rescan"]`)
	spare := pages.OpenStation(tr.t, g.Game.Base(1).Link, tr.language)
	tr.show(spare.Tab, "new-address", "#banner-elsewhere")
	spare.Tap("#banner-elsewhere")
	spare.WaitFor(`location.protocol === "chrome-error:"`)
	spare.Eval("history.back()", nil)
	spare.Tap("#banner-elsewhere")
	tr.show(spare.Tab, "new-address-failed", `[data-option="other-phone"]`)
}
