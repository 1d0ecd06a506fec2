package station

import (
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// pastGame is a game that began half an hour ago. Its times are seconds on the game clock.
type pastGame struct {
	*fixture.GameServer
	start int64
}

// newPastGame gives the Foxes yellow 3 at 0:10 and blue 5 at 0:20, at which the Owls miss at 5:00 and 9:00.
func newPastGame(t *testing.T) pastGame {
	t.Helper()
	server := fixture.NewGame(t, nil, "Foxes", "Owls")
	g := pastGame{server, server.Server.Organiser().Now() - 30*60_000}
	g.Record(rig.Fields{"type": "start", "at": g.start})
	g.RecordAs(g.Game.Base(1).Key,
		rig.Fields{"id": "yellow", "type": "card", "team": 1, "colour": "yellow", "number": 3, "at": g.at(10)},
		rig.Fields{"id": "blue", "type": "card", "team": 1, "colour": "blue", "number": 5, "at": g.at(20)},
		rig.Fields{"type": "guess", "team": 1, "by": 2, "card": "blue", "number": 6, "at": g.at(300)},
		rig.Fields{"type": "guess", "team": 1, "by": 2, "card": "blue", "number": 7, "at": g.at(540)},
	)
	return g
}

func (g pastGame) at(seconds int64) int64 { return g.start + seconds*1000 }

// end ends the game at 20:00.
func (g pastGame) end() {
	g.T.Helper()
	g.Record(rig.Fields{"id": "end", "type": "end", "at": g.at(1200)})
}

// expectSpan checks the span of the latest record of a type, in milliseconds of the game clock.
func (g pastGame) expectSpan(kind string, from, to int64) {
	g.T.Helper()
	var export struct {
		Records []struct {
			Type         string
			At, Earliest int64
		}
	}
	g.Server.Organiser().Get(g.Game.Path("export.json")).Expect(200).Decode(&export)
	var span [2]int64
	for _, record := range export.Records {
		if record.Type == kind {
			if record.Earliest == 0 {
				record.Earliest = record.At
			}
			span = [2]int64{record.Earliest - g.start, record.At - g.start}
		}
	}
	expect.Equal(g.T, "the span of the "+kind, span, [2]int64{from, to})
}

func (g pastGame) expectSettled(foxes int) {
	g.T.Helper()
	g.RecordAs(g.Game.Base(2).Key, rig.Fields{"type": "count", "team": 2, "unrevealed": 0})
	standings := g.Server.Organiser().Standings(g.Game)
	expect.Equal(g.T, "provisional", standings.Provisional, false)
	expect.Equal(g.T, "the Foxes' cards", standings.Teams[0].Unrevealed, foxes)
}

func TestAForgottenHitIsStoredWithAllThatTheLeaderKnowsOfItsTime(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	for _, way := range []struct {
		answer   func()
		from, to int64
	}{
		{leader.WhenUnknown, 10_000, 1_200_000},
		{func() { leader.WhenAfterEntry(2) }, 300_000, 539_999},
		{func() { leader.WhenAbout(12) }, 660_000, 780_000},
		{func() { leader.WhenAbout(20) }, 1_140_000, 1_200_000},
	} {
		leader.CloseBase(1)
		leader.WaitTexts("#answer-title", "You counted 1, but the phone has 2")
		leader.ForgottenHit(1)
		way.answer()
		leader.WaitTexts("#answer-title", "The count agrees")
		leader.WaitGone("#close-base")
		leader.WaitSaved()
		g.expectSpan("reveal", way.from, way.to)
		g.expectSettled(1)
		leader.Tap("#undo")
		leader.WaitAnswer("Undone", "Nothing to change on the ground.")
		leader.WaitTexts("#answer-action.primary, #close-base", "Find the cause")
	}
}

func TestAPhoneThatHasNotHeardOfTheEndStillGetsForgottenPlayCounted(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	g.end()
	phone.CloseBase(3)
	phone.ForgottenCard("red", 9, false)
	phone.WaitTexts("#answer-title", "The count agrees")
	phone.ForgottenCard("green", 4, true)
	phone.WhenUnknown()
	phone.WaitRow("yellow", "green 4", "blue", "red")
	phone.ComeBack()
	phone.WaitTexts(".stage", "GAME OVER")
	phone.WaitTexts("#answer-title", "The count agrees")
	phone.WaitGone("#close-base, #banner-late")
	g.expectSpan("card", 0, 0)
	g.expectSettled(3)
}

func TestPlayAfterTheEndIsMarkedUntilTheLeaderSaysThatItCameBefore(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	leader.NewCard("red", 9)
	leader.WaitTexts("#answer-title", "After the end: this does not count")
	leader.Guess(3, "Owls", 9)
	leader.WaitAnswer("After the end: this does not count", "HIT", "Turn the 3rd card.", "Owls: 2 credits.")
	leader.Reveal(1)
	leader.WaitTexts("#row .late .at", "1st", "3rd")
	leader.WaitFigures(2, 1)
	leader.CloseBase(1)
	leader.WaitAnswer("3 entries came after the end", "Your count is saved. Face-down cards for the result: 2.")

	leader.TapAnswerAction()
	leader.Pick("late")
	leader.TapText("#choices .entry", "Owls: 9 for card 3")
	leader.Pick("earlier")
	leader.WhenAbout(3)
	leader.WaitSaved()
	g.expectSpan("guess", 120_000, 240_000)
	g.expectSpan("card", 120_000, 120_000)
	leader.WaitTexts("#row .late .at", "1st")

	leader.TapText("#banner-late", "do not count: 1.")
	leader.TapText("#choices .entry", "Card 1 was hit")
	leader.Pick("earlier")
	leader.WhenUnknown()
	leader.WaitGone("#banner-late, #row .late, #close-base")
	leader.WaitRow("yellow 3", "blue", "red 9")
	leader.Menu("history")
	leader.WaitText("#choices .entry", "some time from 0:10 to 20:00")
	leader.WaitSaved()
	g.expectSettled(1)
}

func TestMovingTheEndBackPastAHitMarksItOnThePhone(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.Record(rig.Fields{"type": "reveal", "team": 1, "card": "blue", "at": g.at(1100)})
	g.end()
	leader := g.Base(1)
	leader.CloseBase(1)
	leader.WaitTexts("#answer-title", "The count agrees")
	g.Record(rig.Fields{"type": "fix", "record": "end", "newAt": g.at(1000)})
	leader.WaitAnswer("1 entry came after the end", "Your count is saved. Face-down cards for the result: 2.")
	leader.WaitTexts("#row .late .at", "2nd")
	leader.WaitFigures(2, 1)
}

func TestACountFromBeforeTheLastEndDoesNotCloseTheBase(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	leader := g.Base(1)
	leader.CloseBase(2)
	leader.WaitAnswer("The count agrees", "The organiser has not ended the game yet.")
	g.Record(rig.Fields{"type": "end"})
	leader.WaitVisible("#close-base")
	leader.CloseBase(2)
	leader.WaitGone("#close-base")
	g.Record(rig.Fields{"type": "reopen", "minutes": 5})
	leader.WaitGone(".stage")
	g.Record(rig.Fields{"type": "end"})
	leader.WaitVisible("#close-base")
}

func TestACountThatDiffersOutlastsAReloadAndLeadsToItsCause(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	leader := g.Base(1)
	leader.CloseBase(1)
	leader.WaitSaved()
	leader.Reload()
	leader.WaitTexts("#answer-title", "You counted 1, but the phone has 2")
	leader.WaitTexts("#answer .primary", "Find the cause")
}

func TestOutOfContactAPhoneNeverSaysWhatCountsAndKeepsAnExactTime(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 5}, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "start"})
	g.Deal(1, "red 5")
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
	vendor := g.PhoneOnWiFi(g.Game.Vendor(), pages.SettableClock(0))
	for _, station := range []*fixture.Phone{phone, vendor} {
		station.LeaveRange()
		station.MoveClock(5*time.Minute + 4*time.Second)
	}
	g.Record(rig.Fields{"type": "length", "minutes": 10})

	phone.Guess(1, "Owls", 5)
	phone.WaitAnswer("HIT", "Turn the 1st card.", "Owls: 2 credits.")
	phone.WaitFigures(0, 2)
	phone.CloseBase(0)
	phone.WaitAnswer("The count agrees", "Walk back into range and wait for “All saved”.")
	phone.WaitGone("#banner-late, #row .late")

	stall := pages.Vendor{Station: vendor.Station}
	stall.Sell("Owls", "red")
	stall.WaitText("#message", "only if the game is still on")
	stall.WaitStock("red", "11 left")
}

