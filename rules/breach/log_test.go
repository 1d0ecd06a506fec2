package breach

import (
	"encoding/json"
	"testing"

	"campref/rules"
)

func TestFaultyRecordIsRefusedWithItsCode(t *testing.T) {
	for record, want := range map[string]rules.Code{
		`{"type":"guess"}`:                                               rules.Invalid,
		`{"type":"upgrade","side":"attack"}`:                             rules.Invalid,
		`{"type":"upgrade","side":"left","category":"physical"}`:         rules.Invalid,
		`{"type":"upgrade","side":"attack","category":""}`:               rules.Invalid,
		`{"type":"done","card":"a1"}`:                                    rules.Invalid,
		`{"type":"done","step":"one"}`:                                   rules.Invalid,
		`{"type":"done","team":0}`:                                       rules.Invalid,
		`{"type":"done","team":3}`:                                       rules.Invalid,
		`{"type":"draw","attackCards":4}`:                                rules.Invalid,
		`{"type":"choose","organisation":"ACME"}`:                        rules.Invalid,
		`{"type":"play","card":7}`:                                       rules.Invalid,
		`{"type":"attack","target":3,"category":"physical","card":"a1"}`: rules.Invalid,

		`{"type":"done","team":2}`:                   rules.Forbidden,
		`{"type":"start"}`:                           rules.Forbidden,
		`{"type":"pause"}`:                           rules.Forbidden,
		`{"type":"resume"}`:                          rules.Forbidden,
		`{"type":"end"}`:                             rules.Forbidden,
		`{"type":"takeBack"}`:                        rules.Forbidden,
		`{"type":"bot","team":1,"style":"standard"}`: rules.Forbidden,

		`{"type":"roll"}`:           rules.IllegalMove,
		`{"type":"play","card":""}`: rules.IllegalMove,
		`{"type":"done","step":-1}`: rules.IllegalMove,
	} {
		g := position(t, PhaseUpgrade, IGLA, ROT)
		equal(t, record, rules.CodeOf(g.send(SeatOf(1), json.RawMessage(record))), want)
	}
}

func TestOrganiserMovesForTheSeatWhoseMoveItIsAndNoOtherSeatCan(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	isIllegal(t, g.send(SeatOf(2), done), "turn")
	isIllegal(t, g.send(rules.Organiser, Fields{Move: done, Team: 2}), "turn")
	g.organise(TypeDone)
	g.waitsFor(1, PhasePlay)
}

func TestMoveWithAStepCannotLandInTheNextPhase(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	tap := Fields{Move: done, Step: rules.Some(g.view(1).Step)}
	must(t, g.send(SeatOf(1), tap))
	isIllegal(t, g.send(SeatOf(1), tap), "stale")
}

func TestMoveChosenBeforeATakeBackCannotLandAfterIt(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	g.move(done)
	tap := Fields{Move: done, Step: rules.Some(g.view(1).Step)}
	g.organise(TypeTakeBack)
	isIllegal(t, g.send(SeatOf(1), tap), "stale")
}

func TestOnlyTheSameMoveFromSomeoneWhoMayMakeItIsADuplicate(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	move := raise(Attack, physical)
	g.move(move, done)
	for _, c := range []struct {
		sender rules.Station
		move   Move
		want   bool
	}{
		{SeatOf(1), move, true},
		{rules.Organiser, move, true},
		{SeatOf(2), move, false},
		{SeatOf(1), raise(Attack, technical), false},
		{SeatOf(1), done, false},
	} {
		_, repeats := g.gameLog.Repeats(g.submission(c.sender, c.move), g.log[0])
		equal(t, "a duplicate from "+c.sender.String(), repeats, c.want)
	}
}

func TestPauseStopsMovesAndTheClockUntilResume(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	g.move(done)
	g.organise(TypePause)
	g.refuse(done, "paused")
	equal(t, "the moves", g.view(1).Moves, []Move{})
	equal(t, "the stage", g.state().Stage(0), rules.Paused)
	g.organise(TypeResume)
	g.move(done)
	equal(t, "the clock, with a second paused", g.state().Standings(rules.Public, 5000).(Standings).Clock, 4000)
}

