package handlers_test

import (
	"fmt"
	"testing"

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
	desk.Tap("[value=typed]")
	desk.Fill("prizes", "4 two")
	desk.Fill("place-1", "1")
	desk.Fill("place-2", "2")
	desk.Tap("#save")
	desk.ExpectText("[role=alert]", "“two”")
	desk.Fill("prizes", "4, 2,5")
	desk.Save()
	desk.ExpectTotals("1 Foxes 4", "2 Owls 2.5", "3 Wolves 0")

	desk.Do("new-activity")
	desk.Fill("name", "Trail")
	desk.Tap("[value=lowest]")
	desk.Tap("[name=unit]")
	desk.Save()
	desk.TapText(".camp-table a", "Trail")
	for i, score := range [][2]string{{"Foxes", "10:05"}, {"Owls", "9:30"}, {"Wolves", "12:00"}} {
		desk.Choose("[name=team]", score[0])
		desk.Fill("value", score[1])
		desk.Tap("#save")
		desk.ExpectText(fmt.Sprintf(`[data-team="%d"] a`, i+1), score[1])
	}
	desk.Tap("#cancel")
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
