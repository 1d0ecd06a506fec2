package station

import (
	"errors"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestADoubleTapIsOneTap(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 5")
	leader, vendor, desk := g.Base(1), g.Vendor(), g.Desk()

	leader.Guess(2, "Wolves", 9)
	leader.BeginGuess(1, "Owls")
	leader.DoubleTap(`#choices [data-number="3"]`)
	leader.WaitAnswer("HIT", "Turn the 1st card.", "Owls: 2 credits.")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	leader.DoubleTap("#undo")
	leader.WaitSaved()
	leader.WaitFigures(2, 2)
	desk.WaitFacts(3, "4 credits", "2 short-circuiters")

	vendor.Sell("Bears")
	vendor.DoubleTap(`#colours [data-colour="red"]`)
	vendor.WaitSaved()
	vendor.WaitTexts("#sales span", "Bears: red")
}

func TestAGuessWhoseAnswerIsLostIsPaidOnce(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 5")
	wifi := rig.NewProxy(t, g.Server.Addr)
	leader, desk := pages.Base{Station: pages.OpenStation(t, wifi.Link(g.Game.Base(1).Link))}, g.Desk()

	leader.BeginGuess(1, "Owls")
	wifi.DropAnswers()
	leader.Number(3)
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	leader.WaitTexts("#link", "1 waiting")
	rig.Eventually(t, func() error {
		if wifi.Lost() == 0 {
			return errors.New("no answer was lost")
		}
		return nil
	})
	wifi.Heal()
	wifi.Cut()

	leader.WaitSaved()
	leader.WaitFigures(1, 2)
	desk.GoTo("history")
	desk.WaitTexts(`.entries [data-type="guess"] .what`, "Owls → Foxes: 3, hit, paid 2")
	desk.GoTo("play")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
}

func TestAnUndoneHitLeavesEverythingAsBefore(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3")
	leader, desk := g.Base(1), g.Desk()
	desk.WaitFacts(1, "2 credits", "3 short-circuiters")
	leader.Guess(1, "Owls", 3)
	leader.WaitFigures(0, 2)
	desk.WaitVisible(`[data-fact="out"]`)

	takesTaps(t, leader.Tab, "undo", 1, func() { leader.Tap("#undo") })
	leader.WaitAnswer("Undone", "Turn the 1st card back.", "Owls: take back 2 credits.", "Owls: give the short-circuiter back.")
	leader.WaitRow("yellow")
	leader.WaitFigures(1, 3)
	desk.WaitFacts(1, "2 credits", "3 short-circuiters")
	desk.WaitFacts(2, "3 credits", "3 short-circuiters")
}

func TestACorrectedCardMovesWithItsGuessesAndNoTimeChanges(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	start := g.Server.Organiser().Now() - 11*60_000
	g.Record(rig.Fields{"type": "start", "at": start})
	g.RecordAs(g.Game.Base(1).Key,
		rig.Fields{"id": "a", "type": "card", "team": 1, "colour": "yellow", "number": 1, "at": start + 10_000},
		rig.Fields{"id": "b", "type": "card", "team": 1, "colour": "red", "number": 4, "at": start + 11_000},
		rig.Fields{"id": "c", "type": "card", "team": 1, "colour": "blue", "number": 8, "at": start + 12_000},
		rig.Fields{"type": "guess", "team": 1, "by": 2, "card": "b", "number": 4, "at": start + 40_000},
		rig.Fields{"type": "guess", "team": 1, "by": 2, "card": "c", "number": 8, "at": start + 50_000},
		rig.Fields{"type": "reveal", "team": 1, "card": "a", "at": start + 60_000},
	)
	leader, desk := g.Base(1), g.Desk()

	leader.Correct("Card 1 arrived", "number")
	leader.Number(7)
	leader.WaitAnswer("Corrected", "Pick up card 1 and move it. Between 1st (red) and 2nd (blue).")
	leader.WaitRow("red 4", "yellow 7", "blue 8")
	desk.WaitTexts(".teams .card text", "4", "7", "8")
	desk.WaitTexts(`[data-fact="out"]`, "held until 1:00")

	desk.Correct("new card, yellow", "number", "11")
	leader.WaitAnswer("Corrected on another device", "Pick up card 2 and move it. Last, after blue.")
	leader.WaitRow("red 4", "blue 8", "yellow 11")
	desk.WaitTexts(".teams .card text", "4", "8", "11")
	desk.WaitTexts(`[data-fact="out"]`, "held until 1:00")
}

func TestAHalfEnteredGuessStaysWithItsCardWhenAnotherArrives(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "blue 5")
	first, second := g.Base(1), g.Base(1)
	first.BeginGuess(1, "Owls")
	second.NewCard("red", 2)
	first.WaitTexts("#sheet-title", "2nd card")
	first.Number(5)
	first.WaitAnswer("HIT", "Turn the 2nd card.", "Owls: 2 credits.")
	second.WaitRow("red", "blue 5")
}

func TestTheClosingCountCatchesAForgottenHitAndTheTieIsTheSameEverywhere(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(2, "red 1")
	g.Deal(3, "yellow 3", "blue 5")
	leader, desk, board := g.Base(3), g.Desk(), g.Board()
	desk.End()
	board.WaitRanking("1 Wolves 2", "2 Owls 1", "– Foxes ?", "– Bears ?")
	g.Record(rig.Fields{"type": "count", "team": 1, "unrevealed": 0}, rig.Fields{"type": "count", "team": 4, "unrevealed": 0})
	board.WaitRanking("1 Wolves 2", "2 Owls 1", "3 Foxes 0", "3 Bears 0")

	leader.CloseBase(1)
	leader.WaitTexts("#answer-title", "You counted 1, but the phone has 2")
	desk.WaitVisible(`[data-notice="count_mismatch"]`)
	board.WaitStage("provisional")

	leader.ForgottenHit(1)
	leader.WhenUnknown()
	leader.WaitTexts("#answer-title", "The count agrees")
	desk.WaitGone(`[data-notice="count_mismatch"]`)
	desk.WaitVisible(`[data-moves="3"] [data-closing="closed"]`)
	tie := []string{"1 Owls 1", "1 Wolves 1", "3 Foxes 0", "3 Bears 0"}
	board.WaitRanking(tie...)
	desk.WaitRanking(tie...)
}

func TestAButtonThatChangesUnderTheThumbStillTakesItsTap(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	vendor := g.Vendor()
	vendor.Sell("Foxes")
	vendor.Hold(`#colours [data-colour="blue"]`)
	// A sale from elsewhere changes the stock that the pressed button shows.
	g.Record(rig.Fields{"id": "elsewhere", "type": "sale", "team": 2, "colour": "blue"})
	vendor.WaitFor(`Object.values(localStorage).some((stored) => stored.includes("elsewhere"))`)
	vendor.Release()
	vendor.WaitStock("blue", "10 left")
}
