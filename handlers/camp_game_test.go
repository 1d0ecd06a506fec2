package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// wonByOwls plays a game in a camp of Foxes and Owls, up to its final.
func wonByOwls(camp *fixture.GameServer, name string) *fixture.GameServer {
	played := camp.FirewallInCamp(name, 1, 2)
	played.Record(record("start", "start", 0), fixture.Card("card", 1, 2, "red", 1), record("end", "end", 2), record("final", "final", 3))
	return played
}

func TestPlacesThatWereCorrectedByHandCanStandUntilTheGamesResultChanges(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	played := wonByOwls(g, "Monday")
	g.Record(record("monday", "activity", 4, "name", "Monday", "typed", true),
		record("by-hand", "placing", 5, "activity", "monday", "ranks", []int{1, 1}, "game", played.Game.ID))
	desk := openDesk(played)
	desk.Expect(`[data-camp-result="changed"]`)
	desk.Do("keep-places")
	desk.Save()
	for _, game := range []rig.Game{g.Game, played.Game} {
		desk.Open("/games/" + game.ID)
		desk.ExpectNo("[data-camp-result]")
	}
	expect.Equal(t, "the points", earned(g.Server.Public(), g.Game), "[{monday [2 2]}]")

	played.Record(rig.Fields{"type": "ruling", "team": 1, "unrevealed": 5, "reason": "recounted"}, rig.Fields{"type": "final"})
	desk.Expect(`[data-camp-result="changed"]`)
	desk.Do("enter")
	desk.Save()
	desk.ExpectNo("[data-camp-result]")
	expect.Equal(t, "the points", earned(g.Server.Public(), g.Game), "[{monday [2 1]}]")
}

func TestAGameEntersTheTableWithTheCampsLastPrizes(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	g.Record(record("quiz", "activity", 0, "name", "Quiz", "typed", true, "prizes", []int{50, 45}))
	desk := openAsOrganiser(t, g.Server, "/games/"+g.Game.ID+"/forms/enter/"+wonByOwls(g, "Monday").Game.ID)
	desk.Save()
	expect.Contains(t, earned(g.Server.Public(), g.Game), "[45 50]")
}
