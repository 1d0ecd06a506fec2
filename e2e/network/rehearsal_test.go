package network

import (
	"testing"

	"campref/e2e/fixture"
)

const tagsOfFirstBase = `[data-station="base-1"] .tag`

func TestOnlyAPhoneThatOpenedItsPageWithoutTheServerIsReadyForTheField(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	phone, desk := g.PhoneOnWiFi(g.Game.Base(1)), g.Desk()
	desk.GoTo("prepare")
	desk.WaitTexts(tagsOfFirstBase, "in contact", "joined, not rehearsed")

	phone.Menu("rehearse")
	phone.WaitText("#choices li", "aeroplane mode")
	phone.Close()
	phone.Scan()
	phone.WaitText("#sheet-title", "still in range")

	// Losing the server with the page open proves nothing.
	phone.LeaveRange()
	phone.ComeBack()
	desk.WaitTexts(tagsOfFirstBase, "in contact", "joined, not rehearsed")

	phone.LeaveRange()
	phone.Close()
	phone.Scan()
	phone.WaitTexts("#sheet-title", "This phone works out of range")
	phone.Pick("rehearsed")
	phone.ComeBack()
	desk.WaitTexts(tagsOfFirstBase, "in contact", "ready for the field")
	phone.Tap("#menu")
	phone.WaitVisible(`[data-option="offline"]`)
	phone.WaitGone(`[data-option="rehearse"]`)

	phone.Close()
	g.Server.Stop()
	g.Server.Restart()
	desk.Reload()
	desk.WaitText(tagsOfFirstBase, "ready for the field")
}
