package network

import (
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestEntryGoesOnWhenTheWiFiDiesSilentlyAndArrivesOnce(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.WiFi.Swallow()
	phone.NewCard("blue", 5)
	phone.WaitText("#banner-lost", "Private tab? Do not close it.")
	phone.Guess(1, "Owls", 4)
	phone.Scan()
	phone.WaitRow("blue")
	phone.WaitTexts("#link", "2 waiting")

	phone.ComeBack()
	phone.WaitGone("#banner-lost")
	g.ExpectCount("card", 1)
	g.ExpectCount("guess", 1)
}

func TestOutOfRangeAPageAdvisesOnPrivateTabsOnceAndOnMobileDataWhenOnWiFi(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	phone.WaitText("#banner-lost.warn", "Private tab?")
	phone.ComeBack()
	phone.LeaveRange()
	phone.NewCard("red", 2)
	phone.WaitWaiting(1)
	phone.WaitText("#banner-lost:not(.warn)", "Pick the Wi-Fi again")
	phone.Eval(`Object.defineProperty(navigator, "connection", { value: { type: "wifi" } }).language`, nil)
	phone.WaitText("#banner-lost.warn", "turn mobile data off")
}

func TestAFirstScanThatGetsNoAnswerKeepsTrying(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.Close()
	phone.WiFi.Swallow()
	phone.Tab = phone.Device.Open(phone.WiFi.Link(g.Game.Base(2).Link))
	phone.WaitText("#unreachable", "mobile data")
	phone.ComeBack()
	phone.WaitTexts("#title", "Owls")
}

func TestALinkThatWasCutShortAsksForTheKey(t *testing.T) {
	t.Parallel()
	rig.NewDevice(t, rig.Phone).Open(rig.Start(t).URL + "/join#ABCD%2").WaitVisible("#wrong")
}

func TestABasePlaysAWholeGameOutOfRangeAndItCountsAsTapped(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	phone.WaitTexts("#clock", "≈–:––")
	g.Record(rig.Fields{"type": "start", "at": g.Server.Organiser().Now() - 60_000})

	phone.NewCard("blue", 5)
	phone.NextCard("red", 9)
	phone.NextCard("yellow", 7)
	phone.Correct("Card 3 arrived", "number")
	phone.Number(2)
	phone.WaitRow("red", "blue", "yellow")
	miss := g.During(func() { phone.Guess(1, "Owls", 3) })
	phone.WaitAnswer("MISS", "Owls: 1 bonus credit.")
	undone := g.During(func() { phone.Guess(3, "Owls", 7) })
	phone.Tap("#undo")
	phone.WaitRow("red", "blue", "yellow")
	phone.Close()
	phone.Scan()
	hit := g.During(func() { phone.Guess(2, "Owls", 5) })
	phone.WaitAnswer("HIT", "Turn the 2nd card.", "Owls: 2 credits.")

	desk := g.Desk()
	desk.End()
	phone.CloseBase(2)
	phone.WaitTexts("#answer-title", "The count agrees")
	desk.WaitVisible(`[data-moves="1"] [data-closing="missing"]`)
	phone.ComeBack()
	phone.WaitTexts(".stage", "GAME OVER")
	desk.WaitRanking("1 Foxes 2", "– Owls ?")
	desk.WaitFacts(2, "6 credits", "1 short-circuiter")
	desk.WaitVisible(`[data-moves="1"] [data-closing="closed"]`)
	desk.WaitGone(".notice")
	fixture.ExpectStamps(t, g.Stamps("guess"), miss, undone, hit)
}

func TestOutOfRangeTheClockIsAnEstimateThatLeavesTheEndToTheWhistle(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	g.Record(rig.Fields{"type": "start"})
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
	phone.LeaveRange()
	phone.WaitText("#clock", "≈0:")
	phone.MoveClock(30 * time.Minute)
	phone.WaitFor(`/^≈[23]\d:/.test(document.querySelector("#clock").textContent)`)
	phone.NewCard("blue", 5)
	phone.WaitRow("blue")
	phone.WaitTexts(".stage", "TIME IS UP The whistle decides")
}

func TestTheVendorSellsOutOfRange(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"maxNumber": 3}, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "start"})
	phone := g.PhoneOnWiFi(g.Game.Vendor())
	phone.LeaveRange()
	pages.Vendor{Station: phone.Station}.Sell("Foxes", "red", "blue")
	phone.Close()

	vendor := pages.Vendor{Station: phone.Scan().Station}
	vendor.WaitStock("blue", "3 left")
	vendor.Tap("#sales button")
	vendor.WaitStock("blue", "4 left")
	vendor.WaitStock("red", "3 left")
	vendor.WaitCredits(1, "≈ 2 credits")
	phone.ComeBack()
	g.Desk().WaitFacts(1, "2 credits", "3 short-circuiters")
}

func TestTheDeskAndTheBoardShowWhichBaseIsSilent(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, desk, board := g.PhoneOnWiFi(g.Game.Base(1)), g.Desk(), g.Board()
	const tags = `[data-station="base-1"] .tag`
	desk.TapText(`[data-station="base-1"] .contact`, "In contact")
	desk.WaitTexts(tags, "in contact", "joined, not rehearsed")

	phone.LeaveRange()
	desk.WaitText(tags, "silent for 0:")
	desk.WaitText(`[data-station="base-1"] .contact.lost`, "Out of contact")
	board.WaitVisible(`[data-moves="1"] .silent`)
	phone.ComeBack()
	desk.WaitTexts(tags, "in contact", "joined, not rehearsed")
	board.WaitGone(`[data-moves="1"] .silent`)
}

func TestTheBoardSaysThatItHasLostTheServerAndRecovers(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	wifi := rig.NewProxy(t, g.Server.Addr)
	board := pages.Board{Tab: rig.NewDevice(t, rig.Projector).Open(wifi.URL + "/board"), T: t}
	g.Deal(1, "red 1")
	board.WaitRanking("1 Foxes 1", "– Owls ?")
	wifi.Swallow()
	g.Deal(2, "blue 5", "red 7")
	board.WaitVisible("#lost")
	wifi.Heal()
	board.WaitRanking("1 Owls 2", "2 Foxes 1")
	board.WaitGone("#lost")
}
