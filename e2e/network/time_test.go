package network

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestAPhonesWrongClockAndZoneHaveNoEffect(t *testing.T) {
	t.Parallel()
	for _, wrongBy := range []time.Duration{3 * time.Hour, -3 * time.Hour} {
		t.Run(wrongBy.String(), func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(wrongBy))
			phone.LeaveRange()
			phone.Scan()
			rig.Call(phone.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Kathmandu"})
			tap := g.During(func() { phone.NewCard("blue", 5) })
			phone.WaitFor(`/^≈\d:\d\d$/.test(document.querySelector("#clock").textContent)`)
			phone.ComeBack()
			fixture.ExpectStamps(t, g.Stamps("card"), tap)
		})
	}
}

func TestAPhonesClockThatJumpsOutOfRangeMovesNoStamp(t *testing.T) {
	t.Parallel()
	for _, jump := range []time.Duration{time.Hour, -time.Hour, 6 * time.Second} {
		t.Run(jump.String(), func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
			phone.LeaveRange()
			before := g.During(func() { phone.NewCard("blue", 5) })
			phone.MoveClock(jump)
			after := g.During(func() { phone.NextCard("red", 2) })
			phone.Scan()
			if jump.Abs() < time.Minute {
				// The wrong stamp no longer gives itself away by lying in the future.
				waitForCampTime(g, after.To+jump.Milliseconds())
			}
			phone.ComeBack()
			fixture.ExpectStamps(t, g.Stamps("card"), before, after)
		})
	}
}

func waitForCampTime(g *fixture.GameServer, moment int64) {
	g.T.Helper()
	rig.Eventually(g.T, func() error {
		if now := g.Server.Organiser().Now(); now < moment {
			return fmt.Errorf("camp time is still %d ms short", moment-now)
		}
		return nil
	})
}

// powerCut restarts the server after a gap that only the phone has counted, and in which it reveals card 2.
func powerCut(g *fixture.GameServer, phone *fixture.Phone, gap time.Duration) {
	g.T.Helper()
	phone.LeaveRange()
	g.Server.Kill()
	phone.MoveClock(gap)
	phone.Reveal(2)
	g.Server.Restart()
	phone.WiFi.Heal()
}

func TestAServerThatLostMinutesTakesItsTimeFromAPhone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 5", "red 7")
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
	phone.Reveal(1)
	phone.WaitSaved()
	powerCut(g, phone, 3*time.Minute)
	phone.WaitSaved()
	g.Base(1).Reveal(3)
	phone.WaitFigures(0, 0)

	reveals := g.Stamps("reveal")
	if reveals[1]-reveals[0] < 3*60_000 || reveals[2] <= reveals[1] {
		t.Errorf("the reveals before, in and after the cut are stamped %d", reveals)
	}
	g.Board().WaitFor(`/^[34]:/.test(document.querySelector("[role=timer]").textContent)`)
}

func TestALongStepOfTimeWaitsForTheDesksWord(t *testing.T) {
	t.Parallel()
	for answer, clock := range map[string]string{"#take-step": `/^2\d:/`, "#refuse-step": `/^\d:/`} {
		t.Run(answer[1:], func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			g.Deal(1, "yellow 3", "blue 5")
			phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
			powerCut(g, phone, 20*time.Minute)
			desk := g.Desk()
			desk.WaitVisible(`[data-alert="step"]`)
			if clock := g.Server.Public().Standings(g.Game).Clock; clock > 15*60_000 {
				t.Errorf("the game clock went to %d ms unasked", clock)
			}
			desk.Tap(answer)
			desk.WaitGone(`[data-alert="step"]`)
			for _, tab := range []*rig.Tab{desk.Tab, phone.Tab} {
				tab.WaitFor(clock + `.test(document.querySelector("[role=timer]").textContent)`)
			}
			phone.WaitSaved()
			g.ExpectCount("reveal", 1)
			if ahead := g.Stamps("reveal")[0] - g.Server.Organiser().Now(); ahead > 0 {
				t.Errorf("the reveal is stamped %d ms in the future", ahead)
			}
		})
	}
}

func TestStartAsksAboutAHeldStepFirstAndAnAnswerToAnotherStepChangesNothing(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.CreateGame(rig.Fields{"minutes": 20})
	g.Server.Kill()
	g.Server.Restart()
	began := g.Server.Organiser().Now()
	report := func(ahead time.Duration) {
		g.Server.Client(g.Game.Base(1).Key).
			Post("/api/join", rig.Fields{"epoch": "earlier", "now": began + ahead.Milliseconds()}).Expect(http.StatusOK)
	}
	report(time.Hour)
	desk := pages.OpenHome(t, g.Server)
	desk.WaitVisible(`[data-alert="step"]`)
	report(72 * time.Hour)
	desk.Tap("#take-step")
	desk.WaitText(`[data-alert="step"]`, "3 days")
	if moved := g.Server.Organiser().Now() - began; moved > 30*60_000 {
		t.Fatalf("the answer moved camp time by %d ms", moved)
	}

	desk.Open(g.Server.URL + "/games/" + g.Game.ID)
	desk.Do("start")
	desk.WaitVisible(".answer-first")
	desk.Tap("#take-step")
	desk.WaitGone(`[data-alert="step"]`)
	desk.WaitDesk()
	g.ExpectCount("start", 0)
	tap := g.During(func() {
		desk.Do("start")
		desk.WaitVisible(`[data-action="pause"]`)
	})
	fixture.ExpectStamps(t, g.Stamps("start"), tap)
}

func TestAPhoneWhoseClockIsDecadesAheadIsIgnoredAndStillDelivers(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 5")
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
	outage := g.During(func() {
		powerCut(g, phone, 20*365*24*time.Hour)
		phone.WaitSaved()
	})
	if took := outage.To - outage.From; took > 15*60_000 {
		t.Errorf("camp time moved by %d ms", took)
	}
	fixture.ExpectStamps(t, g.Stamps("reveal"), outage)
}

func TestAnEndThatIsMovedBackStopsCountingWhatCameAfter(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	start := g.Server.Organiser().Now() - 10*60_000
	g.Record(rig.Fields{"type": "start", "at": start})
	g.Record(rig.Fields{"type": "card", "team": 2, "colour": "red", "number": 4, "at": start + 10_000})
	leader, desk, board := g.Base(2), g.Desk(), g.Board()
	leader.Guess(1, "Foxes", 4)
	leader.WaitSaved()
	desk.End()
	desk.WaitVisible(`[data-fact="out"]`)

	desk.Do("move-end")
	desk.Fill("time", "9:20")
	desk.SaveAndConfirm()
	board.WaitRanking("1 Owls 1", "– Foxes ?")
	desk.WaitVisible(`[data-notice="after_end"]`)
	leader.WaitTexts("#clock", "9:20")
}
