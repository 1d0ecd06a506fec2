package breach

import (
	"context"
	"testing"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views/i18n"
)

func english(t *testing.T) context.Context {
	t.Helper()
	return i18n.With(t.Context(), i18n.Languages[0])
}

var threePlayers = game.PublicView{Round: 2, Phase: game.PhaseRoll, Seats: []game.Seat{
	{Team: 1, Name: "Ada", Organisation: rules.Some(game.IGLA)},
	{Team: 2, Name: "Bea", Organisation: rules.Some(game.ROT)},
	{Team: 3, Name: "Cyril", Organisation: rules.Some(game.MI9)},
}}

func TestEachPlayerIsToldTheirOwnRollsForTheMarket(t *testing.T) {
	for team, rolls := range map[rules.TeamID]string{1: "7 to 9", 2: "4 to 9"} {
		view := threePlayers
		view.ToMove = team
		want := "A roll brings four cards. " + rolls + " also opens the black market, and 10 to 12 brings an event."
		if got := guide(english(t), view); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheStorySaysWhatReallyHappened(t *testing.T) {
	event := func(event game.Event, effects ...game.Effect) game.StoryEntry {
		event.Name, event.Side, event.Category = game.Text{"en": "Lost key"}, game.Defence, "physical"
		card := &game.Card{Deck: game.EventDeck, Event: &event}
		return game.StoryEntry{What: game.EventDrawn, Team: 1, Card: &game.Played{Card: card}, Effects: effects}
	}
	const lostKey = "Ada: event “Lost key”, "
	for want, entry := range map[string]game.StoryEntry{
		lostKey + "physical defence stays at 0.": event(game.Event{Level: -1}, game.Effect{Team: 1}),
		lostKey + "physical defence +1.":         event(game.Event{Level: 2}, game.Effect{Team: 1, Levels: 1, Level: 4}),
		lostKey + "lose 1 card at random.":       event(game.Event{Cards: -2}, game.Effect{Team: 1, Cards: -1}),
		lostKey + "everyone: −$400.": event(game.Event{Money: -400, Everyone: true},
			game.Effect{Team: 1, Money: -400}, game.Effect{Team: 2, Money: -400}),
		lostKey + "Ada, Cyril: physical defence stays at 0; Bea: physical defence −1.": event(game.Event{Level: -1, Everyone: true},
			game.Effect{Team: 1}, game.Effect{Team: 2, Levels: -1}, game.Effect{Team: 3}),
		"Bea: 2\u00a0+\u00a03\u00a0=\u00a05, rolled again after a tie.": {What: game.RolledToStart, Team: 2, Dice: [2]int{2, 3}, AfterTie: true},
	} {
		if got := lineText(english(t), threePlayers, line{StoryEntry: entry}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
