package station

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
)

func TestCorrectingACardOffersToMendTheVerdictsThatItMakesWrong(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 7")
	leader := g.Base(1)
	leader.Guess(1, "Wolves", 8)
	leader.Correct("Card 1 arrived", "number")
	leader.Number(8)
	leader.WaitTexts(".conflict > *", "Wolves: 8 for card 1. Miss, paid 1", "That number was right, so it was a hit.")
	leader.Pick("mend")
	leader.WaitAnswer("Corrected", "Turn the 1st card.", "Card 1 stays where it is.", "Wolves: pay 1 more credit.")
	leader.Tap("#undo")
	leader.WaitRow("red")

	leader.Guess(1, "Owls", 7)
	leader.Correct("Card 1 arrived", "number")
	leader.Number(6)
	leader.WaitTexts(".conflict > *", "Owls: 7 for card 1. Hit, paid 2", "That number was wrong, so it was a miss.")
	leader.Pick("hitStands")
	leader.WaitRow("red 6")

	leader.Correct("Card 1 arrived", "number")
	leader.Number(8)
	leader.Pick("mend")
	leader.WaitAnswer("Corrected", "Card 1 stays where it is.", "Wolves: pay 1 more credit.", "Owls: take back 1 credit.")
	leader.WaitSaved()
	var codes []string
	for _, notice := range g.Server.Organiser().Notices(g.Game) {
		codes = append(codes, notice.Code)
	}
	// No verdict is wrong, but the Owls guessed at a card that should have been turned.
	expect.Equal(t, "notices", codes, []string{"already_revealed"})
}

func TestRemovingACardAsksWhatBecomesOfItsHit(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 5", "blue 5")
	leader := g.Base(1)
	leader.Guess(1, "Owls", 5)
	leader.Correct("Card 1 arrived", "remove")
	leader.Pick("removeToo")
	leader.WaitAnswer("Corrected", "Take card 1 (red) out of the row.", "Owls: take back 2 credits.",
		"Owls: give the short-circuiter back.")
	leader.Tap("#undo")

	leader.Correct("Card 1 arrived", "remove")
	leader.Pick("otherCard")
	leader.PickCard(2)
	leader.WaitRow("blue 5")
	leader.Tap("#undo")

	leader.Correct("Card 1 arrived", "remove")
	leader.Pick("only")
	leader.WaitRow("blue")
	leader.Menu("history")
	leader.WaitText("#choices .entry", "Owls: 5 for a removed card. Hit, paid 2")
}

func TestAnAttemptMovesOnlyToAFaceDownCardAndKeepsItsTime(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "red 5", "blue 8")
	leader := g.Base(1)
	leader.Reveal(1)
	leader.Guess(2, "Owls", 3)
	leader.Correct("Owls: 3 for card 2", "card")
	leader.WaitTexts("#choices .slot:enabled .at", "3rd")
	leader.Tap("#sheet-back")

	leader.Correct("Card 1 was hit", "card")
	leader.PickCard(3)
	leader.WaitAnswer("Corrected", "Turn the 1st card back.", "Turn the 3rd card.")
	leader.WaitSaved()
	g.ExpectCount("reveal", 1)
}

func TestAGuessAtACardThatAnotherPhoneHasJustTurnedIsNoAttempt(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "blue 5")
	first, second := g.Base(1), g.Base(1)
	first.BeginGuess(1, "Owls")
	second.Guess(1, "Wolves", 5)
	first.WaitRow("blue 5")
	first.Number(5)
	first.WaitAnswer("Card 1 is already turned", "No attempt. The player keeps the short-circuiter.")
	first.WaitSaved()
	g.ExpectCount("guess", 1)
}
