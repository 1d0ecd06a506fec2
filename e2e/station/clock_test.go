package station

import (
	"fmt"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// countSignals lists each vibration by its number of pulses, and counts the beeps.
var countSignals = rig.InitScript(`{
	window.pulses = [];
	window.beeps = 0;
	navigator.vibrate = (pattern) => pulses.push(Math.ceil(pattern.length / 2));
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (at) { beeps++; start.call(this, at); };
}`)

func waitClock(phone *fixture.Phone, stage, reading string) {
	phone.T.Helper()
	phone.WaitVisible(fmt.Sprintf("body[data-stage=%q]", stage))
	phone.WaitFor(fmt.Sprintf(`/^%s:\d\d$/.test(document.querySelector("#clock").textContent)`, reading))
}

func TestWithNoContactAPlannedGameCountsDownStartsWarnsAndEndsAndMovesNoControl(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0), rig.Effects(), countSignals)
	startAt := g.Server.Organiser().Now() + 10*60_000
	g.Record(rig.Fields{"type": "schedule", "startAt": startAt})
	waitClock(phone, "countdown", "[89]")
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	places := controlPlaces(phone.Station)
	delete(places, "whistle")

	var moved time.Duration
	for _, step := range []struct {
		at             time.Duration
		stage, reading string
	}{
		{time.Second, "running", "≈0"},
		{19*time.Minute + time.Second, "last-minute", "≈19"},
		{20*time.Minute + time.Second, "time-up", "≈20"},
	} {
		by := time.Duration(startAt-g.Server.Organiser().Now())*time.Millisecond + step.at - moved
		phone.MoveClock(by)
		moved += by
		waitClock(phone, step.stage, step.reading)
		now := controlPlaces(phone.Station)
		delete(now, "closing-step")
		expect.Equal(t, "the controls at "+step.stage, now, places)
	}
	phone.WaitFor(`pulses.join() === "1,2,3" && beeps === 6`)
	phone.WaitTexts(".stage", "TIME IS UP The whistle decides")

	phone.NextCard("red", 2)
	phone.WaitText("#answer-hint", "only if the game is still on")
	phone.Tap("#undo")
	phone.TapText("#closing-step", "Close the base")
	phone.Type("#count", "1")
	phone.Tap("#count-done")
	phone.WaitTexts("#answer-title", "The count agrees")
	phone.WaitGone("#closing-step")
}

func TestAWhistleOvertakesAPlannedStart(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	g.Record(rig.Fields{"type": "schedule", "startAt": g.Server.Organiser().Now() + 10*60_000})
	waitClock(phone, "countdown", "[89]")
	phone.WaitGone("#whistle")
	phone.LeaveRange()
	g.Record(rig.Fields{"type": "start"})
	phone.Tap("#whistle")
	waitClock(phone, "running", "≈[01]")
	phone.Menu("no-whistle")
	waitClock(phone, "countdown", "≈[89]")
}

func TestAWhistleGivesAClockThatLastsCanBeTakenBackAndMovesNoStamp(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	phone := g.PhoneOnWiFi(g.Game.Vendor())
	sell := func() { pages.Vendor{Station: phone.Station}.Sell("Owls", "red") }
	phone.LeaveRange()
	g.Record(rig.Fields{"type": "start", "at": g.Server.Organiser().Now() - 5*60_000})
	before := g.During(sell)
	timeOfDay := `/^\p{L}+,? \d+:\d\d$/u.test(document.querySelector("#sales time").textContent)`
	phone.WaitFor(timeOfDay)

	phone.Tap("#whistle")
	after := g.During(sell)
	phone.WaitFor(`/^[01]:\d\d$/.test(document.querySelector("#sales time").textContent)`)
	phone.Close()
	phone.Scan()
	waitClock(phone, "running", "≈[01]")
	phone.Menu("no-whistle")
	phone.WaitTexts("#clock", "≈–:––")
	phone.WaitFor(timeOfDay)

	phone.Tap("#whistle")
	phone.ComeBack()
	waitClock(phone, "running", "[5-7]")
	fixture.ExpectStamps(t, g.Stamps("sale"), before, after)

	// A pause, like the wait for the start, may be long over.
	g.Record(rig.Fields{"type": "pause"})
	waitClock(phone, "paused", "[5-7]")
	phone.LeaveRange()
	phone.WaitFor(`/^[5-7]:\d\d$/.test(document.querySelector("#sales time").textContent)`)
	sell()
	phone.WaitFor(timeOfDay)
}
