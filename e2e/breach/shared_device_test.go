package breach

import (
	"fmt"
	"regexp"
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
		const owner = document.querySelector("#hand, .tile, #cards *") && document.querySelector("h1").textContent;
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
			device.WaitFor(`!document.querySelector("#hand, #cards *, [data-move]")`)
			fixture.TapSeat(device, "#uncover")
		}
		g.TapMove(device, view, fixture.Raid(view))
	}
	device.WaitTexts(".places :is(.name, .money)", "Ada", "$8,800", "Bea", "$4,800")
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
	fixture.TapSeat(device, "#uncover")
	g.TapMove(device, first, fixture.Passive(first))
	device.WaitVisible("#uncover")
	if g.Mover().Team == bot {
		t.Error("the cover asked for a player while the bot was to move")
	}
	noHandLeaked(t, device)
}

func TestASharedDeviceIsCoveredInAPauseButNotWhileABotDefends(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea", "Cyril")
	view := g.PlayUntil(fixture.Raid, func(s fixture.SeatView) bool { return len(s.Draft.AttackCards) == 2 })
	g.Record(rig.Fields{"type": "bot", "team": 2, "style": "standard"})
	device, _ := g.SharedDevice()
	fixture.TapSeat(device, "#uncover")
	g.WaitAsked(device, view)

	g.Record(rig.Fields{"type": "pause"})
	device.WaitTexts("#status", "Paused")
	device.WaitFor(`!document.querySelector("#hand, #cards *, .battle, #uncover")`)
	g.Record(rig.Fields{"type": "resume"})
	fixture.TapSeat(device, "#uncover")

	g.TapMove(device, view, fixture.Passive(view))
	device.WaitVisible(".mine[data-phase=discard]")
}

func TestADeviceThatGoesRoundOpensNoPageOfTheOrganisersWithoutTheirKey(t *testing.T) {
	t.Parallel()
	const locked = "This page is the organiser's"
	g := fixture.NewBreach(t, "Ada", "Bea")
	game := g.Server.URL + "/games/" + g.Game.ID
	laptop := rig.NewDevice(t, rig.Laptop)
	tab := laptop.Open(g.Server.URL + "/join#" + rig.OrganiserKey)
	tab.WaitVisible(`[action="/leave"]`)
	other := g.Server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	otherTab, standIn := laptop.Open(game), laptop.Open(g.Server.URL+"/games/"+other.ID+"/stations/base-1/stand-in")
	standIn.WaitVisible(".joined")
	tab.Open(game)
	tab.Tap("[data-action=shared]")
	tab.WaitText("#signs-out", "To get back in, you need the organiser's key")
	tab.Tap("#play-here")
	tab.WaitVisible("#uncover")

	otherTab.WaitText("#problem", locked)
	standIn.WaitVisible("#key-form")
	tab.WaitFor(fmt.Sprintf("!JSON.stringify(localStorage).includes(%q)", rig.OrganiserKey))
	otherTab.Close()
	standIn.Close()
	for _, path := range []string{"/shared", ""} {
		tab.Eval("setTimeout(() => history.back())", nil)
		tab.WaitFor(fmt.Sprintf("location.href === %q", game+path))
		tab.WaitText("#problem", locked)
		tab.WaitFor(`document.readyState === "complete"`)
	}
	tab.Open(game + "/delete")
	tab.WaitText("#problem", locked)
	tab.Eval(`document.cookie = "shared-device=; path=/; max-age=0"`, nil)
	tab.Open(game)
	tab.WaitText("#problem", locked)

	tab.Open(g.Server.URL + "/join")
	tab.Tap("#my-page")
	fixture.TapSeat(tab, "#menu")
	tab.WaitText("#signed-out", "The organiser's key opens them")
	fixture.TapSeat(tab, "#other-key")
	tab.Type("#key", rig.OrganiserKey)
	tab.Tap("form button")
	tab.WaitVisible(`[action="/leave"]`)
	tab.Open(game)
	tab.WaitVisible(".desk")
}

func TestASharedDevicesPrintedCodeOutlivesItsRelease(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	link := regexp.MustCompile(`/s/\w+/`).ReplaceAllString(g.SharedLink(), "/s/0123456789/")
	device := rig.NewDevice(t, rig.Phone, rig.Language("cs")).Open(link)
	device.WaitTexts("#uncover", "To jsem já, ukázat karty")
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
	for {
		desk.WaitVisible("body:not(.sending) :is(.mine, .places)")
		if len(desk.Texts(".places")) > 0 {
			break
		}
		for len(desk.Texts("#end-turn:disabled")) > 0 {
			fixture.TapSeat(desk.Tab, "[data-discards][aria-pressed=false]")
		}
		fixture.TapSeat(desk.Tab, ".options button, .moves [data-move]:nth-last-child(2)")
	}
	desk.WaitText(".places", "Bot Ada")
	fixture.TapSeat(desk.Tab, "#menu")
	desk.WaitTexts(".open-field .tag:not(.good, .bad)", "bot")
}
