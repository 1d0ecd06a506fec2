package breach

import "testing"

// rollEvent makes the first seat roll this event.
func (g *game) rollEvent(event Event) {
	g.table().pile(EventDeck).cards[11].Event = &event
	g.roll(11)
}

func TestEventStrikesTheRollerOrEveryone(t *testing.T) {
	for everyone, want := range map[bool]int{false: 7000, true: 6200} {
		g := position(t, PhaseRoll, IGLA, ROT)
		g.rollEvent(Event{Money: -800, Everyone: everyone})
		g.hasMoney(6200, want)
		g.waitsFor(1, PhaseUpgrade)
	}
}

func TestEventKeepsALevelFromZeroToFour(t *testing.T) {
	for change, want := range map[int][]int{2: {3, 4}, -2: {0, 1}} {
		g := position(t, PhaseRoll, IGLA, ROT)
		g.player(1).defence.Physical, g.player(2).defence.Physical = 1, 3
		g.rollEvent(Event{Level: change, Side: Defence, Category: physical, Everyone: true})
		equal(t, "the levels", []int{g.player(1).defence.Physical, g.player(2).defence.Physical}, want)
		g.hasMoney(7000, 7000)
	}
}

func TestStorySaysByHowMuchAnEventReallyMovedALevel(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.player(2).defence.Physical = 3
	g.rollEvent(Event{Level: -1, Side: Defence, Category: physical, Everyone: true})
	equal(t, "the effects", g.storyEntries(EventDrawn)[0].Effects, []Effect{{Team: 1}, {Team: 2, Levels: -1, Level: 2}})
}

func TestEventGivesCardsOfOneDeck(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.rollEvent(Event{Cards: 2, Side: Defence})
	g.holds(1, 2, 4)
}

func TestEventTakesNoMoreCardsThanAHandHas(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.give(2, Attack, physical, 1)
	g.rollEvent(Event{Cards: -3, Everyone: true})
	equal(t, "the hands", []int{len(g.view(1).Hand), len(g.view(2).Hand)}, []int{1, 0})
}

func TestEventThatRuinsOnePlayerIsStillPaidByAll(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.player(1).money = 799
	g.rollEvent(Event{Money: -800, Everyone: true})
	g.hasMoney(0, 6200)
	g.waitsFor(0, PhaseOver)
}
