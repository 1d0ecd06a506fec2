package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestAnEndThatIsMovedByASlipAndBackKeepsItsPauseAndItsWinner(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 1500, nil)
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Card("o", 5, 2, "blue", 2)),
		recent(fixture.Record("pause", "pause", 600)), recent(fixture.Record("resume", "resume", 840)),
		recent(fixture.Card("o2", 1320, 2, "blue", 3)), recent(fixture.Record("end", "end", 1472)))
	desk, board := openDesk(g), openBoard(g)
	desk.Do("move-end")
	desk.Fill("time", "2:00")
	desk.Tap("#save")
	desk.ExpectEffect("Foxes: 2 → 1", "Owls: 1 → 1")
	desk.Confirm()
	board.ExpectTexts("[role=timer]", "2:00")
	desk.Do("move-end")
	desk.Fill("time", "20:00")
	desk.SaveAndConfirm()
	board.ExpectTexts("[role=timer]", "20:00")
	board.ExpectRanking("1 Owls 2", "2 Foxes 1")
}

func TestFiveMoreMinutesLongAfterTheWhistleGoOnFromTheWhistle(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 1432, rig.Fields{"minutes": 20})
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Guess("late", 1210, 1, 2, "f", 1)))
	desk, board := openDesk(g), openBoard(g)
	desk.Tap(`[data-notice="after_end"] [data-action="dismiss"]`)
	desk.ExpectNo(`[data-notice="after_end"]`)
	desk.DeclareWithoutCounts()
	board.ExpectStage("final")

	desk.Do("add-time")
	desk.Answer("stopped")
	desk.ExpectText(`[data-effect="reopens"]`, "from 20:00, until 25:00")
	desk.Confirm()
	board.ExpectStage("running")
	board.ExpectTexts(".clock small", "/ 25:00")
	expect.Equal(t, "the clock's minute", g.Server.Public().Standings(g.Game).Clock/60_000, 20)
	board.ExpectRanking("1 Foxes 1", "– Owls ?")
	desk.End()
	board.ExpectStage("provisional")
}
