package simulation_test

import (
	"math/rand/v2"
	"slices"
)

// phase is when a move can be made. At any other time it is left out.
type phase int

const (
	beforeStart phase = 1 << iota
	inPlay
	afterEnd
)

type moveKind struct {
	name   string
	phases phase
	weight int
	make   func(*game)
}

// move has its own seed, so that it stays the same when other moves are taken out of a game.
type move struct {
	*moveKind
	seed uint64
}

var (
	arrival = &moveKind{"card", inPlay, 0, receiveCard}
	attempt = &moveKind{"guess", inPlay, 0, guessAtCard}
	ending  = &moveKind{"end", inPlay, 0, (*game).endOnTime}
)

var otherMoves = []*moveKind{
	{"forgotten card", inPlay, 5, atNewCard(forgetCard)},
	{"forgotten hit", inPlay, 8, atPlainCard(forgetHit)},
	{"late tap", inPlay | afterEnd, 8, tapLate},
	{"mistyped card", inPlay, 5, atNewCard(mistypeCard)},
	{"mistyped card and verdict", inPlay, 3, atNewCard(mistypeCardAndGuess)},
	{"mistyped guess", inPlay, 3, atPlainCard(mistypeGuess)},
	{"wrong card", inPlay, 2, atPlainCard(tapWrongCard)},
	{"wrong guesser", inPlay, 1, atPlainCard(mistypeGuesserOrPayout)},
	{"removed by mistake", inPlay, 2, atPlainCard(removeByMistake)},
	{"card twice", inPlay, 3, atNewCard(enterTwice)},
	{"stray card", inPlay, 1, enterStrayCard},
	{"stray hit", inPlay, 1, atPlainCard(markHitByMistake)},
	{"not turned", inPlay, 1, atPlainCard(forgetToTurn)},
	{"close call", inPlay, 1, goOutTogether},
	{"leader mends", inPlay | afterEnd, 5, mendOneSlip},
	{"play on", afterEnd, 12, playOn},

	{"out of range", beforeStart | inPlay | afterEnd, 6, leaveRange},
	{"in range", inPlay | afterEnd, 4, returnToRange},
	{"scan again", inPlay | afterEnd, 2, scanAgain},
	{"other phone", inPlay, 3, takeOtherPhone},
	{"helper's phone", inPlay, 1, atNewCard(repeatOnOtherPhone)},
	{"paper", inPlay, 8, losePhone(onPaper)},
	{"lost log", inPlay, 3, losePhone(nowhere)},
	{"typed log", inPlay | afterEnd, 6, typePaperLog},
	{"mistyped log", inPlay | afterEnd, 4, mistypePaperLog},
	{"log for the wrong base", inPlay | afterEnd, 4, typeForWrongBase},

	{"plan", beforeStart, 6, planStart},
	{"forgotten Start", beforeStart, 10, startUnpressed},
	{"late press", inPlay, 4, (*game).pressLate},
	{"corrected clock", inPlay | afterEnd, 3, func(g *game) { g.pressLate(); g.clockChores.doOne(g.world) }},
	{"pause", inPlay, 3, pause},
	{"length", inPlay, 2, changeLength},
	{"End by mistake", inPlay, 2, endByMistake},
	{"extra time", afterEnd, 6, giveExtraTime},

	{"penalty", inPlay | afterEnd, 5, penalise},
	{"settle and penalise", afterEnd, 10, func(g *game) { g.settle(nil); penalise(g) }},
	{"board", inPlay | afterEnd, 5, switchBoard},
	{"rename", beforeStart | inPlay | afterEnd, 2, rename},
	{"moved member", beforeStart, 2, moveMember},
	{"new team", beforeStart, 3, addTeam},
	{"dropped team", inPlay | afterEnd, 2, dropOrBringBack},
	{"early result", afterEnd, 5, declareEarly},
}

var endings = []*moveKind{
	{"end", inPlay, 3, (*game).endOnTime},
	{"forgotten End", inPlay, 2, endUnpressed},
	{"card forgotten at the end", inPlay, 1, atNewCard(forgetLastCard)},
	{"hit at the whistle", inPlay, 2, atPlainCard(hitAtTheWhistle)},
	{"hit tapped after the end", inPlay, 1, atPlainCard(reviewLateEntries)},
}

