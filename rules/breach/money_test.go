package breach

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
)

func TestMoneyChangesOnlyByTheRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.playOut(func(before *State) {
			if g.log[len(g.log)-1].Type == TypeTakeBack {
				return
			}
			money := ledger(moneyOf(before.table))
			for _, entry := range g.table().story[len(before.table.story):] {
				money.enter(entry, before.table)
			}
			g.hasMoney(money...)
		})
	})
}

// ledger works out the seats' money from the story, ignoring the sums that the story gives.
type ledger []int

func (l ledger) pay(team rules.TeamID, debt int) int {
	paid := min(debt, l[team.Index()])
	l[team.Index()] -= paid
	return paid
}

func (l ledger) enter(h StoryEntry, table *table) {
	house := table.settings.Pack.House
	switch h.What {
	case Upgraded:
		l[h.Team.Index()] -= 200 * h.Level
	case Bought:
		l[h.Team.Index()] -= 1000
	case BoughtOff:
		l[table.turn.Index()] += l.pay(h.Team, h.Card.Value*house.PricePerPoint/2)
	case Resolved:
		l[h.Team.Index()] += l.pay(h.Battle.Target, damageByTheRules(h.Battle, table))
	}
	for _, team := range table.inOrder(1) {
		if h.What == Taxed {
			l.pay(team, 500)
		}
		if h.What == EventDrawn && (team == h.Team || h.Card.Event.Everyone) {
			l.pay(team, -h.Card.Event.Money)
		}
	}
}

func damageByTheRules(battle *Battle, table *table) int {
	house, attacker := table.settings.Pack.House, table.player(battle.Attacker)
	lead, extra := attacker.attack.Of(battle.Category)-table.player(battle.Target).defence.Of(battle.Category), 0
	for _, card := range slices.Concat(battle.AttackCards, battle.DefenceCards) {
		switch {
		case card.BoughtOff || card.Deck == MarketDeck && card.Die <= 3:
		case card.Side == Defence:
			lead -= card.Value
		case card.Deck == MarketDeck:
			lead, extra = lead+5, extra+house.APTDamage
		default:
			lead += card.Value
		}
	}
	if lead < 0 || lead == 0 && attacker.organisation != IGLA {
		return 0
	}
	return max(1, lead)*house.DamagePerPoint[fmt.Sprint(len(table.players))] + extra
}
