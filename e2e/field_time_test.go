package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"campref/e2e/rig"
)

func TestAPhonesWrongClockAndZoneHaveNoEffect(t *testing.T) {
	t.Parallel()
	for _, wrongBy := range []time.Duration{3 * time.Hour, -3 * time.Hour} {
		t.Run(wrongBy.String(), func(t *testing.T) {
			t.Parallel()
			p := startedPlayground(t)
			phone := p.InField(p.game.Base(1), settableClock(wrongBy))
			phone.LeaveRange()
			phone.Scan()
			rig.Call(phone.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Kathmandu"})
			tap := p.During(func() { phone.NewCard("blue", 5) })
			phone.WaitFor(`/^≈\d:\d\d$/.test(document.querySelector("#clock").textContent)`)
			phone.ComeBack()
			expectStamps(t, p.Stamps("card"), tap)
		})
	}
}

func TestAPhonesClockThatJumpsOutOfRangeMovesNoStamp(t *testing.T) {
	t.Parallel()
	for _, jump := range []time.Duration{time.Hour, -time.Hour, 6 * time.Second} {
		t.Run(jump.String(), func(t *testing.T) {
			t.Parallel()
			p := startedPlayground(t)
			phone := p.InField(p.game.Base(1), settableClock(0))
			phone.LeaveRange()
			before := p.During(func() { phone.NewCard("blue", 5) })
			phone.MoveClock(jump)
			after := p.During(func() { phone.NextCard("red", 2) })
			phone.Scan()
			if jump.Abs() < time.Minute {
				// The wrong stamp no longer gives itself away by lying in the future.
				waitForCampTime(p, after.to+jump.Milliseconds())
			}
			phone.ComeBack()
			expectStamps(t, p.Stamps("card"), before, after)
		})
	}
}

func waitForCampTime(p *playground, moment int64) {
	p.t.Helper()
	rig.Eventually(p.t, func() error {
		if now := p.server.Organiser().Now(); now < moment {
			return fmt.Errorf("camp time is still %d ms short", moment-now)
		}
		return nil
	})
}

// powerCut restarts the server after a gap that only the phone has counted, and in which it reveals card 2.
func powerCut(p *playground, phone *fieldPhone, gap time.Duration) {
	p.t.Helper()
	phone.LeaveRange()
	p.server.Kill()
	phone.MoveClock(gap)
	phone.Reveal(2)
	p.server.Restart()
	phone.wifi.Heal()
}

func TestAServerThatLostMinutesTakesItsTimeFromAPhone(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	p.Deal(1, "yellow 3", "blue 5", "red 7")
	phone := p.InField(p.game.Base(1), settableClock(0))
	phone.Reveal(1)
	phone.WaitSaved()
	powerCut(p, phone, 3*time.Minute)
	phone.WaitSaved()
	p.Leader(1).Reveal(3)
	phone.WaitFigures(0, 0)

	reveals := p.Stamps("reveal")
	if reveals[1]-reveals[0] < 3*60_000 || reveals[2] <= reveals[1] {
		t.Errorf("the reveals before, in and after the cut are stamped %d", reveals)
	}
	p.Board().WaitFor(`/^[34]:/.test(document.querySelector("[role=timer]").textContent)`)
}

func TestALongStepOfTimeWaitsForTheDesksWord(t *testing.T) {
	t.Parallel()
	for answer, clock := range map[string]string{"#take-step": `/^2\d:/`, "#refuse-step": `/^\d:/`} {
		t.Run(answer[1:], func(t *testing.T) {
			t.Parallel()
			p := startedPlayground(t)
			p.Deal(1, "yellow 3", "blue 5")
			phone := p.InField(p.game.Base(1), settableClock(0))
			powerCut(p, phone, 20*time.Minute)
			desk := p.Desk()
			desk.WaitVisible(`[data-alert="step"]`)
			if clock := p.server.Public().Standings(p.game).Clock; clock > 15*60_000 {
				t.Errorf("the game clock went to %d ms unasked", clock)
			}
			desk.Tap(answer)
			desk.WaitGone(`[data-alert="step"]`)
			for _, tab := range []*rig.Tab{desk.Tab, phone.Tab} {
				tab.WaitFor(clock + `.test(document.querySelector("[role=timer]").textContent)`)
			}
			phone.WaitSaved()
			p.ExpectCount("reveal", 1)
			if ahead := p.Stamps("reveal")[0] - p.server.Organiser().Now(); ahead > 0 {
				t.Errorf("the reveal is stamped %d ms in the future", ahead)
			}
		})
	}
}

func TestStartAsksAboutAHeldStepFirstAndAnAnswerToAnotherStepChangesNothing(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	p.CreateGame(rig.Fields{"minutes": 20})
	p.server.Kill()
	p.server.Restart()
	began := p.server.Organiser().Now()
	report := func(ahead time.Duration) {
		p.server.Client(p.game.Base(1).Key).
			Post("/api/join", rig.Fields{"epoch": "earlier", "now": began + ahead.Milliseconds()}).Expect(http.StatusOK)
	}
	report(time.Hour)
	desk := openOrganiserPage(t, p.server)
	desk.WaitVisible(`[data-alert="step"]`)
	report(84 * time.Hour)
	desk.Tap("#take-step")
	desk.WaitText(`[data-alert="step"]`, "3 days")
	if moved := p.server.Organiser().Now() - began; moved > 30*60_000 {
		t.Fatalf("the answer moved camp time by %d ms", moved)
	}

	desk.Open(p.server.URL + "/games/" + p.game.ID)
	desk.Do("start")
	desk.WaitVisible(".answer-first")
	desk.Tap("#take-step")
	desk.WaitGone(`[data-alert="step"]`)
	desk.WaitDesk()
	p.ExpectCount("start", 0)
	tap := p.During(func() {
		desk.Do("start")
		desk.WaitVisible(`[data-action="pause"]`)
	})
	expectStamps(t, p.Stamps("start"), tap)
}

func TestAPhoneWhoseClockIsDecadesAheadIsIgnoredAndStillDelivers(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	p.Deal(1, "yellow 3", "blue 5")
	phone := p.InField(p.game.Base(1), settableClock(0))
	outage := p.During(func() {
		powerCut(p, phone, 20*365*24*time.Hour)
		phone.WaitSaved()
	})
	if took := outage.to - outage.from; took > 15*60_000 {
		t.Errorf("camp time moved by %d ms", took)
	}
	expectStamps(t, p.Stamps("reveal"), outage)
}

func TestAnEndThatIsMovedBackStopsCountingWhatCameAfter(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil, "Foxes", "Owls")
	start := p.server.Organiser().Now() - 10*60_000
	p.Record(rig.Fields{"type": "start", "at": start})
	p.Record(rig.Fields{"type": "card", "team": 2, "colour": "red", "number": 4, "at": start + 10_000})
	leader, desk, board := p.Leader(2), p.Desk(), p.Board()
	leader.Guess(1, "Foxes", 4)
	leader.WaitSaved()
	desk.End()
	desk.WaitVisible(`[data-fact="out"]`)

	desk.Do("move-end")
	desk.Fill("time", "9:20")
	desk.SaveAndConfirm()
	board.WaitRanking("1 Owls 1", "2 Foxes 0")
	desk.WaitVisible(`[data-notice="after_end"]`)
	leader.WaitTexts("#clock", "9:20")
}
