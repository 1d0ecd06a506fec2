package breach

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A bot's rules of thumb.
const (
	// reserve is the money that it keeps against the next attack.
	reserve = 2000
	// horizon is the round in which it expects the game to end, unless the limit comes sooner.
	horizon = 10
	// usesPerRound is how often it expects one passive level to change the damage.
	usesPerRound = 1.0 / 3
)

const (
	// stake is what winning the game is worth to it, and losing costs.
	stake = StartingMoney
	// honest is the chance that a market card works.
	honest = 1 - CheatedUpTo/6.0
	// never is the gain of a move that is worse than ending the phase.
	never = -1
)

// tactician chooses a move from one seat's view. It weighs each move in dollars.
type tactician struct {
	SeatView
	me Seat
}

// choose takes an organisation at random, and otherwise the move that gains the most. The move that ends
// a phase comes last and gains nothing, so it is taken when no other move gains anything.
func (t tactician) choose(dice *rand.Rand) Move {
	if t.Phase == PhaseChoose {
		return t.Moves[dice.IntN(len(t.Moves))]
	}
	best := t.Moves[len(t.Moves)-1]
	gain := t.gain(best)
	for _, move := range t.Moves {
		if other := t.gain(move); other > gain {
			best, gain = move, other
		}
	}
	return best
}

func (t tactician) gain(move Move) float64 {
	switch {
	case t.Phase == PhaseDefend:
		return t.defenceGain(move)
	case move.Type == TypeDraw:
		return t.drawGain(move.AttackCards)
	case move.Type == TypeBuy:
		return t.marketGain()
	case move.Type == TypeUpgrade:
		return t.upgradeGain(move.Side, move.Category)
	case move.Type == TypeAttack:
		return t.bestAttack(t.Seat(move.Target), move.Category, []*Card{t.held(move.Card)})
	case move.Type == TypePlay:
		return t.additionGain(t.held(move.Card))
	case move.Type == TypeDiscard:
		return t.discardGain(t.held(move.Card))
	default:
		return 0
	}
}

func (t tactician) held(id CardID) *Card {
	return t.Hand[slices.IndexFunc(t.Hand, func(card *Card) bool { return card.ID == id })]
}

// worth is the damage that a card does or saves, on average, if all its points count.
func (t tactician) worth(card *Card) float64 {
	damage := float64(card.Value * t.DamagePerPoint)
	switch {
	case card.Deck != MarketDeck:
		return damage
	case card.Side == Attack:
		return honest * (damage + float64(t.House.APTDamage))
	default:
		return honest * damage
	}
}

// strongest is the category in which its level and cards make the best attack.
func (t tactician) strongest() Category {
	strength := func(category Category) int {
		sum := t.me.Attack.Of(category)
		for _, card := range t.Hand {
			if card.Fits(Attack, category) {
				sum += card.Value
			}
		}
		return sum
	}
	return slices.MaxFunc(Categories, func(a, b Category) int { return cmp.Compare(strength(a), strength(b)) })
}

// laterUses is how many attacks of later rounds a level is expected to count in. A game that has
// outlasted the horizon is still given a few rounds.
func (t tactician) laterUses() float64 {
	return usesPerRound * float64(min(max(horizon-t.Round, 3), t.Rounds-t.Round))
}

// drawGain has AZINA draw one attack card, and one more for every two defence cards in its hand.
func (t tactician) drawGain(attackCards int) float64 {
	defences := 0
	for _, card := range t.Hand {
		if card.Side == Defence {
			defences++
		}
	}
	wanted := min(TurnDraw-1, 1+defences/2)
	return -float64(max(wanted-attackCards, attackCards-wanted))
}

func (t tactician) marketGain() float64 {
	if t.me.Money-MarketPrice < reserve {
		return never
	}
	return t.worth(t.Offer) - MarketPrice
}

// upgradeGain buys attack only where this turn's blow will fall, and no defence: a level costs the same
// later, when the category is known. So it buys nothing in round 1.
func (t tactician) upgradeGain(side Side, category Category) float64 {
	price := UpgradePrice(t.me.Attack.Of(category))
	if side == Defence || t.Round == 1 || category != t.strongest() || t.me.Money-price < reserve {
		return never
	}
	return (1+t.laterUses())*float64(t.DamagePerPoint) - float64(price)
}

// discardGain discards only what it must, the least valuable first. It favours defence, and the attack
// cards that add up.
func (t tactician) discardGain(card *Card) float64 {
	if len(t.Hand) <= HandLimit {
		return never
	}
	worth := t.worth(card)
	if card.Side == Defence || card.Fits(Attack, t.strongest()) {
		worth *= 1.5
	}
	return 1 / worth
}
