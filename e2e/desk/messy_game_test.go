package desk

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// Wolves go out at 2:00 by their paper log, Owls at some time after 5:00, and Foxes by a penalty at the end.
func TestAMessyGameGoesFromStartToTheCeremonyOnThePagesAlone(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls", "Wolves")
	desk, board, foxes, owls := g.Desk(), g.Board(rig.Effects()), g.Base(1, rig.Effects()), g.Base(2)
	desk.Do("start")
	desk.Correct("Start", "newAt", "-3:00")

	foxes.NewCard("blue", 5)
	foxes.NextCard("red", 2)
	foxes.Guess(1, "Wolves", 2)
	foxes.Tap("#earlier")
	foxes.WhenUnknown()
	owls.NewCard("green", 7)
	desk.GoTo("history")
	desk.TapText("summary", "paper log")
	desk.Do("paper-base-3")
	desk.Fill("lines", "0:20 blue 8\n2:00 Foxes 1 8")
	desk.Fill("unrevealed", "0")
	desk.SaveAndConfirm()
	desk.Correct("Start", "newAt", "-2:00")
	desk.WaitText(`[data-moves="3"] [data-fact=out]`, "2:00")

	desk.End()
	foxes.CloseBase(1)
	owls.CloseBase(0)
	desk.WaitVisible("[data-notice=count_mismatch]")
	desk.Tap("[data-notice=count_mismatch] [data-action=forgotten-hit]")
	desk.Tap("[name=when][value=unknown]")
	desk.SaveAndConfirm()
	desk.DoFor("base-1", "penalty")
	desk.Tap("[name=card]")
	desk.SaveAndConfirm()
	foxes.TurnPenaltyCard(2)
	desk.Do("who-held")
	desk.Answer("1")
	desk.Confirm()
	desk.DeclareWithoutCounts() // the log's count was typed before the end

	board.WaitStage("final")
	board.WaitRanking("1 Foxes 0", "2 Owls 0", "3 Wolves 0")
	desk.GoTo("results")
	desk.Do("ceremony")
	for _, called := range []string{".opening", `[data-step="2"]`, `[data-step="3"]`, ".podium"} {
		desk.Do("next")
		desk.WaitVisible(called)
	}
	board.WaitTexts(".podium h2", "Foxes", "Owls", "Wolves")
}
