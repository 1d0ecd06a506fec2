package simulation_test

import (
	"fmt"
	"slices"
	"strings"
)

// The slips of a leader who has a phone. Some are mended at once and some later, and of some the leader knows nothing.

// atPlainCard makes a move of a slip about a card that the phone has, and has rightly.
func atPlainCard(slip func(b *base, c *card, at slot)) func(*game) {
	return func(g *game) {
		b := g.anyBase(func(b *base) bool { return hasPhone(b) && slices.ContainsFunc(b.row, isPlain) })
		if b == nil {
			return
		}
		if c := b.target(isPlain); c != nil {
			if at := b.ready(c); !at.turned {
				b.slipped = true
				slip(b, c, at)
			}
		}
	}
}

// atNewCard makes a move of a slip about a card that has just arrived.
func atNewCard(slip func(b *base, c *card)) func(*game) {
	return func(g *game) {
		if b := g.anyBase(hasPhone); b != nil {
			b.slipped = true
			slip(b, b.arrive())
		}
	}
}

func forgetCard(b *base, c *card) {
	b.tell("The %s get the %s, and the leader forgets the phone", b.name, c)
	if b.oneIn(3) {
		if b.advance(b.seconds(4, 20)); b.playing() {
			forgetHit(b, c, slot{})
		}
	}
}

func forgetLastCard(b *base, c *card) {
	forgetCard(b, c)
	b.leavesCountToDesk = true
	b.advance(b.seconds(4, 20))
	b.endOnTime()
}

func forgetHit(b *base, c *card, _ slot) {
	b.hear(c, true)
	b.tell("  The leader turns it, and forgets the phone")
	b.turn(c)
}

// tapLate enters a hit that has been put off, and says then or later that it happened earlier.
func tapLate(g *game) {
	b := g.anyBase(func(b *base) bool { return hasPhone(b) && b.untappedHit() != nil })
	if b != nil {
		b.tapLate(b.untappedHit())
	}
}

func (b *base) untappedHit() *card {
	slots := b.slots()
	return choose(b.world, b.row, func(c *card) bool {
		return c.faceUp && c.hitAt != 0 && slices.ContainsFunc(slots, func(s slot) bool { return s.face == c.face && !s.turned }) &&
			!slices.Contains(b.penalised, c) && b.falseRecords == 0
	})
}

func (b *base) tapLate(c *card) {
	b.tell("The leader of the %s taps the hit on the %s only now", b.name, c)
	b.hearOfExtraTime()
	if at := b.slotOf(c); b.oneIn(3) {
		b.phone.tap(`#row [data-position="%d"]`, at.position)
		b.phone.tap("#reveal")
	} else {
		b.enterGuess(at, b.anyBase(func(other *base) bool { return other != b }), c.Number)
	}
	b.closed = false
	switch way := b.dice.IntN(4); {
	case way == 0 && b.over:
		b.tell("  and leaves it to the desk")
	case way > 1 && b.phone.shows("#earlier"):
		b.phone.tap("#earlier")
		b.sayWhen(c.hitAt)
	case way > 1 && b.phone.shows("[data-answer=late]"):
		b.phone.tap("#answer-action")
		b.sayWhen(c.hitAt)
	default:
		b.chores.add(func() { b.moveHitEarlier(c) })
	}
}

func (b *base) moveHitEarlier(c *card) {
	b.tell("The leader of the %s says that the %s was hit earlier", b.name, c)
	b.hearOfExtraTime()
	position := b.slotOf(c).position
	found := b.phone.openEntry(fmt.Sprintf("for card %d. Hit", position), false) ||
		b.phone.openEntry(fmt.Sprintf("Card %d was hit", position), false)
	if found && b.phone.pickIfOffered("earlier") {
		b.sayWhen(c.hitAt)
	}
	b.phone.backOut()
}

// hearOfExtraTime brings a phone into range that would otherwise think the game long over.
func (b *base) hearOfExtraTime() {
	if b.phone.away && len(b.stretches) > 1 && b.phone.shows("body[data-stage=ended]") {
		b.comeIntoRange()
	}
}

// hitAtTheWhistle is called in the game's last second, and tapped after it.
func hitAtTheWhistle(b *base, c *card, at slot) {
	if b.unpressed != "" {
		return
	}
	forgetHit(b, c, at)
	b.pass(second / 2)
	b.endOnTime()
	b.advance(4 * second)
	b.tapLate(c)
}

func mistypeCard(b *base, c *card) {
	for c.typed == c.face || slices.ContainsFunc(b.row, func(other *card) bool { return other != c && (other.typed == c.typed || other.face == c.typed) }) {
		if c.typed = c.face; b.oneIn(4) {
			c.typed.Colour = choose(b.world, colours, nil)
		} else {
			c.typed.Number = b.wrongNumber(c)
		}
	}
	b.tell("The %s get the %s, and the leader types %s", b.name, c, c.typed)
	b.enterCard(c.typed)
	b.chores.add(func() { b.retype(c) })
}

