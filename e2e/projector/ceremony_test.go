package projector

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestCeremonyIsSteppedFromAPhoneAndFromTheKeyboard(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"hideStandings": true})
	g.PlayExample()
	board, phone, laptop := g.Board(), g.Desk(), g.Desk()
	board.WaitTexts(".place .count", "?", "?", "?", "?")
	phone.Resize(rig.Phone)
	for _, desk := range []pages.Desk{phone, laptop} {
		desk.GoTo("results")
		desk.Do("ceremony")
		desk.WaitFor(`document.querySelector(".stage-page") && document.readyState === "complete"`)
	}
	called := func(want ...string) {
		t.Helper()
		for _, tab := range []*rig.Tab{board.Tab, phone.Tab, laptop.Tab} {
			tab.WaitTexts(".called-place, .called h1, .called .outcome", want...)
		}
	}
	phone.Do("settle")
	phone.Tap("[name=without]")
	phone.Tap("#save")
	phone.WaitFor(`document.querySelector(".opening") && document.readyState === "complete"`)
	board.WaitVisible(".opening")
	phone.Do("next")
	called("4th place", "Bears", "Never had a card")
	laptop.Press(kb.ArrowRight)
	called("3rd place", "Owls", "The firewall held until 2:00")
	laptop.Press(" ")
	called("2nd place", "Wolves", "The firewall held until 3:00")
	board.WaitTexts(".why", "Like Owls, they lost every card, but their last one fell 1:00 later.")
	laptop.Do("previous")
	called("3rd place", "Owls", "The firewall held until 2:00")
	laptop.Press(" ")
	called("2nd place", "Wolves", "The firewall held until 3:00")
	laptop.Press(kb.PageDown)
	for _, tab := range []*rig.Tab{board.Tab, phone.Tab, laptop.Tab} {
		tab.WaitTexts(".podium :is(h2, .figure)", "Foxes", "1 card standing", "Wolves", "held until 3:00", "Owls", "held until 2:00")
		tab.WaitTexts(".so-far b", "Bears")
	}
	phone.Do("finish")
	board.WaitRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "4 Bears 0")
}

func TestNoPressShowsTheWinnerEarlyOrBeginsTheCeremonyAgain(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	g.PlayExample()
	g.Record(rig.Fields{"type": "final"})
	laptop := g.Desk()
	laptop.Open(g.Server.URL + "/games/" + g.Game.ID + "/stage/ceremony")
	showsNoTeam := func(screen string) {
		t.Helper()
		laptop.WaitVisible(screen)
		var text string
		laptop.Eval(`document.body.textContent`, &text)
		expect.Lacks(t, text, "Foxes")
	}
	showsNoTeam(".curtain")
	laptop.WaitFor(`getComputedStyle(document.querySelector("#controls")).opacity === "1"`)
	laptop.Press(kb.PageDown)
	showsNoTeam(".opening")
	laptop.WaitFor(`getComputedStyle(document.querySelector("#controls")).opacity === "0"`)
	laptop.Press(kb.PageUp)
	for step := 2; step <= 5; step++ {
		laptop.Press(kb.PageDown)
		laptop.WaitVisible(fmt.Sprintf(`.ceremony[data-step="%d"]`, step))
	}
	laptop.Press(kb.PageDown)
	laptop.WaitVisible(".ranking")
	laptop.Press(kb.PageDown + " " + kb.ArrowRight)
	// Records are sent in order, so any that those presses wrote come before this one.
	laptop.Do("repeat")
	showsNoTeam(".opening")
	log := string(g.Server.Organiser().Get(g.Game.Path("view")).Expect(200).Body)
	expect.Equal(t, "openings", strings.Count(log, `"step":1`), 2)
	expect.Equal(t, "closings", strings.Count(log, `"step":0`), 1)
}

func TestTheCeremonySaysThatAPlaceIsSharedFromItsFirstTeamToItsTower(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 1", "red 2")
	g.Deal(2, "blue 1", "blue 2")
	g.Deal(3, "green 1")
	g.Record(rig.Fields{"type": "end"}, rig.Fields{"type": "ceremony", "step": 3})
	board := g.Board()
	board.WaitTexts(".called-place, .joint", "3rd place")
	g.Record(rig.Fields{"type": "ceremony", "step": 4})
	board.WaitTexts(".called-place, .joint", "1st place", "Joint winners")
	g.Record(rig.Fields{"type": "ceremony", "step": 5})
	board.WaitTexts(".podium :is(h2, b, .joint)", "Foxes Owls", "1", "Joint winners", "Wolves", "3")
}

func TestAwkwardNamesAndLongRowsFitTheCeremonyAndTheFeed(t *testing.T) {
	t.Parallel()
	names := append(slices.Clone(fixture.AwkwardTeamNames), strings.Repeat("W", 60))
	g := fixture.StartedGame(t, names...)
	for i := range 38 {
		g.Deal(1, fmt.Sprint([]string{"red", "blue", "green", "violet"}[i%4], " ", i/4))
	}
	for team := 2; team <= len(names); team++ {
		g.Record(rig.Fields{"type": "guess", "team": 1, "by": team, "card": "red-0", "number": team})
	}
	g.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "end"})
	board, phone := g.Board(), g.Desk()
	phone.Resize(rig.Phone)
	phone.Open(g.Server.URL + "/games/" + g.Game.ID + "/stage/ceremony")
	board.WaitText(".feed", names[2])
	expect.StaysWithin(t, board.Tab, "body", ".place, .feed")
	expect.StaysWithin(t, board.Tab, ".place", ".name, .card, .count")
	for step := 2; step <= len(names)+1; step++ {
		name := names[len(names)+1-step]
		g.Record(rig.Fields{"type": "ceremony", "step": step})
		for _, tab := range []*rig.Tab{board.Tab, phone.Tab} {
			tab.WaitTexts(".called h1, .podium li:first-child h2", name)
			expect.StaysWithin(t, tab, ".called, .podium", ":scope > *")
			expect.StaysWithin(t, tab, "body", ".called, .podium, .so-far, button")
		}
		expect.ShowsAsTyped(t, phone.Tab, "the ceremony", name)
	}
}

func TestANameOf47LettersIsAtLeast18PixelsHighAmong24Teams(t *testing.T) {
	t.Parallel()
	names := []string{"Oddíl statečných bobrů od Černého rybníka a les", "Отряд отважных бобров с берегов Чёрного озера 2", strings.Repeat("W", 40)}
	for len(names) < 24 {
		names = append(names, fmt.Sprint("Team ", len(names)))
	}
	g := fixture.StartedGame(t, names...)
	g.Deal(1, "red 0", "red 1", "red 2", "red 3", "red 4", "red 5", "red 6", "red 7", "red 8")
	g.Deal(2, "blue 1")
	g.Record(rig.Fields{"type": "reveal", "team": 2, "card": "blue-1"})
	board := g.Board()
	board.WaitFor(`[1, 2].every((team) =>
		parseFloat(getComputedStyle(document.querySelector('[data-moves="' + team + '"] .name')).fontSize) >= 18)`)
	expect.StaysWithin(t, board.Tab, ".place", ".name, .out-at, .count")
}
