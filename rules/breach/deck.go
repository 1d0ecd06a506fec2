package breach

import (
	"slices"

	"campref/rules"
)

// draw takes the top card of a deck. A deck that has run out is made again from its discards, and every player
// pays the tax at once. draw returns nil if there are no discards either, or if the game is over.
func (t *table) draw(deck Deck) *Card {
	p := t.pile(deck)
	if t.phase != PhaseOver && len(p.cards) == 0 && len(p.discards) > 0 {
		p.cards, p.discards = p.discards, nil
		t.dice.shuffle(p.cards)
		cause := t.addToStory(StoryEntry{What: Taxed, Deck: deck, Money: Tax})
		for _, team := range t.inOrder(t.turn) {
			t.addChange(team, Change{Cause: cause, Money: -t.charge(team, Tax)})
		}
		t.endIfRuined()
	}
	if t.phase == PhaseOver || len(p.cards) == 0 {
		return nil
	}
	card := p.cards[len(p.cards)-1]
	p.cards = p.cards[:len(p.cards)-1]
	return card
}

func (t *table) drawInto(team rules.TeamID, deck Deck, count int) (drawn []*Card) {
	for range count {
		if card := t.draw(deck); card != nil {
			drawn = append(drawn, card)
		}
	}
	t.player(team).hand = append(t.player(team).hand, drawn...)
	return drawn
}

// drawBoth draws attack cards and then defence cards.
func (t *table) drawBoth(team rules.TeamID, attack, defence int, cause StoryEntry) {
	drawn := t.drawInto(team, AttackDeck, attack)
	drawn = append(drawn, t.drawInto(team, DefenceDeck, defence)...)
	if len(drawn) > 0 {
		t.addChange(team, Change{Cause: cause, Gained: drawn})
	}
}

func (t *table) discard(card *Card) {
	p := t.pile(card.Deck)
	p.discards = append(p.discards, card)
}

func (t *table) takeFromHand(team rules.TeamID, id CardID) *Card {
	p := t.player(team)
	i := slices.IndexFunc(p.hand, func(card *Card) bool { return card.ID == id })
	card := p.hand[i]
	p.hand = slices.Delete(p.hand, i, i+1)
	return card
}
