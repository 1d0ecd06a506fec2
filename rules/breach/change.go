package breach

import (
	"slices"

	"campref/rules"
)

// Change is something that happened to one player's money or hand, with its cause. A Change names cards, so only that
// player sees it.
type Change struct {
	Cause  StoryEntry `json:"cause"`
	Money  int        `json:"money,omitempty"` // below zero if the player paid
	Gained []*Card    `json:"gained,omitempty"`
	Lost   []*Card    `json:"lost,omitempty"`
}

// addChange copies the list, which earlier positions share.
func (t *table) addChange(team rules.TeamID, change Change) {
	p := t.player(team)
	p.changes = append(slices.Clip(p.changes), change)
}

// forgetChanges drops the changes that a player had seen when they chose a move. Discarding and ending the turn are
// one step for a player, so the discards stay.
func (t *table) forgetChanges(team rules.TeamID) {
	p := t.player(team)
	p.changes = slices.DeleteFunc(slices.Clone(p.changes), func(change Change) bool {
		return t.phase != PhaseDiscard || change.Cause.What != Discarded
	})
}

// explainTakeBack gives each player the difference from the position that was taken back.
func (t *table) explainTakeBack(undone *table, cause StoryEntry) {
	for _, team := range t.inOrder(1) {
		now, before := t.cardsOf(team), undone.cardsOf(team)
		change := Change{
			Cause:  cause,
			Money:  t.player(team).money - undone.player(team).money,
			Gained: without(now, before),
			Lost:   without(before, now),
		}
		t.player(team).changes = undone.player(team).changes
		if change.Money != 0 || len(change.Gained)+len(change.Lost) > 0 {
			t.player(team).changes = []Change{change}
		}
	}
}

// cardsOf returns a hand as the rules count it: a card leaves the hand only when it is shown.
func (t *table) cardsOf(team rules.TeamID) []*Card {
	cards := append([]*Card{}, t.player(team).hand...)
	if t.draft != nil && team == t.turn {
		cards = append(cards, cardsIn(t.draft.AttackCards)...)
	}
	return cards
}

func cardsIn(played []Played) []*Card {
	cards := make([]*Card, len(played))
	for i, p := range played {
		cards[i] = p.Card
	}
	return cards
}

func without(cards, others []*Card) []*Card {
	return slices.DeleteFunc(slices.Clone(cards), func(card *Card) bool { return slices.Contains(others, card) })
}