func TestClockRecordsOutOfTurnAreStoredAndIgnored(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	g.organise(TypeStart, TypeResume)
	equal(t, "the stage", g.state().Stage(0), rules.Running)
	g.organise(TypePause, TypePause, TypeStart)
	equal(t, "the stage", g.state().Stage(0), rules.Paused)
	g.organise(TypeEnd)
	ended := dumpState(g.state())
	g.organise(TypeEnd, TypeResume, TypePause, TypeStart)
	equal(t, "the ended game", dumpState(g.state()), ended)
}

func TestEndRanksByMoneyAndNothingCanBeDoneOrTakenBackAfterIt(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	g.move(raise(Attack, physical))
	g.organise(TypeEnd)
	equal(t, "the ranks", g.ranks(), []int{2, 1})
	isIllegal(t, g.send(SeatOf(1), done), "over")
	isIllegal(t, g.send(rules.Organiser, Move{Type: TypeTakeBack}), "over")
}

func TestEndClearsAnOfferOrAnAttackFromTheTable(t *testing.T) {
	for moves := range 5 {
		g := position(t, PhaseRoll, IGLA, ROT)
		card := g.give(1, Attack, technical, 3)
		g.roll(7)
		g.move([]Move{{Type: TypeDecline}, done, attackMove(2, card), launch}[:moves]...)
		g.organise(TypeEnd)
		view := g.view(1)
		equal(t, "a clear table", view.Offer == nil && view.Draft == nil && view.Battle == nil, true)
		g.hasMoney(7000, 7000)
		everyCardIsInOnePlace(t, g.table())
	}
}

func TestTakeBackUndoesMovesOneByOneAsFarAsTheRoll(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.roll(7)
	offer := g.view(1).Offer
	g.move(Move{Type: TypeBuy}, raise(Attack, physical))
	g.organise(TypePause, TypeTakeBack, TypeResume)
	g.hasMoney(6000, 7000)
	g.organise(TypeTakeBack)
	g.hasMoney(7000, 7000)
	equal(t, "the offer", g.view(1).Offer, offer)
	equal(t, "the take-backs told", len(g.storyEntries(TakenBack)), 2)
	isIllegal(t, g.send(rules.Organiser, Move{Type: TypeTakeBack}), "revealed")
}

func TestMoveThatRolledDrewOrShowedCardsCannotBeTakenBack(t *testing.T) {
	g := newGame(t, 2, 1, smallPack())
	isFinal := func() {
		t.Helper()
		equal(t, "the desk offers it", g.state().OrganiserView(rules.ViewContext{}).CanTakeBack, false)
		isIllegal(t, g.send(rules.Organiser, Move{Type: TypeTakeBack}), "revealed")
	}
	g.begin()
	isFinal()
	g.move(done, done)
	isFinal()

	g = position(t, PhaseRoll, AZINA, ROT)
	card, defence := g.give(1, Attack, technical, 1), g.give(2, Defence, technical, 1)
	g.roll(2)
	isFinal()
	g.move(Move{Type: TypeDraw, AttackCards: 1})
	isFinal()
	g.move(done)
	g.attack(2, card)
	isFinal()
	g.move(play(defence))
	isFinal()
}

func TestBotPlaysASeatOnlyWhileTheOrganiserHasGivenItThatSeat(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	for _, c := range []struct {
		team  rules.TeamID
		style Style
		plays bool
	}{{2, Standard, false}, {1, Standard, true}, {1, Person, false}} {
		must(t, g.send(rules.Organiser, Fields{Move: Move{Type: TypeBot}, Team: c.team, Style: c.style}))
		_, plays := Kind.Bots.New(1).Next(g.state(), 0, nil)
		equal(t, "a bot moves and is shown", []bool{plays, g.view(2).Seat(1).Bot}, []bool{c.plays, c.plays})
	}
}
