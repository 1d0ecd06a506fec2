package network

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheDeskSaysWhichPhonesHaveThePlanAndTheBoardCountsDown(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Base(1)
	early := g.PhoneOnWiFi(g.Game.Base(2))
	desk, board := g.Desk(), g.Board()
	early.LeaveRange()

	desk.Do("plan")
	desk.Fill("minutes", "20")
	desk.Save()
	desk.WaitText(`[data-plan="missing"]`, "yet: Base: Owls, Vendor.")
	desk.Resize(rig.Phone)
	desk.WaitFor(`document.querySelector("[data-plan]").getBoundingClientRect().bottom <= document.querySelector("#standings").getBoundingClientRect().top`)
	board.WaitText(".countdown", "19:")
	early.ComeBack()
	g.Vendor()
	desk.WaitVisible(`[data-plan="everyone"]`)

	desk.Do("cancel-plan")
	board.WaitGone(".countdown")
	board.WaitStage("ready")
}

func TestTheScreenWithAStationsCodeShowsTheWiFisToo(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	desk := g.Desk()
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/stations/base-1")
	desk.Tap("#wifi summary")
	desk.Fill("network", "Camp;1")
	desk.Fill("password", "short")
	desk.Tap("#show-network")
	desk.WaitVisible("#problem")
	desk.Fill("password", "long enough")
	desk.Tap("#show-network")
	desk.WaitVisible(`[data-code="network"]`)

	desk.Tap("#next")
	desk.WaitText("h1", "Owls")
	for selector, want := range map[string]string{`[data-code="network"]`: `WIFI:T:WPA;S:Camp\;1;P:long enough;;`, "#qr": g.Game.Base(2).Link} {
		code, err := rig.ReadQR(desk.Picture(selector))
		expect.NoError(t, err)
		expect.Equal(t, selector, code, want)
	}
}
