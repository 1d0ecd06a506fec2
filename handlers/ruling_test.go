package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestAPenaltyAfterARulingTakesACardOffTheRuledCount(t *testing.T) {
	t.Parallel()
	g := fixture.OwlsCountOneFewer(t)
	desk, board := openDesk(g), openBoard(g)
	desk.DoFor("base-2", "ruling")
	desk.Fill("unrevealed", "2")
	desk.Fill("reason", "from the cards")
	desk.SaveAndConfirm()
	desk.DoFor("base-2", "penalty")
	desk.Tap(`[name=card][value=o1]`)
	desk.Tap("#save")
	desk.ExpectEffect("Foxes: 1 → 1", "Owls: 1 → 2")
	desk.Confirm()
	desk.Do("final")
	board.ExpectStage("final")
	board.ExpectRanking("1 Foxes 2", "2 Owls 1")
}

func TestTheDeskEntersAForgottenHitAndAPenaltyThenLeavesTheCountRight(t *testing.T) {
	t.Parallel()
	g := fixture.OwlsCountOneFewer(t)
	desk, board := openDesk(g), openBoard(g)
	desk.Tap(`[data-notice=count_mismatch] .primary[data-action=forgotten-hit]`)
	desk.Tap(`[name=card][value=o2]`)
	desk.Tap("#save")
	desk.Tap(`[name=when][value=unknown]`)
	desk.SaveAndConfirm()
	desk.DoFor("base-2", "penalty")
	desk.Tap(`[name=card][value=o1]`)
	desk.SaveAndConfirm()
	desk.Do("final")
	board.ExpectStage("final")
	board.ExpectRanking("1 Foxes 2", "2 Owls 1")
}

func TestTheDeskEntersAForgottenCardUnlessItIsInTheRow(t *testing.T) {
	t.Parallel()
	g := fixture.OwlsCountOneFewer(t)
	g.Record(rig.Fields{"type": "count", "team": 2, "unrevealed": 4})
	desk := openDesk(g)
	desk.Tap(`[data-notice=count_mismatch] .primary[data-action=forgotten-card]`)
	desk.Choose(`[name=colour]`, "blue")
	desk.Fill("number", "3")
	desk.Tap("#save")
	desk.ExpectText("#problem", "in the row already")
	desk.Fill("number", "9")
	desk.SaveAndConfirm()
	desk.ExpectRanking("1 Owls 4", "2 Foxes 2")
	desk.ExpectNo("[data-notice=count_mismatch]")
}

func TestTheDeskOffersNoTimeBeforeAMissForAForgottenHit(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 700, nil)
	for _, record := range []rig.Fields{
		fixture.Card("f", 5, 1, "red", 1), fixture.Card("o", 5, 2, "blue", 2),
		fixture.Guess("early-miss", 120, 1, 2, "f", 4), fixture.Guess("owls-out", 240, 2, 1, "o", 2),
		fixture.Guess("miss", 360, 1, 2, "f", 5), fixture.Guess("last-miss", 420, 1, 2, "f", 6),
		fixture.Record("undo", "void", 421, "record", "last-miss"), fixture.Record("end", "end", 600),
		fixture.Record("foxes-count", "count", 610, "team", 1, "unrevealed", 0),
		fixture.Record("owls-count", "count", 610, "team", 2, "unrevealed", 0),
	} {
		g.Record(recent(record))
	}
	desk, board := openDesk(g), openBoard(g)
	desk.Do("forgotten-hit")
	desk.ExpectTexts(".when .choice small", "Between 6:00 and 10:00")
	desk.Fill("about", "2:30")
	desk.Tap("#save")
	desk.ExpectText("#problem", "from 6:00 to 10:00")
	desk.Tap(`[name=when][value=unknown]`)
	desk.SaveAndConfirm()
	desk.Do("final")
	board.ExpectStage("final")
	board.ExpectRanking("1 Foxes 0", "2 Owls 0")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")).Body), "Foxes,0,1,0:06:00–0:10:00,")
}

