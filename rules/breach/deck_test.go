package breach

import "testing"

func TestDrawingTheLastCardCostsNoTax(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.shrinkDeck(AttackDeck, 2)
	g.roll(2)
	g.hasMoney(7000, 7000)
}

func TestAnyDeckThatRunsOutIsMadeAgainAndEveryonePays500(t *testing.T) {
	for _, c := range []struct {
		deck      Deck
		sum, left int
	}{{AttackDeck, 2, 25}, {DefenceDeck, 2, 25}, {MarketDeck, 7, 3}, {EventDeck, 10, 11}} {
		g := position(t, PhaseRoll, IGLA, ROT, MI9)
		g.shrinkDeck(c.deck, 0)
		g.roll(c.sum)
		equal(t, "the others' money", moneyOf(g.table())[1:], []int{6500, 6500})
		equal(t, "the cards left", g.view(1).Decks[c.deck], c.left)
		g.holds(1, 2, 2)
	}
}

func TestTaxFallsForEachDeckInTheOrderAttackDefenceMarket(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	for _, deck := range Decks {
		g.shrinkDeck(deck, 0)
	}
	g.roll(7)
	var order []Deck
	for _, tax := range g.storyEntries(Taxed) {
		order = append(order, tax.Deck)
	}
	equal(t, "the decks", order, []Deck{AttackDeck, DefenceDeck, MarketDeck})
	g.hasMoney(5500, 5500)
}

func TestWithoutDiscardsTheDrawIsShortAndThereIsNoTax(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.table().drawInto(2, AttackDeck, 26)
	g.table().drawInto(2, MarketDeck, 4)
	g.roll(7)
	g.holds(1, 1, 2)
	g.hasMoney(7000, 7000)
	g.waitsFor(1, PhaseUpgrade)
}

func TestTaxCanEndTheGameInMidDrawAndTheRuinedRankByWhatTheyHad(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT, MI9, AZINA)
	g.player(1).money, g.player(2).money, g.player(3).money = 100, 499, 500
	g.shrinkDeck(AttackDeck, 1)
	g.roll(12)
	g.waitsFor(0, PhaseOver)
	g.holds(1, 1, 0)
	g.hasMoney(0, 0, 0, 6500)
	equal(t, "the ranks", g.ranks(), []int{4, 3, 2, 1})
	everyCardIsInOnePlace(t, g.table())
}
