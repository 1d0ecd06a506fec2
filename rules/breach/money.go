package breach

import (
	"slices"

	"campref/rules"
)

// charge takes a debt from a player, and returns what was paid. Whoever owes more than they have pays what
// they have and is ruined. A player who is left with exactly $0 is not ruined.
func (t *table) charge(team rules.TeamID, debt int) int {
	p := t.player(team)
	if debt > p.money {
		p.ruined, p.moneyBeforeRuin = true, p.money
		debt = p.money
	}
	p.money -= debt
	return debt
}

// endIfRuined ends the game at the first bankruptcy, so that nobody sits and watches.
func (t *table) endIfRuined() {
	if !slices.ContainsFunc(t.players, func(p player) bool { return p.ruined }) {
		return
	}
	for _, team := range t.inOrder(1) {
		if t.player(team).ruined {
			t.addToStory(StoryEntry{What: Ruined, Team: team})
		}
	}
	t.end()
}

// endEarly clears the table first, so that no view shows an offer or an attack that will never be
// answered. An attack that was not resolved does no damage.
func (t *table) endEarly() {
	switch {
	case t.offer != nil:
		t.putOfferBack()
	case t.draft != nil:
		t.withdraw()
	case t.battle != nil:
		t.clearBattle()
	}
	t.addToStory(StoryEntry{What: EndedEarly})
	t.end()
}

func (t *table) end() {
	t.phase = PhaseOver
	t.recordMoney()
}

func (t *table) recordMoney() {
	money := make([]int, len(t.players))
	for i, p := range t.players {
		money[i] = p.money
	}
	t.moneyByRound = append(t.moneyByRound, money)
}
