package breach

import "campref/rules"

// Effect is what an event really did to one player, which may be less than its card says.
type Effect struct {
	Team  rules.TeamID `json:"team"`
	Money int          `json:"money"`
	// Levels is how far the card's level moved, and Level is the level afterwards.
	Levels int `json:"levels"`
	Level  int `json:"level"`
	Cards  int `json:"cards"` // below zero if they were lost
}

// drawEvent draws an event for the roller and applies it. Its money is settled first, for everyone at once.
func (t *table) drawEvent() {
	card := t.draw(EventDeck)
	if card == nil {
		return
	}
	t.discard(card)
	event, affected := card.Event, []rules.TeamID{t.turn}
	if event.Everyone {
		affected = t.inOrder(t.turn)
	}
	// The entry comes before the entries of a tax or a bankruptcy that the event causes, so its effects are filled in
	// later.
	effects := make([]Effect, len(affected))
	cause := t.addToStory(StoryEntry{What: EventDrawn, Team: t.turn, Card: &Played{Card: card}, Effects: effects})

	for i, team := range affected {
		effects[i] = Effect{Team: team, Money: -t.charge(team, -event.Money)}
	}
	t.endIfRuined()
	for i, team := range affected {
		effect := &effects[i]
		if event.Level != 0 {
			effect.Levels, effect.Level = t.moveLevel(team, event)
		}
		change := Change{Cause: cause, Money: effect.Money}
		change.Gained = t.drawInto(team, Deck(event.Side), event.Cards)
		change.Lost = t.loseAtRandom(team, -event.Cards)
		effect.Cards = len(change.Gained) - len(change.Lost)
		t.addChange(team, change)
	}
}

// moveLevel returns how far the event's level has moved, and the level afterwards.
func (t *table) moveLevel(team rules.TeamID, event *Event) (by, to int) {
	level := t.player(team).levels(event.Side).at(event.Category)
	before := *level
	if t.phase != PhaseOver {
		*level = max(0, min(TopLevel, before+event.Level))
	}
	return *level - before, *level
}

func (t *table) loseAtRandom(team rules.TeamID, count int) (lost []*Card) {
	for p := t.player(team); t.phase != PhaseOver && len(lost) < count && len(p.hand) > 0; {
		card := t.takeFromHand(team, p.hand[t.dice.below(len(p.hand))].ID)
		t.discard(card)
		lost = append(lost, card)
	}
	return lost
}
