package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func expectOutsidersSee(g *fixture.GameServer, want map[string]string) {
	g.T.Helper()
	for where, got := range g.OutsiderAnswers() {
		expect.Equal(g.T, where, got, want[where])
	}
}

func TestNoKindOfFreezeLetsHiddenPlayChangeAnyAnswer(t *testing.T) {
	t.Parallel()
	for name, settings := range map[string]rig.Fields{
		"by hand": nil, "for the last minutes": {"minutes": 5, "freezeMinutes": 4}, "from the start": {"hideStandings": true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := fixture.NewGame(t, settings)
			g.Record(fixture.Record("start", "start", 0), fixture.Record("show", "show", 0, "rows", true, "feed", true),
				fixture.Card("f", 20, 1, "blue", 5), fixture.Guess("miss", 30, 1, 2, "f", 4), fixture.Record("pause", "pause", 200))
			if settings == nil {
				g.Record(fixture.Record("freeze", "freeze", 60))
			}
			before := g.OutsiderAnswers()
			stream := g.Server.Public().Live(g.Game)
			stream.Next()
			g.Record(fixture.Guess("hit", 70, 1, 4, "f", 5), fixture.Card("o", 80, 2, "red", 11), fixture.Guess("g", 90, 2, 3, "o", 1),
				rig.Fields{"type": "count", "team": 2, "unrevealed": 1},
				rig.Fields{"type": "ruling", "team": 3, "unrevealed": 7, "reason": "lost log"})
			expectOutsidersSee(g, before)
			g.Record(rig.Fields{"type": "unfreeze"})
			expect.Contains(t, stream.Next(), `"frozen":false`, `"unrevealed":7`, `"number":5,"hit":true`)
		})
	}
}

func TestCeremonyTellsNothingOfATeamBeforeItIsCalled(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"hideStandings": true})
	g.PlayExample()
	g.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "ceremony", "step": 3})
	before := g.OutsiderAnswers()
	expect.Contains(t, before["public /board"], "3rd place", "Owls")
	// Wolves overtake Foxes, and neither has been called.
	g.Record(fixture.Card("w2", 200, 3, "violet", 7), fixture.Card("w3", 200, 3, "violet", 8))
	expectOutsidersSee(g, before)
}
