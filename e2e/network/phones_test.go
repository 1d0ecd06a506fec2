package network

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestBothPhonesOfABaseAreKeptAndOnesRecordsAreRemovedTogether(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	first := g.PhoneOnWiFi(g.Game.Base(1))
	first.NewCard("blue", 5)
	first.WaitSaved()
	first.LeaveRange()
	first.NextCard("red", 2)

	spare := g.Base(1)
	spare.WaitRow("blue")
	spare.NewCard("red", 2)
	spare.NextCard("green", 9)
	first.ComeBack()
	first.WaitRow("red", "red", "blue", "green")

	desk := g.Desk()
	desk.WaitText("[data-several]", "2 devices")
	var device string
	spare.Eval(`JSON.parse(localStorage["campref:v1:device"]).value`, &device)
	desk.Tap(`[data-station="base-1"] summary`)
	desk.Tap(`[data-action="device-records"][href*="` + device + `"]`)
	desk.Do("void-all")
	desk.Confirm()
	first.WaitRow("red", "blue")
	desk.Tap(`[data-station="base-1"] summary`)
	desk.Tap(`[data-action="device-records"][href*="` + device + `"]`)
	desk.Do("restore-all")
	desk.Confirm()
	first.WaitRow("red", "red", "blue", "green")
}

func TestAReplacedKeyStopsAtOnceAndWaitingRecordsGoThroughUnderTheNewOne(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, child, desk := g.PhoneOnWiFi(g.Game.Base(1)), g.Base(1), g.Desk()
	desk.WaitText("[data-several]", "2 devices")
	phone.LeaveRange()
	phone.NewCard("blue", 5)

	desk.DoFor("base-1", "code")
	desk.Tap("#replace")
	desk.Tap("#confirm")
	desk.Tap("#to-desk")
	desk.WaitDesk()
	child.WaitVisible("#banner-replaced")
	child.NewCard("red", 1)
	phone.WiFi.Heal()
	phone.WaitVisible("#banner-replaced")
	phone.WaitWaiting(1)

	link, _ := desk.ScanCode("base-1")
	phone.Link = phone.WiFi.Link(link)
	phone.Scan()
	phone.WaitSaved()
	phone.WaitRow("blue")
	g.ExpectCount("card", 1)
	child.WaitRow("red")
}

func TestARefusedRecordStaysVisibleWithItsReason(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "blue 5")
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	g.Record(rig.Fields{"type": "fix", "record": "blue-5", "number": 6})
	phone.Correct("Card 1 arrived", "remove")
	phone.WaitRow()

	phone.ComeBack()
	phone.WaitRow("blue")
	phone.Reload()
	phone.Tap("#banner-refused")
	phone.TapText("#choices .entry", "The organiser has corrected this")
	phone.Pick("dismiss")
	phone.WaitGone("#banner-refused")
	phone.Menu("history")
	phone.WaitText("#choices .entry", "The organiser has corrected this")
}

func TestTheDeskCountsARecordThatWaitsForOneFromAnotherPhone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone, desk := g.PhoneOnWiFi(g.Game.Base(1)), g.Desk()
	early := rig.Fields{"id": "early", "type": "void", "record": "blue-5", "at": g.Server.Organiser().Now()}
	phone.LoadFile(fixture.WriteFile(t, recordsFile(t, g, early)))
	desk.WaitText(`[data-station="base-1"] .contact`, "1 refused")
	phone.WaitText("#link", "1 refused")
	g.Deal(1, "blue 5")
	phone.WaitText("#link", "All saved")
	g.ExpectCount("void", 1)
}

// playAgain ends the game at the desk and starts its successor.
func playAgain(desk pages.Desk) {
	desk.T.Helper()
	desk.End()
	desk.GoTo("results")
	desk.Do("again")
	desk.Fill("name", "Second run")
	desk.Save()
	desk.Do("start")
}

func TestRecordsThatWaitWhenAGameIsPlayedAgainGoToTheOldOne(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, desk := g.PhoneOnWiFi(g.Game.Base(2)), g.Desk()
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	phone.NextCard("red", 7)
	playAgain(desk)
	desk.GoTo("prepare")
	desk.WaitText(`[data-station="base-2"] .tag`, "still on another game")

	phone.ComeBack()
	phone.WaitRow()
	phone.NewCard("green", 1)
	desk.GoTo("play")
	desk.WaitRanking("1 Owls 1", "– Foxes ?")
	desk.Open(g.Server.URL + "/games/" + g.Game.ID)
	desk.WaitRanking("1 Owls 2", "– Foxes ?")
}

func TestRecordsOfADeletedGameAreRefusedAndGoThroughOnceItIsRecovered(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, desk := g.PhoneOnWiFi(g.Game.Base(2)), g.Desk()
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	playAgain(desk)
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/delete")
	desk.Tap("#confirm")
	desk.WaitVisible(".kinds")

	phone.ComeBack()
	phone.Tap("#banner-refused")
	phone.WaitText("#choices .entry", "Refused: this game is no longer on the server.")

	desk.Open(g.Server.URL + "/server")
	desk.Do("recover")
	desk.WaitDesk()
	phone.Scan()
	desk.WaitRanking("1 Owls 1", "– Foxes ?")
	phone.WaitGone("#banner-refused")
}
