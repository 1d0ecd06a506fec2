package breach

import "campref/rules"

// drawEvent draws an event for the roller and applies it. Its money is settled first, for everyone at once.
func (t *table) drawEvent() {
	card := t.draw(EventDeck)
	if card == nil {
		return
	}
	t.discard(card)
	t.addToStory(StoryEntry{What: EventStruck, Team: t.turn, Card: &Played{Card: card}})

	event, affected := card.Event, []rules.TeamID{t.turn}
	if event.Everyone {
		affected = t.inOrder(t.turn)
	}
	for _, team := range affected {
		t.charge(team, -event.Money)
	}
	t.endIfRuined()
	for _, team := range affected {
		if t.phase != PhaseOver {
			t.applyEvent(team, event)
		}
	}
}

func (t *table) applyEvent(team rules.TeamID, event *Event) {
	p := t.player(team)
	if event.Level != 0 {
		level := p.levels(event.Side).at(event.Category)
		*level = max(0, min(TopLevel, *level+event.Level))
	}
	t.drawInto(team, Deck(event.Side), event.Cards)
	for range min(-event.Cards, len(p.hand)) {
		t.discard(t.takeFromHand(team, p.hand[t.dice.below(len(p.hand))].ID))
	}
}
