package projector

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
)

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
