package breach

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// The figures that a bot plays by.
const (
	// cashReserve is the money that a bot keeps against the next attack.
	cashReserve = 2000
	// expectedLastRound is when a bot expects the game to end, unless the limit comes sooner.
	expectedLastRound = 10
	// usesPerRound is how often a bot expects one passive level to change the damage.
	usesPerRound = 1.0 / 3
)

const (
	// winValue is what winning the game is worth to a bot in dollars, and what losing costs.
	winValue = StartingMoney
	// marketCardWorks is the chance that the buyer of a market card is not cheated.
	marketCardWorks = 1 - CheatedUpTo/6.0
	// badMoveGain is the gain of a move that is worse than ending the phase.
	badMoveGain = -1
)

// botPlayer chooses a move from one seat's view. It values each move in dollars, called its gain.
type botPlayer struct {
	SeatView
	me Seat
}

// choose takes an organisation at random, and otherwise the move that gains the most. The move that ends
// a phase comes last and gains nothing, so it is taken when no other move gains anything.
func (b botPlayer) choose(dice *rand.Rand) Move {
	if b.Phase == PhaseChoose {
		return b.Moves[dice.IntN(len(b.Moves))]
	}
	best := b.Moves[len(b.Moves)-1]
	gain := b.gain(best)
	for _, move := range b.Moves {
		if other := b.gain(move); other > gain {
			best, gain = move, other
		}
	}
	return best
}

func (b botPlayer) gain(move Move) float64 {
	switch {
	case b.Phase == PhaseDefend:
		return b.defenceGain(move)
	case move.Type == TypeDraw:
		return b.drawGain(move.AttackCards)
	case move.Type == TypeBuy:
		return b.marketGain()
	case move.Type == TypeUpgrade:
		return b.upgradeGain(move.Side, move.Category)
	case move.Type == TypeAttack:
		return b.bestAttack(b.Seat(move.Target), move.Category, []*Card{b.held(move.Card)})
	case move.Type == TypePlay:
		return b.additionGain(b.held(move.Card))
	case move.Type == TypeDiscard:
		return b.discardGain(b.held(move.Card))
	default:
		return 0
	}
}

func (b botPlayer) held(id CardID) *Card {
	return b.Hand[slices.IndexFunc(b.Hand, func(card *Card) bool { return card.ID == id })]
}

// worth is the damage that a card does or saves, on average, if all its points count.
func (b botPlayer) worth(card *Card) float64 {
	damage := float64(card.Value * b.DamagePerPoint)
	switch {
	case card.Deck != MarketDeck:
		return damage
	case card.Side == Attack:
		return marketCardWorks * (damage + float64(b.House.APTDamage))
	default:
		return marketCardWorks * damage
	}
}

// strongest is the category in which its level and cards make the best attack.
func (b botPlayer) strongest() Category {
	strength := func(category Category) int {
		sum := b.me.Attack.Of(category)
		for _, card := range b.Hand {
			if card.Fits(Attack, category) {
				sum += card.Value
			}
		}
		return sum
	}
	return slices.MaxFunc(Categories, func(a, b Category) int { return cmp.Compare(strength(a), strength(b)) })
}

// laterUses is how many attacks of later rounds a level is expected to count in. After expectedLastRound, the
// game is always expected to last a few rounds more.
func (b botPlayer) laterUses() float64 {
	return usesPerRound * float64(min(max(expectedLastRound-b.Round, 3), b.Rounds-b.Round))
}

// drawGain has AZINA draw one attack card, and one more for every two defence cards in its hand.
func (b botPlayer) drawGain(attackCards int) float64 {
	defences := 0
	for _, card := range b.Hand {
		if card.Side == Defence {
			defences++
		}
	}
	wanted := min(TurnDraw-1, 1+defences/2)
	return -float64(max(wanted-attackCards, attackCards-wanted))
}

func (b botPlayer) marketGain() float64 {
	if b.me.Money-MarketPrice < cashReserve {
		return badMoveGain
	}
	return b.worth(b.Offer) - MarketPrice
}

// upgradeGain values an attack level only in the category of this turn's attack, and no defence level: a defence level
// costs the same later, when the attacker's category is known. So a bot buys nothing in round 1.
func (b botPlayer) upgradeGain(side Side, category Category) float64 {
	price := UpgradePrice(b.me.Attack.Of(category))
	if side == Defence || b.Round == 1 || category != b.strongest() || b.me.Money-price < cashReserve {
		return badMoveGain
	}
	return (1+b.laterUses())*float64(b.DamagePerPoint) - float64(price)
}

// discardGain discards only what it must, the least valuable first. It favours defence, and the attack
// cards that add up.
func (b botPlayer) discardGain(card *Card) float64 {
	if len(b.Hand) <= HandLimit {
		return badMoveGain
	}
	worth := b.worth(card)
	if card.Side == Defence || card.Fits(Attack, b.strongest()) {
		worth *= 1.5
	}
	return 1 / worth
}
