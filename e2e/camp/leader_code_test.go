package camp

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// oneHourFaster lets a test call skipAnHour(), as if the phone had lain in a pocket, without a clock having been set.
var oneHourFaster = rig.InitScript(`{
	const [wall, steady] = [Date.now, performance.now.bind(performance)];
	const skipped = () => Number(localStorage.skipped ?? 0);
	Date.now = () => wall() + skipped();
	performance.now = () => steady() + skipped();
	window.skipAnHour = () => { localStorage.skipped = skipped() + 3600000; };
}`)

// staysOn lets the page's pause after a tap run out and two of its checks pass, and then expects the game.
func staysOn(phone *fixture.Phone, game rig.Game) {
	phone.T.Helper()
	phone.WaitSaved()
	phone.Eval(`{
		const since = performance.now();
		window.hasStayed = () => performance.now() - since > 5600;
	}`, nil)
	phone.WaitFor(`hasStayed()`)
	phone.WaitGame(game)
}

func TestMakingOrCorrectingAGameMovesNoPhone(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	old := camp.FirewallInCamp("Monday", 1)
	old.Record(fixture.Record("start", "start", 0), fixture.Record("end", "end", 600), fixture.Record("final", "final", 700))
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.WaitFor(`!isSecureContext`)
	today := camp.FirewallInCamp("Today", 1)
	old.Record(fixture.Card("forgotten", 5, 1, "red", 1))
	phone.WaitStoredAhead(today.Game)
	phone.WaitStoredAhead(old.Game)
	staysOn(phone, camp.Game)

	today.Record(rig.Fields{"type": "start"})
	phone.WaitGame(today.Game)
	tomorrow := camp.FirewallInCamp("Tomorrow", 2, 1)
	phone.WaitStoredAhead(tomorrow.Game)
	staysOn(phone, today.Game)
	phone.NewCard("red", 3)
	phone.WaitSaved()
	today.ExpectCount("card", 1)
	tomorrow.ExpectCount("card", 0)

	// Tomorrow's desk knows of the phone, which has never shown that game.
	tomorrow.Desk().WaitText(`[data-station="base-2"]`, "All saved")
}

func TestPlayCallsAPhoneOnlyOnceTheEntryIsFinished(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	first, second := camp.FirewallInCamp("First", 1), camp.FirewallInCamp("Second", 2, 1)
	first.Record(rig.Fields{"type": "start"})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.Tap("#new-card")
	phone.Tap(`#choices [data-colour="red"]`)
	second.Record(rig.Fields{"type": "start"})
	staysOn(phone, first.Game)
	phone.Number(3)
	phone.WaitGame(second.Game)
	phone.WaitText("#title", "Owls")
	phone.WaitRow()
	phone.WaitSaved()
	first.ExpectCount("card", 1)

	second.Record(rig.Fields{"type": "end"})
	phone.WaitGame(first.Game)
	phone.WaitRow("red")
	first.Record(rig.Fields{"type": "end"}, rig.Fields{"type": "final"})
	second.Record(rig.Fields{"type": "final"})
	phone.WaitGame(camp.Game)
}

func TestEveryStationOpensOutOfRangeAndAChoiceHoldsUntilPlayCalls(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	running, base, vendor := camp.FirewallInCamp("Running", 1), camp.FirewallInCamp("Base", 2, 1), camp.FirewallInCamp("Vendor", 0, 0, 0, 0, 1)
	running.Record(rig.Fields{"type": "start"})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.WaitStoredAhead(camp.Game)
	phone.WaitStoredAhead(vendor.Game)
	phone.LeaveRange()

	phone.NewCard("red", 1)
	phone.GoToGame(vendor.Game)
	phone.WaitVisible("#colours button")
	phone.GoToGame(camp.Game)
	pointsOn(phone).Choose("Tidy tents")
	pointsOn(phone).Give("Bears", 2)
	phone.GoToGame(running.Game)
	phone.WaitRow("red")
	phone.GoToGame(base.Game)
	phone.WaitText("#title", "Owls")
	phone.NewCard("blue", 2)
	phone.Close()
	phone.Scan()
	phone.WaitGame(base.Game)
	phone.WaitRow("blue")
	phone.WaitWaiting(3)

	phone.ComeBack()
	running.ExpectCount("card", 1)
	base.ExpectCount("card", 1)
	camp.ExpectCount("score", 1)
	running.Record(rig.Fields{"type": "pause"}, rig.Fields{"type": "resume"})
	phone.Reload()
	staysOn(phone, base.Game)

	vendor.Record(rig.Fields{"type": "start"})
	phone.WaitGame(vendor.Game)
	phone.GoToGame(camp.Game)
	phone.Scan()
	phone.WaitGame(vendor.Game)
}

func TestAPhoneOutOfRangeGoesToAPlannedGameAndBackToThePoints(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	game := camp.FirewallInCamp("Night run", 1)
	game.Record(rig.Fields{"type": "length", "minutes": 45}, rig.Fields{"type": "schedule", "startAt": camp.Server.Organiser().Now() + 1_800_000})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0], oneHourFaster)
	phone.WaitStoredAhead(camp.Game)
	phone.LeaveRange()
	phone.GoToGame(camp.Game)

	phone.Eval(`skipAnHour()`, nil)
	phone.WaitGame(game.Game)
	phone.Eval(`skipAnHour(); skipAnHour()`, nil)
	phone.WaitGame(camp.Game)
}

func TestPlayThatWentIntoTheLastGameOutOfRangeMovesToThePresentOne(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	first := camp.FirewallInCamp("First", 1)
	first.Record(rig.Fields{"type": "start"})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.LeaveRange()
	first.Record(rig.Fields{"type": "end"})
	second := camp.FirewallInCamp("Second", 1)
	second.Record(rig.Fields{"type": "start"})
	phone.NewCard("red", 1)
	phone.NextCard("blue", 2)

	phone.ComeBack()
	phone.WaitGame(second.Game)
	phone.Tap("#banner-misplaced")
	phone.Pick("move")
	phone.WaitRow("red", "blue")
	phone.WaitSaved()
	expect.Equal(t, "the Foxes' cards", second.Server.Organiser().Standings(second.Game).Teams[0].Unrevealed, 2)
	first.ExpectCount("void", 2)
}

func TestThePointsPageLeadsToAGameThatHasNotStartedWithOneTap(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	game := camp.FirewallInCamp("Night run", 2, 1)
	camp.FirewallInCamp("Over", 1).Record(fixture.Record("start", "start", 0), fixture.Record("end", "end", 600))
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.WaitText("#banner-station", "My station in Night run")
	phone.LeaveRange()
	phone.Tap("#banner-station")
	phone.WaitGame(game.Game)
	phone.WaitGone("#banner-station")
	phone.WiFi.Heal()
	staysOn(phone, game.Game)
}
