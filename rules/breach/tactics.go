package breach

import (
	"math/rand/v2"
	"slices"
)

// What a bot reckons with. These are rules of thumb, found by simulation.
const (
	// reserve is the money that it keeps against the next attack.
	reserve = 2000
	// laterUses is how many more attacks, beside the present one, a level is expected to serve in.
	laterUses = 1.0
	// hiddenPerCard is the defence, in one category, that it expects of each card in a rival's hand.
	hiddenPerCard = 0.25
)

// tactician chooses a move from one seat's view.
type tactician struct {
	SeatView
	me Seat
}

// choose takes the move that gains the most. Ending the phase gains nothing, and is taken when no other
// move does.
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

// gain reckons in dollars what a move is worth.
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
		return t.attackGain(t.Seat(move.Target), move.Category)
	case move.Type == TypePlay:
		return 1 // every point is damage
	case move.Type == TypeDiscard:
		return t.discardGain(t.held(move.Card))
	default:
		return 0
	}
}

func (t tactician) perPoint() float64 { return float64(t.DamagePerPoint) }

func (t tactician) held(id CardID) *Card {
	return t.Hand[slices.IndexFunc(t.Hand, func(card *Card) bool { return card.ID == id })]
}

// expected is what a card adds on average: a market card cheats half the time.
func expected(card *Card) float64 {
	if card.Deck == MarketDeck {
		return float64(card.Value) / 2
	}
	return float64(card.Value)
}

// strength is the level and all the cards that could be brought to one side in one category.
func (t tactician) strength(side Side, category Category) float64 {
	sum := float64(t.me.Levels(side).Of(category))
	for _, card := range t.Hand {
		if card.Fits(side, category) {
			sum += expected(card)
		}
	}
	return sum
}

func (t tactician) strongest(side Side) Category {
	return slices.MaxFunc(Categories, func(a, b Category) int { return int(2 * (t.strength(side, a) - t.strength(side, b))) })
}

// drawGain leans to attack, unless the hand is short of defence.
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
	gain := expected(t.Offer)*t.perPoint() - MarketPrice
	if t.Offer.Side == Attack {
		gain += float64(t.House.APTDamage) / 2
	}
	if t.me.Money-MarketPrice < reserve {
		return -1
	}
	return gain
}

// upgradeGain buys attack where the next blow will fall. Defence can wait until it is attacked, when
// it costs the same and the category is known.
func (t tactician) upgradeGain(side Side, category Category) float64 {
	price := UpgradePrice(t.me.Levels(side).Of(category))
	if side == Defence || t.me.Money-price < reserve {
		return -1
	}
	uses := laterUses
	if t.Round > 1 && category == t.strongest(Attack) {
		uses++
	}
	return min(uses, float64(t.Rounds-t.Round))*t.perPoint() - float64(price)
}

// attackGain is the damage to expect. Ruining a player ends the game, which suits only the richest.
func (t tactician) attackGain(target Seat, category Category) float64 {
	defence := float64(target.Defence.Of(category)) + hiddenPerCard*float64(target.Cards)
	damage := (t.strength(Attack, category) - defence) * t.perPoint()
	if damage <= float64(target.Money) {
		// Between like targets, the richer is the rival.
		return damage + float64(target.Money)/100
	}
	for _, rival := range t.Seats {
		if rival.Team != t.Team && rival.Team != target.Team && rival.Money > t.me.Money+target.Money {
			return -1
		}
	}
	return damage + StartingMoney
}

// defenceGain is the damage that a move saves, less what it costs.
func (t tactician) defenceGain(move Move) float64 {
	battle := t.Battle
	lead := battle.Attack() - battle.Defence()
	saved := func(points int) float64 { return float64(battle.damage(lead) - battle.damage(lead-points)) }
	if battle.Damage() == 0 {
		return -float64(len(move.Card) + len(move.Side))
	}
	switch move.Type {
	case TypePlay:
		// Cards are free, so they go before anything is paid for: the smallest that does the most.
		card := t.held(move.Card)
		return StartingMoney + saved(card.Value)*expected(card)/float64(card.Value) - expected(card)
	case TypeUpgrade:
		return saved(1) + laterUses*t.perPoint() - float64(UpgradePrice(battle.DefenceLevel))
	case TypeBuyOff:
		card := battle.AttackCards[slices.IndexFunc(battle.AttackCards, func(p Played) bool { return p.ID == move.Card })]
		return saved(card.Value) - float64(BuyOffPrice(card.Card))
	default:
		return 0
	}
}

// discardGain keeps a full hand, and of it the defence and the attack cards that stack.
func (t tactician) discardGain(card *Card) float64 {
	if len(t.Hand) <= HandLimit {
		return -1
	}
	worth := expected(card)
	if card.Side == Defence || card.Fits(Attack, t.strongest(Attack)) {
		worth *= 1.5
	}
	return 1 / worth
}
