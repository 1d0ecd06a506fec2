package breach

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
)

func TestChangesAccountForEveryDollarAndCard(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(before *State) {
			for _, team := range g.table().inOrder(1) {
				money, cards := before.table.player(team).money, before.table.cardsOf(team)
				now := g.player(team).changes
				switch {
				case g.state().steps[team.Index()] == before.steps[team.Index()]:
					now = now[len(before.table.player(team).changes):]
				case g.log[len(g.log)-1].Type == TypeTakeBack && g.player(team).money == money && len(g.table().cardsOf(team)) == len(cards):
					now = nil
				}
				for _, change := range now {
					money, cards = money+change.Money, without(slices.Concat(cards, change.Gained), change.Lost)
				}
				equal(t, "the money", money, g.player(team).money)
				equal(t, "the hand", sortedIDs(cards), sortedIDs(g.table().cardsOf(team)))
			}
		})
	})
}

func sortedIDs(cards []*Card) []CardID { return slices.Sorted(slices.Values(ids(cards))) }

func causes(view SeatView) (kinds []StoryKind) {
	for _, change := range view.Changes {
		kinds = append(kinds, change.Cause.What)
	}
	return kinds
}

func TestTaxIsExplainedToEachPlayerUntilTheirOwnNextMove(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.shrinkDeck(AttackDeck, 1)
	g.roll(2)
	equal(t, "the roller's changes", causes(g.view(1)), []StoryKind{Taxed, Rolled})
	g.move(Move{Type: TypeDone})
	equal(t, "the roller's changes after a move", causes(g.view(1)), nil)
	equal(t, "the other's changes", causes(g.view(2)), []StoryKind{Taxed})
	equal(t, "the tax", g.view(2).Changes[0].Money, -500)
}

func TestOnlyWhoeverLostACardIsToldWhich(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT, MI9)
	card := g.give(2, Attack, physical, 1)
	g.rollEvent(Event{Cards: -2, Everyone: true})
	equal(t, "the cards lost", ids(g.view(2).Changes[0].Lost), []CardID{card})
	for _, viewer := range []rules.Station{rules.Public, rules.Organiser, SeatOf(1), SeatOf(3)} {
		view := string(rules.Encode(g.state().View(viewer, rules.ViewContext{})))
		equal(t, "the card is named to "+viewer.String(), strings.Contains(view, `"`+string(card)+`"`), false)
	}
	equal(t, "the effects", g.storyEntries(EventDrawn)[0].Effects, []Effect{{Team: 1, Cards: -2}, {Team: 2, Cards: -1}, {Team: 3}})
}

func TestTakeBackExplainsTheMoneyThatComesBack(t *testing.T) {
	g := position(t, PhaseUpgrade, IGLA, ROT)
	g.move(raise(Attack, physical))
	g.organise(TypeTakeBack)
	equal(t, "the changes", causes(g.view(1)), []StoryKind{TakenBack})
	equal(t, "the money", g.view(1).Changes[0].Money, 200)
}
