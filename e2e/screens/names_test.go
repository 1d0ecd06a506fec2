package screens

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestAwkwardNamesShowAsTypedOnTheStationsPages(t *testing.T) {
	t.Parallel()
	names := fixture.AwkwardTeamNames
	g := fixture.StartedGame(t, append(names[:4:4], "Foxes")...)
	g.Deal(5, "blue 5")
	leader, vendor := g.Base(5), g.Vendor()
	leader.TapCard(1)
	expect.ShowsAsTyped(t, leader.Tab, "the guessing teams", names...)
	leader.Tap("#sheet-back")
	for _, name := range names {
		leader.BeginGuess(1, name)
		expect.ShowsAsTyped(t, leader.Tab, "the keypad", name)
		leader.Number(0)
		leader.WaitText("#answer-lines", name)
		expect.ShowsAsTyped(t, leader.Tab, "the answer")
		vendor.Sell(name, "red")
		vendor.WaitTexts("#message", "Sold. "+name+": red.")
		expect.ShowsAsTyped(t, vendor.Tab, "the vendor", names...)
	}
	leader.Menu("history")
	expect.ShowsAsTyped(t, leader.Tab, "the history", names...)
	for i, name := range names {
		leader.Open(g.Game.Base(i + 1).Link)
		leader.WaitTexts("#title", name)
		expect.ShowsAsTyped(t, leader.Tab, "the base")
	}
}

func TestAwkwardNamesShowAsTypedOnTheOrganisersPages(t *testing.T) {
	t.Parallel()
	names := fixture.AwkwardTeamNames
	g := fixture.StartedGame(t, names...)
	for i := range names {
		g.Deal(i+1, fmt.Sprint("blue ", i))
		g.Record(rig.Fields{"type": "count", "team": i + 1, "unrevealed": 2})
	}
	g.Record(rig.Fields{"id": "guess", "type": "guess", "team": 3, "by": 1, "card": "blue-2", "number": 0})
	desk := g.Desk()
	desk.Resize(rig.Phone)
	game := "/games/" + g.Game.ID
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
		desk.Open(g.Server.URL + path)
		expect.ShowsAsTyped(t, desk.Tab, path, shown...)
	}

	desk.Open(g.Server.URL + "/new/firewall")
	desk.Fill("teams", strings.Join(names, "\n"))
	desk.Fill("name", names[0]+names[2])
	desk.Save()
	expect.ShowsAsTyped(t, desk.Tab, "a new game", names...)
	desk.Tap(".home")
	desk.WaitVisible(".games")
	expect.ShowsAsTyped(t, desk.Tab, "the first page", names[0]+names[2])
}

func TestTheScoreboardFitsAProjectorWithFewTeamsOrMany(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	board := g.Board()
	for _, count := range []int{2, 6, 24} {
		teams := make([]string, count)
		for i := copy(teams, fixture.AwkwardTeamNames); i < count; i++ {
			teams[i] = fmt.Sprint("Team ", i+1)
		}
		g.CreateGame(nil, teams...)
		board.Open(g.Server.URL + "/board/" + g.Game.ID)
		board.WaitTexts(".entrants .name", teams...)
		expect.StaysWithin(t, board.Tab, "body", ".lobby > *")
		for number := range 12 {
			g.Deal(1, fmt.Sprint("blue ", number))
		}
		board.Open(g.Server.URL + "/board/" + g.Game.ID)
		board.WaitTexts(".place .name", teams...)
		board.WaitDrawn()
		var overflowing []string
		board.Eval(`[...document.querySelectorAll("html, .place, .place > *")].filter((box) => {
			if (box.matches("html")) {
				return box.scrollWidth > innerWidth || box.scrollHeight > innerHeight;
			}
			const { right, bottom } = box.getBoundingClientRect();
			const space = box.parentElement.getBoundingClientRect();
			return right > Math.min(space.right + 1, innerWidth) || bottom > Math.min(space.bottom + 1, innerHeight);
		}).map((box) => box.cloneNode().outerHTML)`, &overflowing)
		if len(overflowing) > 0 {
			t.Errorf("with %d teams these do not fit: %q", count, overflowing)
		}
	}
}