// movesOf returns a seed's game: a little before the start, play with slips in it, an ending, and what follows.
func movesOf(seed uint64) (moves []move) {
	dice := rand.New(rand.NewPCG(seed, 0))
	add := func(kinds []*moveKind, now phase) {
		var urn []*moveKind
		for _, kind := range kinds {
			if kind.phases&now != 0 {
				urn = append(urn, slices.Repeat([]*moveKind{kind}, max(1, kind.weight))...)
			}
		}
		moves = append(moves, move{urn[dice.IntN(len(urn))], dice.Uint64()})
	}
	play := func(length int) {
		for i := range length {
			switch {
			case i%3 == 0 && i < length/2:
				add([]*moveKind{arrival}, inPlay)
			case dice.IntN(4) > 0:
				add(otherMoves, inPlay)
			default:
				add([]*moveKind{attempt}, inPlay)
			}
		}
	}
	for range dice.IntN(3) {
		add(otherMoves, beforeStart)
	}
	play(20 + dice.IntN(12))
	add(endings, inPlay)
	for range dice.IntN(5) {
		if add(otherMoves, afterEnd); moves[len(moves)-1].name == "extra time" {
			play(4)
			add([]*moveKind{ending}, inPlay)
		}
	}
	return moves
}

// playGame plays to the ceremony.
func playGame(w *world, seed uint64, moves []move) {
	g := w.newGame()
	for _, m := range moves {
		m.make(g)
		g.checkFrozenBoard()
		g.checkSavedTaps()
	}
	w.dice = rand.New(rand.NewPCG(seed, 2))
	g.finish()
	g.checkResult()
	g.checkEveryResult()
}

// make starts the game if the move needs that. A move that cannot be made gives way to a guess.
func (m move) make(g *game) {
	g.dice = rand.New(rand.NewPCG(m.seed, 0))
	if !g.started() && m.phases&beforeStart == 0 {
		g.start()
	}
	g.advance(g.seconds(4, 20))
	now := inPlay
	if !g.started() {
		now = beforeStart
	} else if g.over {
		now = afterEnd
	}
	told := len(g.story)
	if m.phases&now != 0 {
		m.moveKind.make(g)
	}
	if len(g.story) == told && g.playing() {
		guessAtCard(g)
	}
}

func receiveCard(g *game) {
	b := g.anyBase(nil)
	c := b.arrive()
	if g.tell("The %s get the %s", b.name, c); b.writes == onPhone {
		b.enterCard(c.face)
	}
}

func guessAtCard(g *game) {
	if b := g.anyBase(func(b *base) bool { return b.cards(liesFaceDown) > 0 }); b != nil {
		if c := b.target(nil); c != nil {
			b.judge(c, !g.oneIn(3))
		}
	}
}

func mendOneSlip(g *game) {
	if b := g.anyBase(func(b *base) bool { return len(b.chores) > 0 }); b != nil {
		b.chores.doOne(g.world)
	}
}

// goOutTogether has two teams lose their last cards within a second, and the first leader tap last.
func goOutTogether(g *game) {
	hasOneLeft := func(b *base) bool {
		return hasPhone(b) && b.cards(liesFaceDown) == 1 && b.cards(isPlain) == 1 && b.falseRecords == 0
	}
	first := g.anyBase(hasOneLeft)
	next := g.anyBase(func(b *base) bool { return b != first && hasOneLeft(b) })
	if next == nil {
		return
	}
	c, other := first.target(isPlain), next.target(isPlain)
	if c == nil || other == nil {
		return
	}
	at, called := first.ready(c), first.hear(c, true)
	g.pass(second / 2)
	next.judge(other, true)
	g.pass(second / 2)
	g.tell("  The leader of the %s taps a second late", first.name)
	first.enterGuess(at, called.by, called.said)
	first.turn(c)
	// Only the last cards' times are asked about, so neither team buys again.
	g.endOnTime()
}
