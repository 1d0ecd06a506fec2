package e2e

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

func TestABaseThatFillsTheLogStopsNobodyElseAndTheGameStillTravels(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	// write sends a full batch of cards, and returns how many were stored.
	sent := 0
	write := func(key string, team int) (stored int) {
		records := make([]rig.Fields, 500)
		for i := range records {
			sent++
			records[i] = rig.Fields{"id": fmt.Sprint("r", sent), "type": "card", "team": team, "colour": "red", "number": 1}
		}
		for _, result := range p.server.Client(key).Send(p.game, records...) {
			if result.Status == "stored" {
				stored++
			} else {
				apiEqual(t, "the refusal", result.Error.Code, "limit")
			}
		}
		return stored
	}
	p.Deal(2, "blue 5")
	for range 39 {
		write(p.game.Base(1).Key, 1)
	}
	apiEqual(t, "the flooding base's last batch", write(p.game.Base(1).Key, 1), 498)
	apiEqual(t, "the other base's batch", write(p.game.Base(2).Key, 2), 499)
	p.server.Restart()
	apiEqual(t, "its next batch, after a restart", write(p.game.Base(2).Key, 2), 0)
	p.RecordAs(p.game.Vendor().Key, rig.Fields{"type": "sale", "team": 1, "colour": "red"})
	p.Record(rig.Fields{"type": "end"})
	apiEqual(t, "the organiser's batch", write(rig.OrganiserKey, 2), 499)

	organiser := p.server.Organiser()
	imported := organiser.Post("/api/games/import", organiser.Get(p.game.Path("export.json")).Body).Game()
	apiEqual(t, "the imported standings", organiser.Standings(imported), organiser.Standings(p.game))
}
