package breach

import "testing"

func TestEachTotalIsThePassiveLevelPlusTheCardsAndTheTargetPaysForTheMargin(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	g.player(1).attack = Levels{Physical: 4, Technical: 2}
	g.player(2).defence = Levels{Physical: 4, Technical: 1}
	g.attack(2, g.give(1, Attack, technical, 3), g.give(1, Attack, technical, 2))
	g.move(play(g.give(2, Defence, technical, 1)), play(g.give(2, Defence, technical, 2)), done)
	g.hasMoney(7900, 6100) // 7 against 4
	discards := []int{len(g.table().pile(AttackDeck).discards), len(g.table().pile(DefenceDeck).discards)}
	equal(t, "the discards", discards, []int{2, 2})
}

func TestAttackMustExceedTheDefenceButIGLAWinsATieByOnePoint(t *testing.T) {
	for _, c := range []struct {
		attacker, target Organisation
		defence, damage  int
	}{
		{ROT, IGLA, 1, 300},
		{ROT, IGLA, 2, 0},
		{ROT, IGLA, 3, 0},
		{IGLA, ROT, 1, 300},
		{IGLA, ROT, 2, 300},
		{IGLA, ROT, 3, 0},
	} {
		g := position(t, PhasePlay, c.attacker, c.target)
		g.player(2).defence.Technical = c.defence
		g.attack(2, g.give(1, Attack, technical, 2))
		g.move(done)
		g.hasMoney(7000+c.damage, 7000-c.damage)
	}
}

func TestDamagePerPointGoesByTheNumberOfPlayers(t *testing.T) {
	for seats, want := range map[int]int{2: 6700, 3: 6750, 4: 6850} {
		g := position(t, PhasePlay, Organisations[:seats]...)
		g.attack(2, g.give(1, Attack, technical, 1))
		g.move(done)
		equal(t, "the target's money", g.player(2).money, want)
	}
}

func TestAttackNamesOneRivalAndOneCategoryAndUsesACard(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	card, other := g.give(1, Attack, technical, 1), g.give(1, Attack, physical, 1)
	g.refuse(launch, "phase")
	g.refuse(attackMove(1, card), "target")
	g.refuse(attackMove(2, other), "fit")
	g.refuse(attackMove(2, g.give(1, Defence, technical, 1)), "fit")
	g.refuse(attackMove(2, g.give(1, Defence, "", 5)), "fit")
	g.refuse(attackMove(2, g.give(2, Attack, technical, 1)), "card")
	g.move(attackMove(2, card))
	g.refuse(play(other), "fit")
}

func TestAttackIsSecretUntilItIsLaunchedAndMayBeWithdrawnOnce(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	card, withdraw := g.give(1, Attack, technical, 1), Move{Type: TypeWithdraw}
	before := g.view(2)
	g.move(attackMove(2, card))
	equal(t, "the target's view", g.view(2), before)
	g.move(withdraw)
	g.holds(1, 1, 0)
	g.move(attackMove(2, card))
	g.refuse(withdraw, "phase")
	g.move(launch)
	equal(t, "the card shown", g.view(2).Battle.AttackCards[0].ID, card)
}

func TestDefenderIsAskedEvenWithNothingToPlay(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	g.player(2).money = 0
	g.attack(2, g.give(1, Attack, technical, 1))
	equal(t, "the defender's moves", g.view(2).Moves, []Move{done})
	equal(t, "the attacker's moves", g.view(1).Moves, []Move{})
}

func TestDefenderMayRaiseAndPlayOnlyThatCategorysDefence(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	g.attack(2, g.give(1, Attack, technical, 3))
	g.refuse(raise(Attack, technical), "fit")
	g.refuse(raise(Defence, physical), "fit")
	g.refuse(play(g.give(2, Defence, physical, 1)), "fit")
	g.refuse(play(g.give(2, Attack, technical, 1)), "fit")
	g.move(raise(Defence, technical), play(g.give(2, Defence, technical, 1)), raise(Defence, technical), done)
	g.hasMoney(7000, 6400)
}

func TestAPTAloneAddsFiveAndItsOwnDamageUnlessItsDieShows1To3(t *testing.T) {
	for face, damage := range map[int]int{1: 0, 3: 0, 4: 5*300 + 700, 6: 5*300 + 700} {
		g := position(t, PhasePlay, ROT, AZINA)
		g.forceDice(face)
		g.move(attackMove(2, g.give(1, Attack, "", 5)))
		equal(t, "the die before the cards are shown", g.view(1).Draft.AttackCards[0].Die, 0)
		g.move(launch, done)
		g.hasMoney(7000+damage, 7000-damage)
		equal(t, "the market's discards", len(g.table().pile(MarketDeck).discards), 1)
	}
}

