package breach

import "campref/rules"

// strikeEvent draws an event for the roller. Money comes first, for everyone at once.
func (t *table) strikeEvent() {
	card := t.draw(EventDeck)
	if card == nil {
		return
	}
	t.discard(card)
	t.tell(Happening{What: EventStruck, Team: t.turn, Card: &Played{Card: card}})

	event, struck := card.Event, []rules.TeamID{t.turn}
	if event.Everyone {
		struck = t.inOrder(t.turn)
	}
	for _, team := range struck {
		t.charge(team, -event.Money)
	}
	t.endIfRuined()
	for _, team := range struck {
		if t.phase != PhaseOver {
			t.affect(team, event)
		}
	}
}

func (t *table) affect(team rules.TeamID, event *Event) {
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
