package handlers_test

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheOrganiserSetsUpACampScoresItAndCorrectsItAfterTheEnd(t *testing.T) {
	t.Parallel()
	desk := openAsOrganiser(t, rig.Start(t), "/")
	desk.Tap(".kinds > :first-child .primary")
	desk.Fill("teams", "Foxes\nOwls\nWolves")
	desk.Fill("leaders", "Ada\nada")
	desk.Tap("#create")
	desk.ExpectText("[role=alert]", "is there twice")
	desk.Fill("leaders", "Ada\nBen")
	desk.Save()
	desk.Do("camp-leaders")
	desk.Save() // with nothing changed
	desk.Do("camp-leaders")
	desk.Type(`[value="Ben"]`, "Bea")
	desk.Fill("leaders", "Cyril")
	desk.Save()
	desk.ExpectTexts(".stations strong", "Ada", "Bea", "Cyril")
	desk.GoTo("play")

	desk.Do("new-activity")
	desk.Fill("name", "Tug of war")
	desk.Tap("[value=order]")
	desk.Fill("prizes", "4 two")
	desk.Tap("#save")
	desk.ExpectText(".query", "“two”")
	desk.Fill("prizes", "4, 2,5")
	desk.Save()
	desk.SaveCells("Tug of war", "Foxes", "1", "Owls", "2")
	desk.ExpectTotals("1 Foxes 4", "2 Owls 2.5", "3 Wolves 0")

	desk.Do("new-activity")
	desk.Fill("name", "Trail")
	desk.Tap("[value=race]")
	desk.Fill("prizes", "")
	desk.Save()
	desk.SaveCells("Trail", "Foxes", "10:05", "Owls", "9:30", "Wolves", "12:00")
	desk.ExpectTotals("1 Foxes 6", "2 Owls 5.5", "3 Wolves 1")

	desk.End()
	desk.GoTo("history")
	desk.TapText(".entries a", "Foxes 10:05")
	desk.Fill("value", "13:05")
	desk.Tap("#save")
	desk.ExpectText(".consequence", "This makes Owls the winner, not Foxes")
	desk.ExpectEffect("Owls: 2 → 1", "Foxes: 1 → 2", "Wolves: 3 → 3")
	desk.Tap("#confirm")
	desk.ExpectText(`[data-team="1"] a`, "13:05")
	desk.Tap("#cancel")
	desk.ExpectTotals("1 Owls 5.5", "2 Foxes 5", "3 Wolves 2")
	desk.Do("reopen")
	desk.Save()

	desk.TapText(".camp-table a", "Trail")
	desk.Do("change-activity")
	desk.Fill("prizes", "1 1 9")
	desk.SaveAndConfirm()
	desk.ExpectTotals("1 Foxes 13", "2 Owls 3.5", "3 Wolves 1")

	// Typed places would override every score, so they go when the activity comes to count another way.
	desk.TapText(".camp-table a", "Tug of war")
	desk.Do("change-activity")
	desk.Tap("[value=points]")
	desk.SaveAndConfirm()
	desk.ExpectTotals("1 Foxes 9", "2 Owls 1", "2 Wolves 1")
}

func TestAGameStartsFromTheCampAndItsResultIsEnteredAndUpdated(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer"}, "Foxes", "Owls", "Wolves")
	desk := openAsOrganiser(t, g.Server, "/")
	toCamp := func() {
		desk.Tap("#to-camp")
		desk.Expect(".camp-table")
		desk.Expect(".desk")
	}
	desk.Do("open-camp")
	desk.Expect(".desk")
	desk.Tap("#game-menu summary")
	desk.Tap(`[data-kind="firewall"] [data-action="new-game"]`)
	desk.ExpectTexts("#to-camp, #to-desk", "Summer", "Firewall")
	toCamp()

	desk.Tap("#game-menu summary")
	desk.Tap(`[data-kind="firewall"] [data-action="set-up"]`)
	desk.Tap(`[value="Foxes"]`)
	desk.Tap(`[value="Owls"]`)
	desk.Tap("#create")
	desk.ExpectText("[role=alert]", "Tick 2 to 24 teams")
	desk.Tap(`[value="Owls"]`)
	desk.Save()
	desk.ExpectTexts("#to-desk", "Firewall 2")
	played := *g
	played.Game = g.Server.Organiser().Games()[0]
	played.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "card", "team": 2, "colour": "red", "number": 1}, rig.Fields{"type": "end"})
	played.Record(rig.Fields{"type": "final"})
	desk.Do("enter")
	desk.ExpectEffect("Wolves: 1 → 1", "Owls: 1 → 2", "Foxes: 1 → 3")
	desk.Save()
	desk.ExpectTotals("1 Wolves 3", "2 Owls 2", "3 Foxes 0")
	desk.ExpectNo("[data-camp-result]")

	desk.Tap(fmt.Sprintf("[data-project=%q]", played.Game.ID))
	desk.ExpectTexts(`[data-project][aria-pressed="true"]`, "Firewall 2")

	played.Record(rig.Fields{"type": "ruling", "team": 1, "unrevealed": 5, "reason": "recounted"}, rig.Fields{"type": "final"})
	desk.Expect(`[data-camp-result="changed"]`)
	desk.TapText(".camp-games .game", "Firewall 2")
	desk.Expect(`#camp-result [data-camp-result="changed"]`)
	desk.Do("enter")
	desk.Save()
	desk.ExpectTotals("1 Owls 3", "2 Wolves 2", "3 Foxes 0")
	desk.ExpectTexts(".camp-table thead a", "Firewall 2")
}
