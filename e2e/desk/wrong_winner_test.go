package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// These tests make the slips that could crown the wrong team, and then do only what the pages say.

// begunAgo is a game of Foxes and Owls whose Start lies some seconds back. The function that it returns
// stamps a record so many seconds after the start.
func begunAgo(t *testing.T, seconds int64, settings rig.Fields) (*fixture.GameServer, func(rig.Fields) rig.Fields) {
	t.Helper()
	g := fixture.NewGame(t, settings, "Foxes", "Owls")
	shift := g.Server.Organiser().Now() - seconds*1000 - fixture.StartStamp
	recent := func(record rig.Fields) rig.Fields {
		record["at"] = record["at"].(int64) + shift
		return record
	}
	g.Record(recent(fixture.Record("start", "start", 0)))
	return g, recent
}

func TestAHitThatWasEnteredAfterTheEndWinsNothingUntilSomeoneSaysWhen(t *testing.T) {
	t.Parallel()
	g, recent := begunAgo(t, 60, nil)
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

func TestAnEndThatIsMovedByASlipAndBackKeepsItsPauseAndItsWinner(t *testing.T) {
	t.Parallel()
	g, recent := begunAgo(t, 1500, nil)
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Card("o", 5, 2, "blue", 2)),
		recent(fixture.Record("pause", "pause", 600)), recent(fixture.Record("resume", "resume", 840)),
		recent(fixture.Card("o2", 1320, 2, "blue", 3)), recent(fixture.Record("end", "end", 1472)))
	desk, board := g.Desk(), g.Board()
	desk.Do("move-end")
	desk.Fill("time", "2:00")
	desk.Tap("#save")
	desk.WaitEffect("Foxes: 2 → 1", "Owls: 1 → 1")
	desk.Confirm()
	board.WaitTexts("[role=timer]", "2:00")
	desk.Do("move-end")
	desk.Fill("time", "20:00")
	desk.SaveAndConfirm()
	board.WaitTexts("[role=timer]", "20:00")
	board.WaitRanking("1 Owls 2", "2 Foxes 1")
}

func TestFiveMoreMinutesLongAfterTheWhistleGoOnFromTheWhistle(t *testing.T) {
	t.Parallel()
	g, recent := begunAgo(t, 1432, rig.Fields{"minutes": 20})
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Guess("late", 1210, 1, 2, "f", 1)))
	desk, board := g.Desk(), g.Board()
	desk.Tap(`[data-notice="after_end"] [data-action="dismiss"]`)
	desk.WaitGone(`[data-notice="after_end"]`)
	desk.DeclareWithoutCounts()
	board.WaitStage("final")

	desk.Do("add-time")
	desk.Answer("stopped")
	desk.WaitText(`[data-effect="reopens"]`, "from 20:00, until 25:00")
	desk.Confirm()
	board.WaitStage("running")
	board.WaitTexts(".clock small", "/ 25:00")
	board.WaitText("[role=timer]", "20:")
	board.WaitRanking("1 Foxes 1", "– Owls ?")
	desk.End()
	board.WaitStage("provisional")
}
