package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestPlayAgainAndBackOffersTheGameThatWasJustMade(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	desk, stale := g.Desk(), g.Desk()
	for _, tab := range []*rig.Tab{stale.Tab, desk.Tab} {
		tab.Open(g.Server.URL + "/games/" + g.Game.ID + "/again")
	}
	desk.Type(`[name="name"]`, "Second run")
	desk.Tap("#create")
	desk.WaitFor(`!location.pathname.endsWith("/again") && document.readyState === "complete"`)
	desk.Eval(`history.back()`, nil)
	stale.Tap("#create")
	for _, tab := range []*rig.Tab{stale.Tab, desk.Tab} {
		tab.WaitText(`[data-warning="ready"]`, "Second run")
		tab.WaitVisible("#to-unfinished.primary")
	}
	expect.Equal(t, "games", len(fixture.Games(g.Server)), 2)
}

func TestTheDesksScoreboardShowsItsOwnGameAndThenFollowsTheProjector(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	desk, projector := g.Desk(), rig.NewDevice(t, rig.Projector)
	scoreboard := func() *rig.Tab {
		var link string
		desk.Open(g.Server.URL + "/games/" + g.Game.ID)
		desk.Eval(`document.querySelector("#scoreboard").href`, &link)
		return projector.Open(link)
	}
	first := scoreboard()
	g.CreateGame(nil, "Hares", "Moles")
	second := scoreboard()
	second.WaitFor(`performance.getEntriesByName(location.origin + "/api/current").length > 1`)
	second.WaitText("#board", "Hares")
	first.WaitText("#board", "Foxes")

	g.Record(rig.Fields{"type": "start"})
	first.WaitText("#board", "Hares")
	second.WaitFor(`location.pathname === "/board"`)
	g.Record(rig.Fields{"type": "end"})
	g.CreateGame(nil, "Bison", "Pikes")
	second.WaitText("#board", "Bison")
}