func TestAwarenessAddsFiveUnlessItsDieShows1To3(t *testing.T) {
	for face, damage := range map[int]int{3: 6 * 300, 4: 300} {
		g := position(t, PhasePlay, ROT, AZINA)
		g.attack(2, g.give(1, Attack, technical, 3), g.give(1, Attack, technical, 3))
		g.forceDice(face)
		g.move(play(g.give(2, Defence, "", 5)), done)
		g.hasMoney(7000+damage, 7000-damage)
	}
}

func TestAPTDoesNoDamageInAnAttackThatFails(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	g.player(2).defence.Technical = 4
	g.forceDice(6)
	g.attack(2, g.give(1, Attack, "", 5))
	g.move(play(g.give(2, Defence, technical, 1)), done)
	g.hasMoney(7000, 7000)
}

func TestMI9PaysTheAttackerHalfOfACardsPriceAndThePassiveAttackRemains(t *testing.T) {
	g := position(t, PhasePlay, ROT, MI9)
	g.player(1).attack.Technical = 2
	card := g.give(1, Attack, technical, 3)
	g.attack(2, card)
	g.move(buyOff(card))
	g.hasMoney(7750, 6250)
	g.move(done)
	g.hasMoney(8350, 5650)
	equal(t, "the discarded card", g.table().pile(AttackDeck).discards[0].ID, card)
}

func TestMI9BuysOffOnceInEachTurnOfAnAttacker(t *testing.T) {
	g := position(t, PhasePlay, ROT, IGLA, MI9)
	g.house().Respite, g.house().AttacksPerTurn = false, 2
	one, two, three := g.give(1, Attack, technical, 1), g.give(1, Attack, technical, 1), g.give(1, Attack, technical, 1)
	next := g.give(2, Attack, technical, 2)
	g.attack(3, one, two)
	g.move(buyOff(one))
	g.refuse(buyOff(two), "power")
	g.move(done)
	g.attack(3, three)
	g.refuse(buyOff(three), "power")
	g.move(done, done)
	g.roll(2)
	g.move(done)
	g.attack(3, next)
	g.move(buyOff(next))
}

func TestBuyOffIsOnlyForMI9WithTheMoneyAndNeverOfAnAPT(t *testing.T) {
	g := position(t, PhasePlay, ROT, AZINA)
	card, apt := g.give(1, Attack, technical, 1), g.give(1, Attack, "", 5)
	g.attack(2, card, apt)
	g.refuse(buyOff(card), "power")
	g.player(2).organisation = MI9
	g.refuse(buyOff(apt), "power")
	g.player(2).money = 249
	g.refuse(buyOff(card), "power")
	g.player(2).money = 250
	g.move(buyOff(card))
}

func TestPackSetsTheNumberOfAttacksInATurn(t *testing.T) {
	for attacks, want := range map[int]Phase{1: PhaseDiscard, 2: PhasePlay} {
		g := position(t, PhasePlay, ROT, AZINA, IGLA)
		g.house().AttacksPerTurn = attacks
		g.attack(2, g.give(1, Attack, technical, 1))
		g.move(done)
		g.waitsFor(1, want)
	}
}

func TestWhoeverWasAttackedIsSafeUntilTheirOwnNextTurn(t *testing.T) {
	g := position(t, PhasePlay, ROT, IGLA, MI9)
	second := g.give(2, Attack, technical, 1)
	g.attack(3, g.give(1, Attack, technical, 1))
	g.move(done, done)
	g.roll(2)
	g.move(done)
	g.refuse(attackMove(3, second), "target")
	g.move(done, done)
	equal(t, "the respite in its own turn", g.view(1).Seat(3).Respite, false)
}

func TestExactlyNothingLeftSurvives(t *testing.T) {
	g := position(t, PhasePlay, ROT, IGLA)
	g.player(2).money = 300
	g.attack(2, g.give(1, Attack, technical, 1))
	g.move(done)
	g.hasMoney(7300, 0)
	g.waitsFor(1, PhaseDiscard)
}

func TestRuinedPlayerPaysWhatTheyHaveAndTheFirstBankruptcyEndsTheGame(t *testing.T) {
	g := position(t, PhasePlay, ROT, IGLA, MI9)
	g.player(2).money, g.player(3).money = 249, 0
	g.attack(2, g.give(1, Attack, technical, 1))
	g.move(done)
	g.hasMoney(7249, 0, 0)
	g.waitsFor(0, PhaseOver)
	equal(t, "the ranks", g.ranks(), []int{1, 3, 2})
}