func TestAnEndThatWasHeardIsInDoubtOnceContactIsLost(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	g.Record(rig.Fields{"type": "reopen", "minutes": 30, "at": g.at(1300)})
	phone.Reveal(1)
	phone.WaitText("#answer-hint", "only if the game is still on")
	phone.ComeBack()
	phone.WaitGone(".stage")
	phone.WaitFigures(1, 0)
}

func TestAPenaltyAfterARightCountNeverMakesItDiffer(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	g.end()
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	penalise := func(card string) rig.Fields {
		return rig.Fields{"type": "reveal", "team": 1, "card": card, "penalty": true, "at": g.at(1200)}
	}

	// The desk lowers a count that it has.
	g.RecordAs(g.Game.Base(1).Key, rig.Fields{"id": "count", "type": "count", "team": 1, "unrevealed": 2})
	phone.WaitTexts("#answer-title", "The count agrees")
	g.Record(penalise("blue"), rig.Fields{"type": "fix", "record": "count", "unrevealed": 1})
	phone.TurnPenaltyCard(2)
	phone.WaitTexts("#answer-title", "The count agrees")

	// A count that it does not have yet is asked for again.
	phone.LeaveRange()
	phone.CloseBase(1)
	g.Record(penalise("yellow"))
	phone.ComeBack()
	phone.TurnPenaltyCard(1)
	phone.WaitTexts("#answer-title, #answer .primary", "Count the face-down cards", "Close the base")
	phone.CloseBase(1)
	phone.WaitTexts("#answer-title", "You counted 1, but the phone has 0")
}

