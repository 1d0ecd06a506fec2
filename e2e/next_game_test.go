package e2e

import (
	"testing"

	"campref/e2e/rig"
)

func TestPlayAgainAsksIfTheGameHasGoneOnSinceItsPageWasOpened(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil)
	desk := p.Desk()
	desk.Open(p.server.URL + "/games/" + p.game.ID + "/again")
	desk.WaitVisible("#create.primary")
	for _, step := range [][2]string{{"start", "running"}, {"pause", "paused"}, {"end", "ended"}} {
		p.Record(rig.Fields{"type": step[0]})
		desk.Tap("#create")
		desk.WaitText(`[data-warning="`+step[1]+`"]`, "Night run")
		apiLacks(t, string(p.server.Public().Get(p.game.Path("view")).Body), `"next"`)
	}
	desk.Save()
	apiContains(t, string(p.server.Public().Get(p.game.Path("view")).Body), `"next"`)
}

func TestTheDesksScoreboardShowsItsOwnGameAndThenFollowsTheProjector(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	desk, projector := p.Desk(), rig.NewDevice(t, rig.Projector)
	scoreboard := func() *rig.Tab {
		var link string
		desk.Open(p.server.URL + "/games/" + p.game.ID)
		desk.Eval(`document.querySelector("#scoreboard").href`, &link)
		return projector.Open(link)
	}
	first := scoreboard()
	p.CreateGame(nil, "Hares", "Moles")
	second := scoreboard()
	second.WaitFor(`performance.getEntriesByName(location.origin + "/api/current").length > 1`)
	second.WaitText(".ranking", "Hares")
	first.WaitText(".ranking", "Foxes")

	p.Record(rig.Fields{"type": "start"})
	first.WaitText(".ranking", "Hares")
	second.WaitFor(`location.pathname === "/board"`)
	p.Record(rig.Fields{"type": "end"})
	p.CreateGame(nil, "Bison", "Pikes")
	second.WaitText(".ranking", "Bison")
}
