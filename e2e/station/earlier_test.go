package station

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

func TestAHitThatWasTappedLateMovesBeforeARivalsAndIsPaidOnce(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.RecordAs(g.Game.Base(1).Key, rig.Fields{"type": "reveal", "team": 1, "card": "blue", "at": g.at(600)})
	g.RecordAs(g.Game.Base(2).Key,
		rig.Fields{"id": "red", "type": "card", "team": 2, "colour": "red", "number": 1, "at": g.at(30)},
		rig.Fields{"type": "reveal", "team": 2, "card": "red", "at": g.at(900)},
	)
	leader, desk := g.Base(1), g.Desk()
	leader.Guess(1, "Owls", 3)
	desk.WaitRanking("1 Foxes 0", "2 Owls 0")
	desk.WaitFacts(2, "7 credits", "0 short-circuiters", "held until 15:00")

	leader.Earlier()
	leader.WaitTexts("#choices button",
		"Between two of my entries", "I know about which minute", "During the game, but I do not know when")
	leader.WhenAbout(12)
	leader.WaitAnswer("Corrected", "Nothing to change on the ground.")
	desk.WaitRanking("1 Owls 0", "2 Foxes 0")
	desk.WaitFacts(2, "7 credits", "0 short-circuiters", "held until 15:00")
	leader.Menu("history")
	leader.WaitText("#choices .entry time", "≈12:00")
	leader.Tap("#sheet-back")

	leader.Tap("#undo")
	desk.WaitRanking("1 Foxes 0", "2 Owls 0")
}

func TestNoTimeBeforeAMissAtTheCardIsOffered(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	leader.CloseBase(1)
	leader.ForgottenHit(2)
	leader.WaitGone(`[data-option="between"]`)
	leader.Pick("about")
	leader.WaitText("#sheet-hint", "From 9 to 20.")
	leader.Type("#minute", "9")
	leader.Tap("#minute-done")
	leader.WaitTexts("#answer-title", "The count agrees")
	leader.WaitSaved()
	g.expectSpan("reveal", 540_000, 600_000)
}

func TestAMissAndAHitAtTheWhistleCountInEitherOrderOfMending(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	leader.Guess(1, "Owls", 2)
	leader.Reveal(1)
	leader.TapAnswerAction()
	leader.Pick("now")
	leader.Correct("Owls: 2 for card 1", "earlier")
	leader.Pick("now")
	leader.WaitGone("#banner-late")
	leader.CloseBase(1)
	leader.WaitSaved()
	g.expectSpan("reveal", 1_200_000, 1_200_000)
	g.expectSpan("guess", 1_199_999, 1_199_999)
	g.expectSettled(1)
}

func TestAForgottenCardIsStampedWhenItIsKnownToHaveLainInTheRow(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	leader.CloseBase(3)
	leader.ForgottenCard("red", 9, false)
	leader.WaitTexts("#answer-title", "The count agrees")
	leader.WaitSaved()
	g.expectSpan("card", 1_200_000, 1_200_000)
}

func TestAFreezeSeesARewrittenRecordOnceWhateverIsUndone(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	// The hit was first entered at the wrong card, so the move of its card has to beat that fix.
	g.RecordAs(g.Game.Base(1).Key,
		rig.Fields{"id": "red", "type": "card", "team": 1, "colour": "red", "number": 9, "at": g.at(600)},
		rig.Fields{"id": "hit", "type": "reveal", "team": 1, "card": "yellow", "at": g.at(700)},
		rig.Fields{"type": "fix", "record": "hit", "card": "red", "at": g.at(710)},
	)
	g.Record(rig.Fields{"type": "freeze", "at": g.at(900)})
	leader := g.Base(1)
	expectFrozen := func(step string, faceDown int) {
		t.Helper()
		leader.WaitSaved()
		public := rig.NewClient(t, g.Server.Addr, "").Standings(g.Game)
		expect.Equal(t, "the Foxes' cards in public after "+step, public.Teams[0].Unrevealed, faceDown)
	}

	leader.Correct("Card 3 arrived", "earlier")
	leader.WhenAbout(2)
	leader.WaitAnswer("Corrected", "Nothing to change on the ground.")
	leader.WaitRow("yellow", "blue", "red 9")
	expectFrozen("the move", 2)
	leader.Tap("#undo")
	leader.WaitTexts("#answer-title", "Undone")
	leader.WaitRow("yellow", "blue", "red 9")
	expectFrozen("its undoing", 2)

	leader.Reveal(1)
	leader.Earlier()
	leader.WhenAbout(3)
	leader.WaitTexts("#answer-title", "Corrected")
	expectFrozen("a hit from before the freeze", 1)
	leader.Correct("Card 1 was hit", "remove")
	leader.WaitRow("yellow", "blue", "red 9")
	expectFrozen("its removal", 2)
	leader.Tap("#undo")
	leader.WaitRow("yellow 3", "blue", "red 9")
	expectFrozen("undoing the removal", 1)
}