func TestAForgottenHitAtABaseWithAPaperLogOpensTheLog(t *testing.T) {
	t.Parallel()
	g, _ := fixture.BegunAgo(t, 700, rig.Fields{"minutes": 10})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/forms/paper/base-1")
	desk.Fill("lines", "0:20 red 1")
	desk.Fill("unrevealed", "0")
	desk.SaveAndConfirm()
	desk.Do("forgotten-hit")
	desk.Expect("textarea[name=lines]")
}

func TestAPenaltyOnALostLogIsAskedForAgainWhenTheLogTurnsUp(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 700, rig.Fields{"minutes": 10})
	g.Record(recent(fixture.Card("o", 5, 2, "blue", 1)), rig.Fields{"type": "count", "team": 2, "unrevealed": 1},
		rig.Fields{"type": "ruling", "team": 1, "unrevealed": 2, "reason": "The log is lost"})
	desk, forms := openDesk(g), "/games/"+g.Game.ID+"/forms/"
	desk.DoFor("base-1", "penalty")
	desk.Tap(`[name=card][value="?"]`)
	desk.SaveAndConfirm()
	desk.ExpectRanking("1 Foxes 1", "1 Owls 1")

	desk.Open(forms + "paper/base-1")
	desk.Fill("lines", "0:20 red 1\nred 2")
	desk.Fill("unrevealed", "2")
	desk.Tap("#save")
	desk.Expect("#paper-row .by-ruling")
	desk.Confirm()
	desk.Open(forms + "ruling/1")
	desk.Tap("#void")
	desk.Confirm()
	desk.ExpectRanking("1 Foxes 2", "2 Owls 1")

	desk.Tap("[data-notice=lost_penalty] [data-action=penalty]")
	desk.Expect("#penalty-replaces")
	desk.Tap("[name=card]")
	desk.SaveAndConfirm()
	desk.ExpectRanking("1 Foxes 1", "1 Owls 1")
	desk.ExpectNo("[data-notice]")
}

func TestARulingsFormFromBeforeAPenaltyDoesNotPutTheCardBack(t *testing.T) {
	t.Parallel()
	g := fixture.OwlsCountOneFewer(t)
	g.Record(rig.Fields{"id": "ruling", "type": "ruling", "team": 2, "unrevealed": 2, "reason": "from the cards"})
	desk := openDesk(g)
	desk.DoFor("base-2", "ruling")
	desk.Fill("reason", "counted on the ground")
	g.Record(rig.Fields{"type": "reveal", "team": 2, "card": "o1", "penalty": true}, rig.Fields{"type": "fix", "record": "ruling", "unrevealed": 1})
	desk.Tap("#save")
	desk.Expect("#problem")
	openBoard(g).ExpectRanking("1 Foxes 2", "2 Owls 1")
}

func TestARefusedRulingKeepsWhatWasTypedAndAMendedOneCounts(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "blue 5")
	desk, board := openDesk(g), openBoard(g)
	desk.DoFor("base-2", "ruling")
	desk.Fill("unrevealed", "4")
	desk.Fill("reason", `Finished on "paper"`)
	for _, time := range []string{"noon", "59:00"} {
		desk.Fill("outAt", time)
		desk.Tap("#save")
		desk.ExpectText("#problem", time)
		desk.ExpectTexts("form input", "4", time, "", "on", "", `Finished on "paper"`)
	}
	desk.Fill("outAt", "")
	desk.Tap("#save")
	desk.Tap("#edit")
	desk.ExpectTexts("form input", "4", "", "", "on", "", `Finished on "paper"`)
	desk.SaveAndConfirm()
	desk.ExpectText(".ruling", `Finished on "paper"`)
	board.ExpectRanking("1 Owls 4", "2 Foxes 1")
}
