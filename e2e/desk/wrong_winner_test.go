package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// These tests make the slips that could crown the wrong team, and then do only what the pages say.

func TestAHitThatWasEnteredAfterTheEndWinsNothingUntilSomeoneSaysWhen(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 60, nil)
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Card("o", 5, 2, "blue", 2)),
		recent(fixture.Guess("owls-out", 33, 2, 1, "o", 2)), recent(fixture.Record("end", "end", 38)),
		recent(fixture.Record("owls-count", "count", 45, "team", 2, "unrevealed", 0)))
	desk, board, foxes := g.Desk(), g.Board(), g.Base(1)
	foxes.CloseBase(0)
	foxes.WaitVisible("[data-answer=differs]")
	foxes.Reveal(1)
	desk.Do("count-in")
	desk.Tap("#save")
	desk.WaitText("#problem", "Choose an answer")
	desk.Tap(`[name=when][value=unknown]`)
	desk.SaveAndConfirm()
	board.WaitTexts(".out-at time", "≈0:38", "0:33")
	board.WaitStage("provisional")

	desk.Do("settle")
	desk.Tap("#settle")
	desk.Do("who-held")
	desk.Answer("2")
	desk.WaitEffect("Owls: 2 → 1", "Foxes: 1 → 2")
	desk.Confirm()
	desk.Do("final")
	board.WaitStage("final")
	board.WaitRanking("1 Owls 0", "2 Foxes 0")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")).Body), "Foxes,0,1,0:00:05–0:00:32,")
}

func TestARulingInMidGameCannotHideTheLossOfEveryCard(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "red 1", "red 2", "red 3")
	g.Deal(2, "blue 5")
	desk, board, foxes := g.Desk(), g.Board(), g.Base(1)
	desk.DoFor("base-1", "ruling")
	desk.Fill("unrevealed", "2")
	desk.Fill("reason", "penalty")
	desk.Save()
	for position := 1; position <= 3; position++ {
		foxes.Reveal(position)
	}
	foxes.WaitSaved()
	desk.End()
	foxes.WaitVisible("#close-base")
	foxes.CloseBase(0)
	g.Record(rig.Fields{"type": "count", "team": 2, "unrevealed": 1})
	desk.WaitVisible(`[data-notice="ruling_overrides"] [data-type="count"]`)
	board.WaitStage("provisional")

	desk.Tap(`[data-notice="ruling_overrides"] [data-action="ruling"]`)
	desk.Tap("#void")
	desk.WaitEffect("Owls: 2 → 1", "Foxes: 1 → 2")
	desk.Confirm()
	desk.Do("final")
	board.WaitStage("final")
	board.WaitRanking("1 Owls 1", "2 Foxes 0")
}
