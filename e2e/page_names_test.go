package e2e

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/rig"
)

var awkwardTeamNames = []string{"Žluťoučtí koně z Horní Dolní a přilehlého okolí", "Ёжики 🦔", "<b>x</b>", "=1+1"}

// showsAsTyped checks that the page has each name as text, has made no markup of one, and fits its screen's width.
func showsAsTyped(t *testing.T, tab *rig.Tab, page string, names ...string) {
	t.Helper()
	for _, name := range names {
		tab.WaitText("body", name)
	}
	tab.WaitFor(`document.readyState === "complete"`)
	var faults []string
	tab.Eval(`[
		...[...document.querySelectorAll("b")].filter((b) => b.textContent === "x").map(() => "a name became markup"),
		...[...document.querySelectorAll("html, body *")]
			.filter((box) => box.matches("html") || /auto|scroll/.test(getComputedStyle(box).overflowX))
			.filter((box) => box.scrollWidth > Math.min(box.clientWidth, 360))
			.map((box) => box.cloneNode().outerHTML + " scrolls sideways to " + box.scrollWidth),
	]`, &faults)
	for _, fault := range faults {
		t.Errorf("%s: %s", page, fault)
	}
}

func TestAwkwardNamesShowAsTypedOnTheStationsPages(t *testing.T) {
	t.Parallel()
	names := awkwardTeamNames
	p := startedPlayground(t, append(names[:4:4], "Foxes")...)
	p.Deal(5, "blue 5")
	leader, vendor := p.Leader(5), p.Vendor()
	leader.TapCard(1)
	showsAsTyped(t, leader.Tab, "the guessing teams", names...)
	leader.Tap("#sheet-back")
	for _, name := range names {
		leader.BeginGuess(1, name)
		showsAsTyped(t, leader.Tab, "the keypad", name)
		leader.Number(0)
		leader.WaitText("#answer-lines", name)
		showsAsTyped(t, leader.Tab, "the answer")
		vendor.Sell(name, "red")
		vendor.WaitTexts("#message", "Sold. "+name+": red.")
		showsAsTyped(t, vendor.Tab, "the vendor", names...)
	}
	leader.Menu("history")
	showsAsTyped(t, leader.Tab, "the history", names...)
	for i, name := range names {
		leader.Open(p.game.Base(i + 1).Link)
		leader.WaitTexts("#title", name)
		showsAsTyped(t, leader.Tab, "the base")
	}
}

func TestAwkwardNamesShowAsTypedOnTheOrganisersPages(t *testing.T) {
	t.Parallel()
	names := awkwardTeamNames
	p := startedPlayground(t, names...)
	for i := range names {
		p.Deal(i+1, fmt.Sprint("blue ", i))
		p.Record(rig.Fields{"type": "count", "team": i + 1, "unrevealed": 2})
	}
	p.Record(rig.Fields{"id": "guess", "type": "guess", "team": 3, "by": 1, "card": "blue-2", "number": 0})
	desk := p.Desk()
	desk.Resize(rig.Phone)
	game := "/games/" + p.game.ID
	for path, shown := range map[string][]string{
		"/board":                     names,
		game:                         names,
		game + "/history":            names,
		game + "/forms/record/guess": {names[0], names[2]},
		game + "/forms/ruling/1":     {names[0]},
		game + "/forms/ruling/3":     {names[2]},
		game + "/stations/base-1":    {names[0]},
		game + "/stations/base-3":    {names[2]},
	} {
		desk.Open(p.server.URL + path)
		showsAsTyped(t, desk.Tab, path, shown...)
	}

	desk.Open(p.server.URL + "/new/firewall")
	desk.Fill("teams", strings.Join(names, "\n"))
	desk.Fill("name", names[0]+names[2])
	desk.Save()
	showsAsTyped(t, desk.Tab, "a new game", names...)
	desk.Tap(".brand")
	desk.WaitVisible(".games")
	showsAsTyped(t, desk.Tab, "the first page", names[0]+names[2])
}

func TestTheScoreboardFitsAProjectorWithFewTeamsOrMany(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil)
	board := p.Board()
	for _, count := range []int{2, 6, 24} {
		teams := make([]string, count)
		for i := copy(teams, awkwardTeamNames); i < count; i++ {
			teams[i] = fmt.Sprint("Team ", i+1)
		}
		p.CreateGame(nil, teams...)
		for number := range 12 {
			p.Deal(1, fmt.Sprint("blue ", number))
		}
		board.Open(p.server.URL + "/board/" + p.game.ID)
		board.WaitTexts(".place .name", teams...)
		var overflowing []string
		board.Eval(`[...document.querySelectorAll("html, .place, .place > *")].filter((box) => {
			if (box.matches("html")) {
				return box.scrollWidth > 1280 || box.scrollHeight > 720;
			}
			const { right, bottom } = box.getBoundingClientRect();
			const space = box.parentElement.getBoundingClientRect();
			return right > Math.min(space.right + 1, 1280) || bottom > Math.min(space.bottom + 1, 720);
		}).map((box) => box.cloneNode().outerHTML)`, &overflowing)
		if len(overflowing) > 0 {
			t.Errorf("with %d teams these do not fit: %q", count, overflowing)
		}
	}
}