// retype corrects a card on the phone, or has the organiser do it.
func (b *base) retype(c *card) {
	at := b.slotOf(c)
	if c.typed == c.face || !b.phone.away && b.oneIn(4) && b.correctCard(at.id, c) {
		return
	}
	b.tell("The leader of the %s corrects %s to %s", b.name, c.typed, c)
	b.openCard(at)
	if c.typed.Number != c.Number {
		b.phone.pick("number")
		b.chooseNumber(c.Number)
	} else {
		b.phone.pick("colour")
		b.phone.tap("#choices [data-colour=%q]", c.Colour)
	}
	c.typed = c.face
	if b.oneIn(4) && b.phone.pickIfOffered("only") {
		b.tell("  and leaves the guesses at it as they are")
	}
	b.phone.pickIfOffered("mend")
	if b.slotOf(c).turned {
		b.turn(c)
	}
}

func (b *base) openCard(at slot) {
	if !b.phone.openEntry(fmt.Sprintf("Card %d arrived", at.position), false) {
		b.fail(screens, "the history of the %s lacks card %d", b.name, at.position)
	}
}

// mistypeCardAndGuess types a card wrongly, and at once gets a wrong verdict from that.
func mistypeCardAndGuess(b *base, c *card) {
	chores := len(b.chores)
	mistypeCard(b, c)
	if b.advance(b.seconds(4, 10)); c.typed.Number == c.Number || !b.playing() {
		return
	}
	b.chores = b.chores[:chores]
	called := b.hear(c, b.oneIn(2))
	switch {
	case called.said != c.Number:
		b.tell("  The leader hears %d, turns the card and sees that it is not", c.typed.Number)
		b.enterGuess(b.slotOf(c), called.by, c.typed.Number)
		b.correct("wasMiss", "card")
		b.chooseNumber(c.Number)
	case b.oneIn(2):
		b.tell("  The phone says miss, and the child protests")
		b.enterGuess(b.slotOf(c), called.by, called.said)
		b.correct("wasHit", "card")
		b.turn(c)
	default:
		b.tell("  The leader mistypes the guess likewise, turns the card and corrects its number")
		b.enterGuess(b.slotOf(c), called.by, c.typed.Number)
		b.turn(c)
		b.openCard(b.slotOf(c))
		b.phone.pick("number")
		b.chooseNumber(c.Number)
		b.phone.pick("hitStands")
	}
	c.typed = c.face
}

func mistypeGuess(b *base, c *card, at slot) {
	called := b.hear(c, b.oneIn(2))
	right, typed := called.said == c.Number, c.Number
	verdict := "wasMiss"
	if right {
		typed, verdict = b.wrongNumber(c), "wasHit"
	}
	b.enterGuess(at, called.by, typed)
	way := choose(b.world, []string{"said", "guess", "neither"}, nil)
	b.tell("  The leader types %d, and corrects that by %q", typed, way)
	if way == "said" {
		b.correct(way)
	} else {
		b.correct(verdict, way)
	}
	if way == "said" || way == "guess" && !right {
		b.chooseNumber(called.said)
	}
	if right {
		b.turn(c)
	}
}

func tapWrongCard(b *base, c *card, at slot) {
	wrong := choose(b.world, b.slots(), func(s slot) bool { return !s.turned && s.face != at.face })
	if wrong.position == 0 {
		return
	}
	called := b.hear(c, b.oneIn(2))
	b.tell("  The leader taps the %s, and corrects that", wrong.face)
	b.enterGuess(wrong, called.by, called.said)
	b.correct("card")
	b.chooseSlot(at)
	b.phone.pickIfOffered("mend")
	if called.said == c.Number {
		b.turn(c)
	}
}

func mistypeGuesserOrPayout(b *base, c *card, _ slot) {
	b.judge(c, b.oneIn(2))
	if !b.phone.shows("#overrule") {
		return
	}
	b.tell("  The leader corrects the team and the credits")
	b.correct("by")
	b.phone.tap("#choices [data-team]")
	if b.phone.openEntry("for card", false) {
		b.phone.pick("paid")
		b.chooseNumber(b.dice.IntN(3))
	}
}

// removeByMistake takes a true entry out, and brings it back.
func removeByMistake(b *base, c *card, at slot) {
	b.judge(c, b.oneIn(2))
	entry := fmt.Sprintf("for card %d.", at.position)
	b.tell("  The leader removes that by mistake, and brings it back")
	b.phone.openEntry(entry, false)
	b.phone.pick("remove")
	b.phone.pickIfOffered("mend")
	if b.oneIn(2) {
		b.phone.tap("#undo")
	} else {
		b.phone.openEntry(entry, true)
		b.phone.pick("restore")
	}
	b.phone.pickIfOffered("mend")
}

