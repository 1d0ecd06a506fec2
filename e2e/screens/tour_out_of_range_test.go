package screens

import (
	"time"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// outOfRange is a base that leaves before the start, at first without a plan.
func (tr tour) outOfRange() {
	g := fixture.NewGame(tr.t, rig.Fields{"minutes": 20})
	leader := g.PhoneOnWiFi(g.Game.Base(1), tr.language, pages.SettableClock(0))
	leader.LeaveRange()
	tr.show(leader.Tab, "no-plan", "#whistle")
	leader.Menu("offline")
	tr.show(leader.Tab, "offline-help", "#choices li")
	leader.Pick("noted")
	vendor := g.PhoneOnWiFi(g.Game.Vendor(), tr.language)
	vendor.LeaveRange()
	tr.show(vendor.Tab, "vendor-no-plan", "#whistle")

	g.Record(rig.Fields{"type": "schedule", "startAt": g.Server.Organiser().Now() + 10*60_000})
	leader.ComeBack()
	leader.LeaveRange()
	tr.show(leader.Tab, "countdown", "[data-stage=countdown]")
	leader.NewCard("blue", 5)
	leader.MoveClock(30 * time.Minute)
	tr.show(leader.Tab, "time-up", "#closing-step")
}
