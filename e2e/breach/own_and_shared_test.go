package breach

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// handedRound is Bob's phone, which has shown his own seat, in Ann's turn.
type handedRound struct {
	fixture.BreachServer
	*rig.Tab
	phone *rig.Device
	bob   int
}

// noteHands keeps, for all of a browser's pages, whether a hand has come into view since the shared code was opened.
const noteHands = `new MutationObserver(() => {
	if (localStorage.handedRound && document.querySelector("#hand, #cards *")) localStorage.uncovered = "a hand";
}).observe(document, { childList: true, subtree: true });`

func openOwnSeat(t *testing.T, script string) handedRound {
	t.Helper()
	g := fixture.NewBreach(t, "Ann", "Bob")
	g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "roll"))
	h := handedRound{BreachServer: g, phone: rig.NewDevice(t, rig.Phone, rig.InitScript(noteHands+script)), bob: 2}
	h.Tab = h.phone.Open(g.Game.Seat(h.bob).Link)
	h.WaitVisible("#hand")
	return h
}

func (h handedRound) share(tab *rig.Tab) {
	tab.Eval(fmt.Sprintf("localStorage.handedRound = true; setTimeout(() => location.assign(%q))", h.SharedLink()), nil)
	tab.WaitVisible("#uncover")
}

func (h handedRound) goBack(to string) {
	h.Eval("window.left = true; setTimeout(() => history.back())", nil)
	h.WaitFor("!window.left && document.querySelector(`" + to + "`)")
}

func (h handedRound) expectCovered() {
	h.WaitTexts(".cover h2", "Ann")
	h.WaitFor("!localStorage.uncovered")
}

func TestNoWayBackOpensASeatThatADeviceHadBeforeItWasShared(t *testing.T) {
	t.Parallel()
	// A page that waits to be unloaded is not kept in the back-forward cache.
	for name, script := range map[string]string{"kept pages": "", "pages loaded again": `addEventListener("unload", () => {});`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := openOwnSeat(t, script+`addEventListener("pagehide", () => { window.left = false; });`)
			h.Open(h.Server.URL + "/")
			h.WaitVisible("#my-page")
			otherTab := h.phone.Open(h.Server.URL + "/")
			otherTab.WaitVisible("#my-page")
			h.share(h.Tab)

			h.goBack("#my-page")
			h.goBack(".seat-head[data-state]")
			h.expectCovered()
			h.Reload()
			h.expectCovered()
			h.Open(h.Server.URL + "/")
			h.Tap("#my-page")
			h.expectCovered()

			// This link was made while the phone was Bob's.
			h.Tab = otherTab
			h.Tap("#my-page")
			h.expectCovered()
		})
	}
}

func TestASharedCodeThatIsOpenedOverAnOwnSeatClosesThatSeatUntilItIsScannedAgain(t *testing.T) {
	t.Parallel()
	h := openOwnSeat(t, "")
	h.share(h.Tab)
	h.Eval("setTimeout(() => history.back())", nil)
	h.WaitFor("navigation.canGoForward")
	h.expectCovered()
	h.Reload()
	h.expectCovered()

	h.Open(h.Game.Seat(h.bob).Link)
	h.WaitVisible("#hand")
	h.Open(h.Server.URL + "/")
	h.Tap("#my-page")
	h.WaitVisible("#hand")

	own := h.Tab
	h.Tab = h.phone.Open(h.SharedLink())
	h.WaitVisible("#uncover")
	own.WaitVisible("#uncover")
}

func TestBackDoesNotFinishAScanThatWasLeftUnansweredBeforeTheDeviceWasShared(t *testing.T) {
	t.Parallel()
	h := openOwnSeat(t, `if (location.pathname === "/join" && localStorage.outOfRange) window.fetch = () => Promise.reject();`)
	h.Eval(`localStorage.outOfRange = true`, nil)
	h.Open(h.Game.Seat(1).Link)
	h.WaitVisible(`body[data-state="unreachable"]`)
	h.share(h.Tab)
	h.Eval(`delete localStorage.outOfRange; setTimeout(() => history.back())`, nil)
	h.Tap("#my-page")
	h.expectCovered()
}