func enterTwice(b *base, c *card) {
	b.tell("The %s get the %s, and the leader enters it twice", b.name, c)
	b.enterCard(c.face)
	b.enterCard(c.face)
	switch b.dice.IntN(4) {
	case 0:
		b.phone.pick("again")
		b.phone.backOut()
	case 1:
		b.phone.pick("add")
		b.phone.tap("#undo")
	default:
		b.tell("  and does not notice")
		b.phone.pick("add")
		b.addFalseRecord()
		if b.advance(b.seconds(4, 10)); b.playing() {
			b.judge(c, false)
		}
	}
}

// enterStrayCard is a phone in a pocket, or a leader who tries it out.
func enterStrayCard(g *game) {
	b := g.anyBase(hasPhone)
	if b == nil {
		return
	}
	stray := &card{face: b.draw()}
	stray.typed = stray.face
	if b.slotOf(stray).position > 0 {
		return
	}
	b.tell("The leader of the %s enters a %s that is not there, and a miss at it", b.name, stray)
	b.enterCard(stray.face)
	b.enterGuess(b.slotOf(stray), b.anyBase(func(other *base) bool { return other != b }), b.wrongNumber(stray))
	b.addFalseRecord()
	b.chores.add(func() {
		b.tell("The leader of the %s removes the %s", b.name, stray)
		b.openCard(b.slotOf(stray))
		b.phone.pick("remove", "removeToo")
		b.falseRecords--
	})
}

// markHitByMistake turns a card on the phone, which stays face down on the ground.
func markHitByMistake(b *base, c *card, at slot) {
	b.tell("The leader of the %s marks the %s as hit by mistake", b.name, c)
	b.phone.tap(`#row [data-position="%d"]`, at.position)
	b.phone.tap("#reveal")
	b.addFalseRecord()
	b.shielded = append(b.shielded, c)
}

func forgetToTurn(b *base, c *card, at slot) {
	called := b.hear(c, true)
	b.tell("  The leader enters that, and forgets to turn the card")
	b.enterGuess(at, called.by, called.said)
}

// playOn is play after the whistle, which does not count.
func playOn(g *game) {
	b := g.anyBase(hasPhone)
	if b == nil {
		return
	}
	b.slipped = true
	switch c := b.target(isPlain); {
	case c == nil || b.oneIn(3):
		c = b.arrive()
		b.tell("After the whistle the %s get the %s", b.name, c)
		b.enterCard(c.face)
	case b.clock.State == "ended" && b.oneIn(2):
		forgetHit(b, c, slot{})
	default:
		b.judge(c, !b.oneIn(3))
	}
}

func leaveRange(g *game) {
	if b := g.anyBase(hasPhone); b != nil {
		g.tell("The phone of the %s is out of range", b.name)
		b.phone.away = true
	}
}

func returnToRange(g *game) {
	if p := choose(g.world, g.phones, func(p *phone) bool { return p.away && !p.off }); p != nil {
		g.tell("%s is back in range", capital(p.name))
		p.away, p.losesAnswer = false, g.oneIn(2)
	}
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func scanAgain(g *game) {
	if b := g.anyBase(hasPhone); b != nil {
		g.tell("The leader of the %s loses the page, and scans again", b.name)
		b.phone.scan()
		g.advance(3 * second)
	}
}

// takeOtherPhone goes on with a second phone. The first may hold records that the second has not heard of.
func takeOtherPhone(g *game) {
	b := g.anyBase(func(b *base) bool { return hasPhone(b) && len(b.chores) == 0 && b.falseRecords == 0 })
	if b == nil {
		return
	}
	g.tell("The leader of the %s takes another phone", b.name)
	if b.other == nil {
		b.other = g.newPhone("the second phone of the "+b.name, b.phone.link)
	}
	b.phone, b.other = b.other, b.phone
	if b.other.away || b.phone.away {
		b.addFalseRecord()
	}
	g.advance(3 * second)
}

// repeatOnOtherPhone has a helper enter a card too. The organiser removes all that the helper's phone wrote.
func repeatOnOtherPhone(b *base, c *card) {
	b.tell("The %s get the %s", b.name, c)
	if b.other != nil || b.phone.away {
		b.enterCard(c.face)
		return
	}
	helper := b.newPhone("the helper's phone at the "+b.name, b.phone.link)
	b.enterCard(c.face)
	b.tell("  A helper enters it on a second phone too, and the organiser removes that phone's entries")
	b.phone, helper = helper, b.phone
	b.enterCard(c.face)
	b.phone.pickIfOffered("add")
	b.phone, helper = helper, b.phone
	b.removeDevice(b, helper)
	helper.off, b.other = true, b.phone
}
