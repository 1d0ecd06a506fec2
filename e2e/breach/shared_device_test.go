package breach

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// watchHands notes every hand that enters the page unless its owner asked for it and is to move.
const watchHands = `window.leaks = [];
	let asked;
	addEventListener("click", ({ target }) => {
		if (target.id === "uncover") asked = document.querySelector(".cover h2").textContent;
	}, true);
	new MutationObserver(() => {
		const owner = document.querySelector("#hand") && document.querySelector("h1").firstChild.data.trim();
		if (owner && (owner !== asked || !document.querySelector(".mine"))) leaks.push(owner);
	}).observe(document, { childList: true, subtree: true });`

func noHandLeaked(t *testing.T, device *rig.Tab) {
	t.Helper()
	var leaks []string
	device.Eval("leaks", &leaks)
	expect.Equal(t, "hands shown unasked", strings.Join(leaks, ", "), "")
}

func TestASharedDeviceShowsAHandOnlyToWhoeverIsToMove(t *testing.T) {
	t.Parallel()
	names := []string{"Ada", "Bea"}
	g := fixture.NewBreach(t, names...)
	device, link := g.SharedDevice(rig.InitScript(watchHands))
	holder := 0
	for view := g.Mover(); view.ToMove != 0; view = g.Mover() {
		if view.Team != holder {
			holder = view.Team
			device.WaitTexts(".cover h2", names[holder-1])
			device.WaitFor(`!document.querySelector("#hand, [data-move]")`)
			device.Tap("#uncover")
		}
		g.TapMove(device, view, fixture.Raid(view))
	}
	device.WaitTexts(".fortunes :is(.name, .money)", "Ada", "$8,800", "Bea", "$4,800")
	noHandLeaked(t, device)

	var kept string
	device.Eval(`JSON.stringify([location.href, localStorage, sessionStorage])`, &kept)
	expect.Lacks(t, link+kept, rig.OrganiserKey)
	device.Open(g.Server.URL + "/games/" + g.Game.ID)
	device.WaitFor(`!document.querySelector(".desk")`)
}

func TestASharedDeviceStaysCoveredWhileABotMoves(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea", "Cyril")
	first := g.PlayUntil(fixture.Passive, func(s fixture.SeatView) bool { return s.Phase == "discard" && len(s.Hand) == 6 })
	bot := first.Team%3 + 1
	g.Record(rig.Fields{"type": "bot", "team": bot, "style": "standard"})
	device, _ := g.SharedDevice(rig.InitScript(watchHands))
	device.Tap("#uncover")
	device.WaitVisible("#hand")
	g.TapMove(device, first, fixture.Passive(first))
	device.WaitVisible("#uncover")
	if g.Mover().Team == bot {
		t.Error("the cover asked for a player while the bot was to move")
	}
	noHandLeaked(t, device)
}

func TestOnePersonPlaysAgainstABotFromTheSetupFormWithNoCover(t *testing.T) {
	t.Parallel()
	desk := pages.OpenHome(t, rig.Start(t))
	desk.Tap(`a[href="/new/breach"]`)
	desk.WaitText("#setup", "one name is enough")
	desk.Fill("teams", "Ada")
	desk.Fill("bots", "1")
	desk.TapText("summary", "ettings")
	desk.Fill("rounds", "2")
	desk.Save()
	desk.Do("shared")
	desk.Tap("#play-here")
	for step := 0; ; step++ {
		desk.WaitVisible(fmt.Sprintf(`[data-step="%d"] ~ .mine, .fortunes`, step))
		if len(desk.Texts(".fortunes")) > 0 {
			break
		}
		if len(desk.Texts(".moves")) > 0 {
			desk.Tap(".moves button:last-child")
		} else {
			desk.Tap("[data-type=discard]")
		}
	}
	desk.WaitText(".fortunes", "Bot Ada")
	desk.WaitTexts(".open-field .tag:not(.good, .bad)", "bot")
}
