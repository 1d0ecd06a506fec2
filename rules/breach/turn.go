package breach

import (
	"slices"

	"campref/rules"
)

func (t *table) beginRound() {
	t.round++
	t.addToStory(StoryEntry{What: RoundBegan, Team: t.first})
	if t.round == 2 {
		for _, team := range t.inOrder(t.first) {
			t.drawBoth(team, OpeningDeal, OpeningDeal, StoryEntry{What: Dealt, Round: t.round})
		}
		t.addToStory(StoryEntry{What: Dealt})
	}
	t.beginTurn(t.first)
}

// beginTurn starts with the roll, except in round 1, which is upgrades only.
func (t *table) beginTurn(team rules.TeamID) {
	t.turn, t.thisTurn, t.phase = team, turnState{}, PhaseRoll
	t.player(team).respite = false
	if t.round == 1 {
		t.phase = PhaseUpgrade
	}
}

func (t *table) endTurn() {
	next := t.inOrder(t.turn)[1]
	switch {
	case next != t.first:
		t.beginTurn(next)
	case t.round < t.settings.Rounds:
		t.recordMoney()
		t.beginRound()
	default:
		t.addToStory(StoryEntry{What: RoundsRanOut})
		t.end()
	}
}

// finishPhase is the move "done".
func (t *table) finishPhase() {
	switch {
	case t.phase == PhaseDefend:
		t.resolve()
	case t.phase == PhasePlay:
		t.phase = PhaseDiscard
	case t.phase == PhaseUpgrade && t.round > 1:
		t.phase = PhasePlay
	default:
		t.endTurn()
	}
}

func (t *table) rollDice() {
	t.roll = t.dice.two()
	t.addToStory(StoryEntry{What: Rolled, Team: t.turn, Dice: t.roll})
	if t.player(t.turn).organisation == AZINA {
		t.phase = PhaseDraw
		return
	}
	t.drawForTurn(TurnDraw / 2)
}

// drawForTurn draws attack cards, then defence cards, then what the roll gives. A tax on the way may
// end the game.
func (t *table) drawForTurn(attackCards int) {
	t.phase = PhaseUpgrade
	t.drawBoth(t.turn, attackCards, TurnDraw-attackCards, StoryEntry{What: Rolled, Round: t.round, Team: t.turn, Dice: t.roll})

	switch sum := t.roll[0] + t.roll[1]; {
	case sum >= 10:
		t.drawEvent()
	case sum >= t.player(t.turn).organisation.MarketFrom():
		if t.offer = t.draw(MarketDeck); t.offer != nil {
			t.phase = PhaseMarket
		}
	}
}

func (t *table) buy() {
	buyer := t.player(t.turn)
	buyer.money -= MarketPrice
	buyer.hand = append(buyer.hand, t.offer)
	cause := t.addToStory(StoryEntry{What: Bought, Team: t.turn, Money: MarketPrice})
	t.addChange(t.turn, Change{Cause: cause, Money: -MarketPrice, Gained: []*Card{t.offer}})
	t.offer, t.phase = nil, PhaseUpgrade
}

func (t *table) decline() {
	t.putOfferBack()
	t.addToStory(StoryEntry{What: Declined, Team: t.turn})
	t.phase = PhaseUpgrade
}

func (t *table) putOfferBack() {
	market := t.pile(MarketDeck)
	market.cards, t.offer = slices.Insert(market.cards, 0, t.offer), nil
}

func (t *table) upgrade(team rules.TeamID, side Side, category Category) {
	level := t.player(team).levels(side).at(category)
	price := UpgradePrice(*level)
	t.player(team).money -= price
	*level++
	cause := t.addToStory(StoryEntry{What: Upgraded, Team: team, Side: side, Category: category, Level: *level, Money: price})
	t.addChange(team, Change{Cause: cause, Money: -price})
	if t.phase == PhaseDefend {
		t.battle.DefenceLevel = *level
	}
}

// discardFromHand puts a card face down, so the story does not say which.
func (t *table) discardFromHand(team rules.TeamID, id CardID) {
	card := t.takeFromHand(team, id)
	t.discard(card)
	t.addChange(team, Change{Cause: t.addToStory(StoryEntry{What: Discarded, Team: team}), Lost: []*Card{card}})
}
