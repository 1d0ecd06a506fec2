package breach

import "slices"

// What a bot supposes of each card in a rival's hand.
const (
	hiddenCardFits  = 0.2 // the chance that a hidden card defends in a given category
	hiddenCardValue = 2
)

// additionGain is what one more card does for the attack that is being put together.
func (b botPlayer) additionGain(card *Card) float64 {
	var cards []*Card
	for _, played := range b.Draft.AttackCards {
		cards = append(cards, played.Card)
	}
	target, category := b.Seat(b.Draft.Target), b.Draft.Category
	return b.bestAttack(target, category, append(cards, card)) - b.attackGain(target, category, cards)
}

// bestAttack is the most to be had from some cards, as the other cards that fit are added one by one.
func (b botPlayer) bestAttack(target Seat, category Category, cards []*Card) float64 {
	best := b.attackGain(target, category, cards)
	for _, card := range b.Hand {
		if card.Fits(Attack, category) && !slices.Contains(cards, card) {
			cards = append(cards, card)
			best = max(best, b.attackGain(target, category, cards))
		}
	}
	return best
}

// attackGain averages over the dice of the APT groups and the cards that the target may hold.
func (b botPlayer) attackGain(target Seat, category Category, cards []*Card) float64 {
	lead, groups := b.me.Attack.Of(category)-target.Defence.Of(category), 0
	for _, card := range cards {
		if card.Deck == MarketDeck {
			groups++
		} else {
			lead += card.Value
		}
	}
	battle, gain := Battle{WinsTies: b.me.Organisation.Value == IGLA}, 0.0
	defences := binomial(target.Cards, hiddenCardFits)
	for hired, chanceOfHired := range binomial(groups, marketCardWorks) {
		for held, chanceOfHeld := range defences {
			if margin := battle.margin(lead + hired*MarketValue - held*hiddenCardValue); margin > 0 {
				damage := margin*b.DamagePerPoint + hired*b.House.APTDamage
				gain += chanceOfHired * chanceOfHeld * b.damageGain(target, damage)
			}
		}
	}
	return gain
}

// damageGain counts money taken from a rich rival for more. Ruining a player ends the game, which suits
// only whoever is then the richest.
func (b botPlayer) damageGain(target Seat, damage int) float64 {
	if damage <= target.Money {
		return float64(damage) * (1 + float64(target.Money)/StartingMoney)
	}
	for _, rival := range b.Seats {
		if rival.Team != target.Team && rival.Money > b.me.Money+target.Money {
			return -winValue
		}
	}
	return float64(target.Money + winValue)
}

// binomial returns the chances of 0, 1, 2 and more successes in some tries.
func binomial(tries int, chance float64) []float64 {
	chances := make([]float64, tries+1)
	chances[0] = 1
	for range tries {
		for successes := tries; successes > 0; successes-- {
			chances[successes] += chance * (chances[successes-1] - chances[successes])
		}
		chances[0] *= 1 - chance
	}
	return chances
}

// defenceGain spends nothing once the attack is repelled. Until then the bot plays cards, which are free,
// and then pays for what saves more than it costs.
func (b botPlayer) defenceGain(move Move) float64 {
	battle := b.Battle
	damage, lead := battle.Damage(), battle.Attack()-battle.Defence()
	saved := func(points int) int { return damage - battle.damage(lead-points) }
	switch {
	case move.Type == TypeDone:
		return 0
	case damage == 0:
		return badMoveGain
	case move.Type == TypePlay:
		// Of the cards that save the most, the smallest.
		card := b.held(move.Card)
		return winValue + float64(saved(card.Value)-card.Value)
	case move.Type == TypeBuyOff:
		card := battle.AttackCards[slices.IndexFunc(battle.AttackCards, func(p Played) bool { return p.ID == move.Card })]
		return float64(saved(card.Value) - BuyOffPrice(card.Card))
	}
	price := UpgradePrice(battle.DefenceLevel)
	gain := float64(saved(1) - price)
	// Later rounds count only if there is money left to see them.
	if b.me.Money-price-damage+saved(1) >= cashReserve/2 {
		gain += b.laterUses() * float64(b.DamagePerPoint)
	}
	return gain
}
