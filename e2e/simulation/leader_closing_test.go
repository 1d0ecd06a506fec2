package simulation_test

import (
	"fmt"
	"slices"
)

// difference is something in which the phone's row is not as the ground.
type difference struct {
	// cause is its option under "Find the cause".
	cause string
	card  *card
	slot  slot
}

func (b *base) differences() (found []difference) {
	slots := b.slots()
	for _, s := range slots {
		if !slices.ContainsFunc(b.row, func(c *card) bool { return c.typed == s.face }) {
			found = append(found, difference{"extra", &card{face: s.face, faceUp: true}, s})
		}
	}
	for _, c := range b.row {
		copies := slices.DeleteFunc(slices.Clone(slots), func(s slot) bool { return s.face != c.typed })
		switch {
		case len(copies) == 0:
			found = append(found, difference{"card", c, slot{}})
		case len(copies) > 1:
			// The leader keeps the copy that lies as the card does.
			surplus := copies[0]
			if i := slices.IndexFunc(copies, func(s slot) bool { return s.turned != c.faceUp }); i >= 0 {
				surplus = copies[i]
			}
			found = slices.Insert(found, 0, difference{"extra", c, surplus})
		case c.faceUp && !copies[0].turned:
			found = append(found, difference{"hit", c, copies[0]})
		case !c.faceUp && copies[0].turned:
			found = append(found, difference{"notTurned", c, copies[0]})
		}
	}
	return found
}

// close counts the row. The leader looks for a cause only if the phone or the organiser gives a reason to.
func (b *base) close() {
	if b.oneIn(2) || b.asked {
		b.comeIntoRange()
	}
	b.hearOfExtraTime()
	b.heed()
	b.chores.doAll(b.world)
	b.count()
	if !b.asked && (b.leavesCountToDesk || b.oneIn(4)) && b.phone.shows("[data-answer=differs]") {
		b.tell("  The count differs, and the leader leaves that to the desk")
		b.closed, b.leavesCountToDesk = true, false
		return
	}
	for range 2*len(b.row) + 2 {
		differences := b.differences()
		if !b.screenDiffers(differences) && (!b.asked || len(differences) == 0) {
			b.closed, b.asked = true, false
			return
		}
		if len(differences) == 0 {
			break
		}
		b.findCause(differences[0])
		if !b.phone.shows("#answer-action") {
			b.count()
		}
	}
	b.fail(screens, "the leader of the %s cannot make the count agree. The phone says: %s", b.name, b.phone.text("#answer-title, #answer-lines"))
}

func (b *base) count() {
	counted := b.cards(liesFaceDown)
	b.tell("The leader of the %s counts %d", b.name, counted)
	b.phone.menu("close")
	if b.oneIn(8) {
		b.tell("  after a miscount")
		b.phone.enter("#count", counted+len(b.slots())+1)
		b.phone.tap("#answer-action")
		if !b.phone.pickIfOffered("recount") {
			b.phone.backOut()
			b.phone.menu("close")
		}
	}
	b.phone.enter("#count", counted)
}

// screenDiffers reports whether the phone rejects the count, or has other cards face up than the ground. It asks its
// leader to compare those.
func (b *base) screenDiffers(differences []difference) bool {
	return b.phone.shows("[data-answer=differs]") ||
		slices.ContainsFunc(differences, func(found difference) bool { return found.card.faceUp != found.slot.turned })
}

func (b *base) findCause(found difference) {
	c := found.card
	b.tell("  The cause is %q, at the %s", found.cause, c)
	b.phone.tap("#answer-action")
	if found.cause == "extra" && len(b.phone.offers()) == 0 {
		// The phone has seen for itself that it has a card twice.
		b.phone.backOut()
		b.openCard(found.slot)
		b.phone.pick("remove")
		b.settleAttemptsAt(found)
		return
	}
	b.phone.pick(found.cause)
	switch found.cause {
	case "card":
		b.recallCard(c)
	case "hit":
		b.chooseSlot(found.slot)
		b.sayWhen(c.hitAt)
	case "extra":
		b.chooseSlot(found.slot)
		b.settleAttemptsAt(found)
	case "notTurned":
		b.chooseSlot(found.slot)
		b.mendUnturned(c)
	}
}

func (b *base) recallCard(c *card) {
	b.chooseFace(c.face)
	if !c.faceUp {
		b.phone.pick("faceDown")
		return
	}
	b.phone.pick("faceUp")
	b.sayWhen(c.hitAt)
}

// settleAttemptsAt answers what becomes of the guesses at a card's second copy.
func (b *base) settleAttemptsAt(copied difference) {
	if !copied.card.faceUp && b.phone.pickIfOffered("otherCard") {
		other := choose(b.world, b.phone.read("#choices .slot"), func(e element) bool {
			return !e.Disabled && e.Data["colour"] == copied.slot.Colour && max(e.number("position")-copied.slot.position, copied.slot.position-e.number("position")) == 1
		})
		b.phone.tap(`#choices [data-position=%q]`, other.Data["position"])
	}
	b.phone.pickIfOffered("removeToo")
	if b.phone.shows("#sheet") {
		b.fail(screens, "the %s cannot be removed: %s", copied.card, b.phone.text("#sheet-hint, #choices"))
	}
}

func (b *base) mendUnturned(c *card) {
	if c.hitAt != 0 {
		b.turn(c)
		b.phone.pick("turn")
		b.phone.enter("#count", b.cards(liesFaceDown))
		return
	}
	b.phone.pick("mistake", "remove")
	b.phone.pickIfOffered("mend")
	b.shielded = slices.DeleteFunc(b.shielded, func(other *card) bool { return other == c })
}

// reviewLateEntries moves a hit that was tapped after the end, from the answer to the count.
func reviewLateEntries(b *base, c *card, at slot) {
	if b.unpressed != "" || b.phone.away {
		return
	}
	forgetHit(b, c, at)
	if b.advance(b.seconds(4, 20)); !b.over {
		b.endOnTime()
	}
	b.advance(4 * second)
	b.enterGuess(b.slotOf(c), b.anyBase(func(other *base) bool { return other != b }), c.Number)
	b.tell("The leader of the %s taps it after the end, and finds it among the late entries", b.name)
	b.count()
	b.phone.tap("#answer-action")
	if b.phone.pickIfOffered("late") && b.phone.tapEntry(fmt.Sprintf("for card %d. Hit", b.slotOf(c).position), false) && b.phone.pickIfOffered("earlier") {
		b.sayWhen(c.hitAt)
	}
	b.phone.backOut()
}
