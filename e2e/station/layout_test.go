package station

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// controlPlaces is where each visible control lies, by its id or by its place in a list.
func controlPlaces(s pages.Station) (places map[string]string) {
	s.T.Helper()
	s.WaitDrawn()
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
func expectSteady(g *fixture.GameServer, phone *fixture.Phone, screen string, reach func()) {
	g.T.Helper()
	phone.LeaveRange()
	reach()
	want := controlPlaces(phone.Station)
	if len(want) < 2 {
		g.T.Fatalf("%s has only the controls %v", screen, want)
	}
	compare := func(when string) {
		g.T.Helper()
		got := controlPlaces(phone.Station)
		for control, place := range want {
			if got[control] != place {
				g.T.Errorf("%s, %s: %s moved from %s to %s", screen, when, control, place, got[control])
			}
		}
	}
	phone.ComeBack()
	compare("back in range")
	g.Record(rig.Fields{"type": "pause"})
	phone.WaitVisible(`[data-stage="paused"]`)
	compare("in a pause")
	g.Record(rig.Fields{"type": "resume"})
}

// A thumb that is on its way must land on what it aimed at. Russian has the longest warnings.
func TestContactAndAPauseMoveNoControlOfABase(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	leader := g.PhoneOnWiFi(g.Game.Base(1), rig.Language("ru"))
	expectSteady(g, leader, "the next card", func() { leader.NewCard("blue", 5) })
	expectSteady(g, leader, "the keypad", func() { leader.BeginGuess(1, "Owls") })
	expectSteady(g, leader, "the verdict", func() { leader.Number(4) })
	for _, colour := range []string{"red", "green", "yellow"} {
		for number := range 12 {
			g.Deal(1, fmt.Sprint(colour, " ", number))
		}
	}
	leader.WaitVisible(`#row [data-position="37"]`)
	expectSteady(g, leader, "the next card over a long row", func() { leader.NewCard("blue", 6) })
	expectSteady(g, leader, "the verdict over a long row", func() { leader.Guess(2, "Owls", 0) })
	expectSteady(g, leader, "a correction", func() { leader.Tap("#undo") })
	g.Record(rig.Fields{"type": "reveal", "team": 1, "card": "red-5", "penalty": true})
	leader.WaitVisible("#banner-penalty")
	expectSteady(g, leader, "a hit under a warning", func() { leader.Guess(1, "Owls", 0) })
	expectSteady(g, leader, "the history", func() {
		leader.Menu("history")
	})
}

func TestContactAndAPauseMoveNoControlOfTheVendor(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Vendor(), rig.Language("ru"))
	expectSteady(g, phone, "the stall", func() { pages.Vendor{Station: phone.Station}.Sell("Owls", "red") })
}
