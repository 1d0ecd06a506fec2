package data

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestABaseThatFillsTheLogStopsNobodyElseAndTheGameStillTravels(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	// write sends a full batch of cards, and returns how many were stored.
	sent := 0
	write := func(key string, team int) (stored int) {
		records := make([]rig.Fields, 500)
		for i := range records {
			sent++
			records[i] = rig.Fields{"id": fmt.Sprint("r", sent), "type": "card", "team": team, "colour": "red", "number": 1}
		}
		for _, result := range g.Server.Client(key).Send(g.Game, records...) {
			if result.Status == "stored" {
				stored++
			} else {
				expect.Equal(t, "the refusal", result.Error.Code, "limit")
			}
		}
		return stored
	}
	g.Deal(2, "blue 5")
	// With the start and that card, these go two records past the limit.
	for range 40 {
		write(g.Game.Base(1).Key, 1)
	}
	expect.Equal(t, "the flooding base's last batch", write(g.Game.Base(1).Key, 1), 498)
	expect.Equal(t, "the other base's batch", write(g.Game.Base(2).Key, 2), 500)
	g.Server.Restart()
	expect.Equal(t, "its next batch, after a restart", write(g.Game.Base(2).Key, 2), 0)
	g.RecordAs(g.Game.Vendor().Key, rig.Fields{"type": "sale", "team": 1, "colour": "red"})
	g.Record(rig.Fields{"type": "end"})
	expect.Equal(t, "the organiser's batch", write(rig.OrganiserKey, 2), 499)

	organiser := g.Server.Organiser()
	imported := organiser.Post("/api/games/import", organiser.Get(g.Game.Path("export.json")).Body).Game()
	expect.Equal(t, "the imported standings", organiser.Standings(imported), organiser.Standings(g.Game))
}
