package camp

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// waitTotals waits for the desk's table, as lines such as "1 Owls 5.5".
func waitTotals(t *testing.T, desk pages.Desk, want ...string) {
	t.Helper()
	expect.EventuallyEqual(t, "the camp's table", func() (lines []string) {
		_ = desk.TryEval(`[...document.querySelectorAll(".camp-table tbody tr")].map((row) =>
			[".rank", ".name", ".total"].map((part) => row.querySelector(part).textContent).join(" "))`, &lines)
		return lines
	}, want)
}

func TestAGameStartsFromTheCampAndItsResultIsEnteredAndUpdated(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer"}, "Foxes", "Owls", "Wolves")
	desk := pages.OpenHome(t, g.Server)
	toCamp := func() {
		desk.Tap("#to-camp")
		desk.WaitVisible(".camp-table")
		desk.WaitDesk()
	}
	desk.Do("open-camp")
	desk.WaitDesk()
	desk.Tap(`[data-kind="firewall"] [data-action="new-game"]`)
	desk.WaitTexts("#to-camp, #to-desk", "Summer", "Firewall")
	toCamp()

	desk.Tap(`[data-kind="firewall"] [data-action="set-up"]`)
	desk.Tap(`[value="Foxes"]`)
	desk.Tap(`[value="Owls"]`)
	desk.Tap("#create")
	desk.WaitText("[role=alert]", "Tick 2 to 24 teams")
	desk.Tap(`[value="Owls"]`)
	desk.Save()
	desk.WaitTexts("#to-desk", "Firewall 2")
	played := *g
	played.Game = g.Server.Organiser().Games()[0]
	played.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "card", "team": 2, "colour": "red", "number": 1}, rig.Fields{"type": "end"})
	played.Record(rig.Fields{"type": "final"})
	desk.Do("enter")
	desk.WaitEffect("Wolves: 1 → 1", "Owls: 1 → 2", "Foxes: 1 → 3")
	desk.Save()
	waitTotals(t, desk, "1 Wolves 3", "2 Owls 2", "3 Foxes 0")
	desk.WaitGone("[data-camp-result]")

	desk.Tap(fmt.Sprintf("[data-project=%q]", played.Game.ID))
	desk.WaitTexts(`[data-project][aria-pressed="true"]`, "Firewall 2")

	played.Record(rig.Fields{"type": "ruling", "team": 1, "unrevealed": 5, "reason": "recounted"}, rig.Fields{"type": "final"})
	desk.WaitVisible(`[data-camp-result="changed"]`)
	desk.TapText(".camp-games .game", "Firewall 2")
	desk.WaitVisible(`#camp-result [data-camp-result="changed"]`)
	desk.Do("enter")
	desk.Save()
	waitTotals(t, desk, "1 Owls 3", "2 Wolves 2", "3 Foxes 0")
	desk.WaitTexts(".camp-table thead a", "Firewall 2")
}
