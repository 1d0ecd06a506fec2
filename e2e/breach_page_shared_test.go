package e2e

import (
	"fmt"
	"strings"
	"testing"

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
	apiEqual(t, "hands shown unasked", strings.Join(leaks, ", "), "")
}

func TestASharedDeviceShowsAHandOnlyToWhoeverIsToMove(t *testing.T) {
	t.Parallel()
	names := []string{"Ada", "Bea"}
	c := newCardTable(t, names...)
	device, link := c.SharedDevice(rig.InitScript(watchHands))
	holder := 0
	for sight := c.Mover(); sight.ToMove != 0; sight = c.Mover() {
		if sight.Team != holder {
			holder = sight.Team
			device.WaitTexts(".cover h2", names[holder-1])
			device.WaitFor(`!document.querySelector("#hand, [data-move]")`)
			device.Tap("#uncover")
		}
		c.TapMove(device, sight, raid(sight))
	}
	device.WaitTexts(".fortunes :is(.name, .money)", "Ada", "$8,800", "Bea", "$4,800")
	noHandLeaked(t, device)

	var kept string
	device.Eval(`JSON.stringify([location.href, localStorage, sessionStorage])`, &kept)
	apiLacks(t, link+kept, rig.OrganiserKey)
	device.Open(c.server.URL + "/games/" + c.game.ID)
	device.WaitFor(`!document.querySelector(".desk")`)
}

func TestASharedDeviceStaysCoveredWhileABotMoves(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, "Ada", "Bea", "Cyril")
	first := c.PlayUntil(passive, func(s seatSight) bool { return s.Phase == "discard" && len(s.Hand) == 6 })
	bot := first.Team%3 + 1
	c.Record(rig.Fields{"type": "bot", "team": bot, "style": "standard"})
	device, _ := c.SharedDevice(rig.InitScript(watchHands))
	device.Tap("#uncover")
	device.WaitVisible("#hand")
	c.TapMove(device, first, passive(first))
	device.WaitVisible("#uncover")
	if c.Mover().Team == bot {
		t.Error("the cover asked for a player while the bot was to move")
	}
	noHandLeaked(t, device)
}

func TestOnePersonPlaysAgainstABotFromTheSetupFormWithNoCover(t *testing.T) {
	t.Parallel()
	desk := openOrganiserPage(t, rig.Start(t))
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