func TestASnapshotOfTheFirstReleaseEndsWhereItsClockStopped(t *testing.T) {
	t.Parallel()
	var ends []rig.Fields
	phone := fixture.StartedGame(t).Base(1)
	phone.Import("firewall/clock.js")
	phone.Eval(`imported.endsOf({ state: "ended", length: 0, runs: [{ from: 1, to: 5 }, { from: 7, to: 9 }] })`, &ends)
	expect.Equal(t, "the ends", ends, []rig.Fields{{"at": 9.0, "reopenedAt": nil}})
}

func TestASaleAfterTheEndIsMarkedAndLeavesTheStockAlone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	vendor := g.Vendor()
	vendor.Sell("Foxes", "red")
	g.Record(rig.Fields{"type": "end"})
	vendor.WaitTexts(".stage", "GAME OVER")
	vendor.Sell("Owls", "red")
	vendor.WaitTexts("#message.warning", "Owls: red. The game is over, so this sale does not count.")
	vendor.WaitTexts("#sales small", "after the end")
	vendor.WaitStock("red", "11 left")
	vendor.WaitCredits(2, "≈ 3 credits")
}

func TestTheBaseIsToldToTurnAPenaltyCardAndCannotTakeItBack(t *testing.T) {
	t.Parallel()
	g := newPastGame(t)
	leader := g.Base(1)
	g.Record(rig.Fields{"id": "penalty", "type": "reveal", "team": 1, "card": "blue", "penalty": true, "paid": 0})
	leader.WaitVisible("#banner-penalty")
	leader.Reload()
	leader.TurnPenaltyCard(2)
	leader.WaitFigures(1, 1)
	leader.Menu("history")
	leader.TapText("#choices .entry", "Penalty: card 2")
	leader.WaitTexts("#sheet-hint, #choices button", "Only the organiser can change a penalty.")
	leader.Tap("#sheet-back")
	g.Record(rig.Fields{"type": "void", "record": "penalty"})
	leader.WaitAnswer("Corrected on another device", "Turn the 2nd card back.")
}
