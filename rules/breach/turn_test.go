package breach

import (
	"slices"
	"testing"
)

func TestTurnIsRollUpgradePlayDiscardInStrictOrder(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	card := g.give(1, Attack, technical, 1)
	g.refuse(raise(Attack, technical), "phase")
	g.refuse(done, "phase")
	g.roll(2)
	g.waitsFor(1, PhaseUpgrade)
	g.refuse(attackMove(2, card), "phase")
	g.refuse(Move{Type: TypeRoll}, "phase")
	g.move(done)
	g.waitsFor(1, PhasePlay)
	g.refuse(raise(Attack, technical), "phase")
	g.refuse(Move{Type: TypeDiscard, Card: card}, "phase")
	g.move(done)
	g.waitsFor(1, PhaseDiscard)
	g.refuse(attackMove(2, card), "phase")
	g.move(done)
	g.waitsFor(2, PhaseRoll)
}

func TestRollDrawsTwoAttackAndTwoDefenceCards(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.roll(3)
	g.holds(1, 2, 2)
	g.holds(2, 0, 0)
}

func TestMarketComesOn7To9OrForROTOn4To9AndAnEventOn10To12(t *testing.T) {
	for organisation, want := range map[Organisation]string{IGLA: "-----mmmeee", MI9: "-----mmmeee", ROT: "--mmmmmmeee"} {
		for sum := 2; sum <= 12; sum++ {
			g := position(t, PhaseRoll, organisation, AZINA)
			g.roll(sum)
			equal(t, "an offer", g.view(1).Offer != nil, want[sum-2] == 'm')
			equal(t, "an event", len(g.storyEntries(EventDrawn)) == 1, want[sum-2] == 'e')
		}
	}
}

func TestAZINAChoosesItsDrawAfterRollingAndBeforeTheMarket(t *testing.T) {
	for attack := 1; attack <= 3; attack++ {
		g := position(t, PhaseRoll, AZINA, ROT)
		draw := Move{Type: TypeDraw, AttackCards: attack}
		g.refuse(draw, "phase")
		g.roll(7)
		g.holds(1, 0, 0)
		equal(t, "the choices", len(g.view(1).Moves), 3)
		g.move(draw)
		g.holds(1, attack, 4-attack)
		g.waitsFor(1, PhaseMarket)
	}
}

func TestLevelsCost200To800EachAndFourIsTheTop(t *testing.T) {
	for _, side := range []Side{Attack, Defence} {
		g := position(t, PhaseUpgrade, IGLA, ROT)
		for _, left := range []int{6800, 6400, 5800, 5000} {
			g.move(raise(side, technical))
			g.hasMoney(left, 7000)
		}
		g.refuse(raise(side, technical), "top")
		equal(t, "the levels that a rival sees", g.view(2).Seat(1).Levels(side), Levels{Technical: 4})
	}
}

func TestNobodyMaySpendMoreThanTheyHave(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	g.player(1).money = 999
	g.roll(7)
	g.refuse(Move{Type: TypeBuy}, "money")
	g.player(1).money = 200
	g.move(Move{Type: TypeDecline}, raise(Attack, physical))
	g.refuse(raise(Defence, physical), "money")
	g.hasMoney(0, 7000)
}

func TestMarketShowsItsTopCardToTheRollerAloneAndSellsItFor1000(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	top := g.table().pile(MarketDeck).cards[3]
	g.roll(8)
	equal(t, "the offers", []*Card{g.view(1).Offer, g.view(2).Offer}, []*Card{top, nil})
	g.move(Move{Type: TypeBuy})
	g.hasMoney(6000, 7000)
	equal(t, "it is in the hand", slices.Contains(g.view(1).Hand, top), true)
	equal(t, "what is told", g.storyEntries(Bought), []StoryEntry{{What: Bought, Round: 2, Team: 1, Money: 1000}})
}

func TestDeclinedOfferGoesUnderTheDeck(t *testing.T) {
	g := position(t, PhaseRoll, IGLA, ROT)
	deck := slices.Clone(g.table().pile(MarketDeck).cards)
	g.roll(8)
	g.move(Move{Type: TypeDecline})
	equal(t, "the deck", g.table().pile(MarketDeck).cards, []*Card{deck[3], deck[0], deck[1], deck[2]})
	g.hasMoney(7000, 7000)
}

func TestHandLimitIsSixWithMarketCardsAndOnlyInOnesOwnDiscardPhase(t *testing.T) {
	g := position(t, PhasePlay, IGLA, ROT)
	g.table().drawInto(1, AttackDeck, 6)
	g.table().drawInto(2, AttackDeck, 9)
	apt := g.give(1, Attack, "", 5)
	g.move(done)
	g.refuse(done, "hand")
	g.move(Move{Type: TypeDiscard, Card: apt}, done)
	g.waitsFor(2, PhaseRoll)
	g.holds(2, 9, 0)
}

func TestCardsMayBeDiscardedAtWill(t *testing.T) {
	g := position(t, PhaseDiscard, IGLA, ROT)
	g.move(Move{Type: TypeDiscard, Card: g.give(1, Attack, physical, 1)})
	g.holds(1, 0, 0)
	g.refuse(Move{Type: TypeDiscard, Card: g.give(2, Attack, physical, 1)}, "card")
}

func TestAtTheRoundLimitTheRichestWinsAndEqualMoneySharesARank(t *testing.T) {
	g := position(t, PhaseDiscard, IGLA, ROT, MI9)
	g.table().round, g.table().first = 30, 2
	g.player(1).money = 6999
	g.move(done)
	g.waitsFor(0, PhaseOver)
	equal(t, "the ranks", g.ranks(), []int{3, 1, 1})
}

func TestRoundBeforeTheLimitIsFollowedByAnother(t *testing.T) {
	g := position(t, PhaseDiscard, IGLA, ROT)
	g.table().round, g.table().first = 29, 2
	g.move(done)
	g.waitsFor(2, PhaseRoll)
}
