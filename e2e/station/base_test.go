package station

import (
	"strings"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestAnUnrevealedNumberIsInThePageOnlyWhilePeekIsHeld(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"maxNumber": 19})
	g.Record(rig.Fields{"type": "start"}) // or the history would give the date
	leader := g.Base(1)
	mentions := func() (found bool) {
		// Random ids, the outlines of symbols and the clock may hold any figures.
		leader.Eval(`[...document.querySelectorAll("body *:not(script, path, symbol)")].some((element) =>
			[...element.attributes, ...element.childNodes].some((node) => /(?<!\d:)\b17\b/.test(node.nodeValue)))`, &found)
		return found
	}
	leader.NewCard("blue", 17)
	leader.WaitRow("blue")
	if mentions() {
		t.Error("the number is in the page after it was entered")
	}
	leader.Hold("#peek")
	leader.WaitRow("blue 17")
	if !mentions() {
		t.Error("the number was not found while Peek was held")
	}
	leader.Release()
	leader.WaitRow("blue")
	leader.Menu("history")
	leader.WaitText(".entry", "Card 1 arrived (blue)")
	if mentions() {
		t.Error("the number is in the history, or stayed after Peek")
	}
	leader.Tap("#sheet-back")

	leader.BeginGuess(1, "Owls")
	leader.WaitFor(`new Set([...document.querySelectorAll("#choices [data-number]")].map((key) =>
		key.outerHTML.replace(/\d+/g, ""))).size === 1`)
}

func TestACardThatIsAlreadyInTheRowIsQuestioned(t *testing.T) {
	t.Parallel()
	leader := fixture.StartedGame(t).Base(1)
	leader.NewCard("blue", 5)
	leader.NextCard("blue", 5)
	leader.WaitTexts("#sheet-title", "This very card is already in your row.")
	leader.Pick("again")
	leader.Tap(`#choices [data-colour="red"]`)
	leader.Number(5)
	leader.WaitRow("red", "blue")
	leader.NextCard("red", 5)
	leader.Pick("add")
	leader.WaitAnswer("Between 1st (red) and 2nd (blue)", "It lies 2nd in the row (red).")
	leader.Tap("#undo")
	leader.WaitAnswer("Undone", "Take card 2 (red) out of the row.")
	leader.WaitRow("red", "blue")
}

func TestOverrulingAMissCorrectsTheMistypedCardInOneStep(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 6")
	leader, desk := g.Base(1), g.Desk()
	leader.Guess(2, "Owls", 9)
	leader.WaitAnswer("MISS", "Owls: 1 bonus credit.")
	leader.Tap("#overrule")
	leader.Pick("wasHit", "card")
	leader.WaitAnswer("Corrected", "Turn the 2nd card.", "Card 2 stays where it is.", "Owls: pay 1 more credit.")
	leader.WaitRow("yellow", "blue 9")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	desk.WaitGone(".notice")

	leader.Tap("#undo")
	leader.WaitAnswer("Undone", "Turn the 2nd card back.", "Card 2 stays where it is.", "Owls: take back 1 credit.")
	leader.Hold("#peek")
	leader.WaitRow("yellow 3", "blue 6")
}

func TestAnEarlierEntryIsRemovedAndBroughtBackFromTheHistory(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 6")
	leader := g.Base(1)
	takesTaps(t, leader.Tab, "a reveal", 2, func() { leader.Reveal(1) })
	leader.WaitAnswer("HIT", "Turn the 1st card.", "Guesser: 2 credits.")
	leader.TapCard(1)
	leader.WaitAnswer("Card 1 is already turned", "No attempt. The player keeps the short-circuiter.")
	leader.Guess(2, "Owls", 0)

	leader.Correct("Card 1 was hit", "remove")
	leader.WaitRow("yellow", "blue")
	leader.WaitFigures(2, 2)
	leader.Correct("Card 1 was hit", "restore")
	leader.WaitRow("yellow 3", "blue")
	leader.Correct("Owls: 0 for card 2", "by")
	leader.TapText("#choices .team", "Bears")
	leader.WaitAnswer("Corrected", "Owls: take back 1 credit.", "Owls: give the short-circuiter back.",
		"Bears: pay 1 more credit.", "Bears: take a short-circuiter.")
}

func TestAMirroredRowRunsFromTheRightAndStaysSo(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "yellow 3", "blue 6")
	leader := g.Base(1)
	const flagToFirst = `[...document.querySelectorAll("#ground .slot")].slice(0, 2).map((slot) => slot.getBoundingClientRect().x)
		.reduce((flag, first) => first - flag)`
	leader.WaitFor(flagToFirst + " > 0")
	leader.Menu("mirror")
	leader.WaitFor(flagToFirst + " < 0")
	leader.Reload()
	leader.WaitFor(flagToFirst + " < 0")
}

func TestEntryGoesOnInAPauseAndTheBaseClosesAfterTheEnd(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	leader := g.Base(1)
	g.Record(rig.Fields{"type": "pause"})
	leader.WaitTexts(".stage", "PAUSED")
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	g.Record(rig.Fields{"type": "end"})
	leader.WaitTexts(".stage", "GAME OVER")

	leader.Reload()
	leader.WaitAnswer("Count the face-down cards")
	leader.Tap("#close-base")
	leader.WaitVisible("#count")
	if shown := leader.Texts("#unrevealed, #row .slot"); len(shown) > 0 {
		t.Errorf("the expected figure can be read from %q", shown)
	}
	leader.Type("#count", "1")
	leader.Tap("#count-done")
	leader.WaitAnswer("The count agrees", "Your base is closed.")
	leader.WaitTexts("#link", "All saved")
	leader.WaitGone("#close-base")
}

func TestTheVendorIsWarnedOfADoubtfulSaleButNeverRefused(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"maxNumber": 3}, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "start"})
	vendor := g.Vendor()

	// The Owls' base has never reported, so it may have paid the Foxes.
	vendor.Sell("Foxes", strings.Fields("red red red red")...)
	vendor.WaitStock("red", "0 left")
	vendor.WaitCredits(1, "≈ owes 1")
	vendor.WaitTexts("#message", "Sold. Foxes: red.")

	g.Base(1)
	g.Base(2)
	vendor.WaitCredits(2, "3 credits")
	vendor.WaitCredits(1, "owes 1")
	vendor.Sell("Foxes", "blue")
	vendor.WaitTexts("#message.warning", "Sold. Foxes: blue. By the records they had no credit left.")
	vendor.Sell("Owls", "red")
	vendor.WaitTexts("#message.warning", "Sold. Owls: red. By the records that colour had sold out.")
	vendor.WaitCredits(2, "2 credits")

	vendor.Tap("#sales button")
	vendor.WaitTexts("#message", "Undone. Owls: red. Take the card back and return the credit.")
	vendor.WaitCredits(2, "3 credits")
	vendor.WaitStock("blue", "3 left")
	vendor.Tap("#sales button")
	vendor.WaitStock("blue", "4 left")
}
