package e2e

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

// controlPlaces is where each visible control lies, by its id or by its place in a list.
func (s stationPage) controlPlaces() (places map[string]string) {
	s.t.Helper()
	s.Eval(`Object.fromEntries([...document.querySelectorAll("button, input")]
		.filter((control) => control.checkVisibility({ visibilityProperty: true }))
		.map((control) => {
			const list = control.closest("[id]");
			const { x, y } = control.getBoundingClientRect();
			const name = control.id || list.id + " " + [...list.querySelectorAll("button")].indexOf(control);
			return [name, Math.round(x) + "," + Math.round(y)];
		}))`, &places)
	return places
}

// expectSteady reaches a screen out of range, and then lets the contact come back and a pause begin.
func (p *playground) expectSteady(phone *fieldPhone, screen string, reach func()) {
	p.t.Helper()
	phone.LeaveRange()
	reach()
	want := phone.controlPlaces()
	if len(want) < 2 {
		p.t.Fatalf("%s has only the controls %v", screen, want)
	}
	compare := func(when string) {
		p.t.Helper()
		got := phone.controlPlaces()
		for control, place := range want {
			if got[control] != place {
				p.t.Errorf("%s, %s: %s moved from %s to %s", screen, when, control, place, got[control])
			}
		}
	}
	phone.ComeBack()
	compare("back in range")
	p.Record(rig.Fields{"type": "pause"})
	phone.WaitVisible(`[data-stage="paused"]`)
	compare("in a pause")
	p.Record(rig.Fields{"type": "resume"})
}

// A thumb that is on its way must land on what it aimed at. Russian has the longest warnings.
func TestContactAndAPauseMoveNoControlOfABase(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	leader := p.InField(p.game.Base(1), rig.Language("ru"))
	p.expectSteady(leader, "the next card", func() { leader.NewCard("blue", 5) })
	p.expectSteady(leader, "the keypad", func() { leader.BeginGuess(1, "Owls") })
	p.expectSteady(leader, "the verdict", func() { leader.Number(4) })
	for _, colour := range []string{"red", "green", "yellow"} {
		for number := range 12 {
			p.Deal(1, fmt.Sprint(colour, " ", number))
		}
	}
	leader.WaitVisible(`#row [data-position="37"]`)
	p.expectSteady(leader, "the next card over a long row", func() { leader.NewCard("blue", 6) })
	p.expectSteady(leader, "the verdict over a long row", func() { leader.Guess(2, "Owls", 0) })
	p.expectSteady(leader, "the history", func() {
		leader.Tap("#undo")
		leader.Menu("history")
	})
}

func TestContactAndAPauseMoveNoControlOfTheVendor(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	phone := p.InField(p.game.Vendor(), rig.Language("ru"))
	p.expectSteady(phone, "the stall", func() { vendorPage{phone.stationPage}.Sell("Owls", "red") })
}
