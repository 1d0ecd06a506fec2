package projector

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheSlidesFollowTheSettings(t *testing.T) {
	t.Parallel()
	slides := func(settings rig.Fields) string {
		g := fixture.NewGame(t, settings)
		return string(fixture.CookieClient(t, g.Server, rig.OrganiserKey).Get("/games/" + g.Game.ID + "/stage/slides").Expect(200).Body)
	}
	expect.Contains(t, slides(nil), "3 credits", "0 to 11", "The first 3 tries", "At the whistle", "violet 5")
	own := slides(rig.Fields{
		"colours": []string{"pink", "black"}, "maxNumber": 4, "credits": 1, "shortCircuiters": 7, "bonusAttempts": 0, "minutes": 25, "freezeMinutes": 5,
	})
	expect.Contains(t, own, "7 short-circuiters", "0 to 4", "After 25 minutes", "last 5 minutes", "pink 3")
	expect.Lacks(t, own, "bonus")
	expect.Lacks(t, own, "violet")
}

func TestTheSlidesAreSteppedByKeysAndTapsAndWriteNothing(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	log := func() string { return string(g.Server.Organiser().Get(g.Game.Path("view")).Expect(200).Body) }
	before, laptop := log(), g.Desk()
	laptop.Open(g.Server.URL + "/games/" + g.Game.ID + "/stage/slides")
	laptop.WaitFor(`location.hash === "#1" && getComputedStyle(document.querySelector("#controls")).opacity === "0"`)
	laptop.Press(kb.ArrowLeft + kb.ArrowRight + kb.PageDown + " " + kb.PageUp)
	laptop.WaitTexts(".progress", "3 / 10")
	laptop.Tap(".slide-picture")
	laptop.WaitTexts(".progress", "4 / 10")
	laptop.WaitFor(`getComputedStyle(document.querySelector("#controls")).opacity === "1"`)
	laptop.Tap(`[data-turn="-1"]`)
	laptop.WaitTexts(".progress", "3 / 10")
	laptop.Press(strings.Repeat(kb.PageDown, 12) + kb.PageUp)
	laptop.WaitTexts("h1", "Only one number fits")
	expect.Equal(t, "the log", log(), before)
}
