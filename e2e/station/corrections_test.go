package station

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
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
	leader.WaitAnswer("Corrected", "Card 1 stays where it is.", "Wolves: pay 1 more credit.",
		"Owls: take back 2 credits.", "Owls: give the short-circuiter back.")
	leader.WaitSaved()
	expect.Equal(t, "notices", len(g.Server.Organiser().Notices(g.Game)), 0)
}

func TestMendingAHitRemovesEveryGuessThatCameAfterIt(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 5")
	leader, desk := g.Base(1), g.Desk()
	leader.Guess(1, "Owls", 6)
	leader.Guess(1, "Wolves", 4)
	leader.Guess(1, "Bears", 5)
	leader.Correct("Card 1 arrived", "number")
	leader.Number(6)
	leader.Pick("mend")
	leader.WaitAnswer("Corrected", "Card 1 stays where it is.", "Owls: pay 1 more credit.",
		"Wolves: take back 1 credit.", "Wolves: give the short-circuiter back.",
		"Bears: take back 2 credits.", "Bears: give the short-circuiter back.")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	desk.WaitFacts(4, "3 credits", "3 short-circuiters")
	desk.WaitFacts(3, "3 credits", "3 short-circuiters")
	expect.Equal(t, "notices", len(g.Server.Organiser().Notices(g.Game)), 0)
}

func TestTheBonusOfARemovedAttemptGoesToTheFourthAndComesBackWithIt(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 11")
	leader := g.Base(1)
	for number, team := range []string{"Owls", "Bears", "Bears", "Wolves", "Owls", "Bears", "Owls"} {
		leader.Guess(1, team, number)
	}
	leader.Correct("Owls: 0 for card 1", "remove")
	leader.WaitAnswer("Corrected", "Owls: take back 1 credit.", "Owls: give the short-circuiter back.",
		"Wolves: pay 1 more credit.")
	leader.Guess(1, "Wolves", 7)
	leader.WaitAnswer("MISS", "Wolves: no credit.")

	leader.Correct("Owls: 0 for card 1", "restore")
	leader.WaitAnswer("Corrected", "Wolves: take back 1 credit.", "Owls: pay 1 more credit.", "Owls: take a short-circuiter.")
}

func TestACardThatIsInTheRowAlreadyIsQuestionedHoweverItIsEntered(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 5", "red 7")
	leader := g.Base(1)
	const question = "This very card is already in your row."
	leader.Correct("Card 2 arrived", "number")
	leader.Number(5)
	leader.WaitTexts("#sheet-title", question)
	leader.Pick("again", "number")
	leader.Number(6)
	leader.WaitAnswer("Corrected", "Card 2 stays where it is.")

	leader.CloseBase(3)
	leader.TapAnswerAction()
	leader.Pick("card")
	leader.Tap(`#choices [data-colour="red"]`)
	leader.Number(6)
	leader.WaitTexts("#sheet-title", question)
	leader.Pick("add", "faceDown")
	leader.WaitTexts("#answer-title", "The phone has one card twice")
	leader.TapAnswerAction()
	leader.TapText("#choices .entry", "Card 3 arrived")
	leader.Pick("number")
	leader.Number(9)
	leader.Reload()
	leader.WaitTexts("#answer-title", "The count agrees")
}

func TestAPhoneLeavesALineOfAPaperLogToTheDesk(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Record(rig.Fields{"id": "paperlog-a-1", "type": "card", "team": 1, "colour": "red", "number": 5})
	leader := g.Base(1)
	leader.Menu("history")
	leader.TapText("#choices .entry", "Card 1 arrived")
	leader.WaitTexts("#sheet-hint, #choices button", "This is from a paper log. The organiser corrects it there.")
	leader.Tap("#sheet-back")

	leader.Guess(1, "Owls", 6)
	leader.Tap("#overrule")
	leader.Pick("wasHit")
	leader.WaitTexts("#choices button", "The guess was mistyped", "Only change the verdict")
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
