package breach

import "slices"

// What a bot supposes of each card in a rival's hand.
const (
	hiddenFits  = 0.2 // the chance that it defends in a given category
	hiddenValue = 2
)

// additionGain is what one more card does for the attack that is being put together.
func (t tactician) additionGain(card *Card) float64 {
	var cards []*Card
	for _, played := range t.Draft.AttackCards {
		cards = append(cards, played.Card)
	}
	target, category := t.Seat(t.Draft.Target), t.Draft.Category
	return t.bestAttack(target, category, append(cards, card)) - t.attackGain(target, category, cards)
}

// bestAttack is the most to be had from some cards, as the others that fit are added one by one.
func (t tactician) bestAttack(target Seat, category Category, cards []*Card) float64 {
	best := t.attackGain(target, category, cards)
	for _, card := range t.Hand {
		if card.Fits(Attack, category) && !slices.Contains(cards, card) {
			cards = append(cards, card)
			best = max(best, t.attackGain(target, category, cards))
		}
	}
	return best
}

// attackGain averages over the dice of the APT groups and the cards that the target may hold.
func (t tactician) attackGain(target Seat, category Category, cards []*Card) float64 {
	lead, groups := t.me.Attack.Of(category)-target.Defence.Of(category), 0
	for _, card := range cards {
		if card.Deck == MarketDeck {
			groups++
		} else {
			lead += card.Value
		}
	}
	battle, gain := Battle{WinsTies: t.me.Organisation.Value == IGLA}, 0.0
	defences := binomial(target.Cards, hiddenFits)
	for hired, chanceOfHired := range binomial(groups, honest) {
		for held, chanceOfHeld := range defences {
			if margin := battle.margin(lead + hired*MarketValue - held*hiddenValue); margin > 0 {
				damage := margin*t.DamagePerPoint + hired*t.House.APTDamage
				gain += chanceOfHired * chanceOfHeld * t.damageGain(target, damage)
			}
		}
	}
	return gain
}

// damageGain counts money taken from a rich rival for more. Ruining a player ends the game, which suits
// only whoever is then the richest.
func (t tactician) damageGain(target Seat, damage int) float64 {
	if damage <= target.Money {
		return float64(damage) * (1 + float64(target.Money)/StartingMoney)
	}
	for _, rival := range t.Seats {
		if rival.Team != target.Team && rival.Money > t.me.Money+target.Money {
			return -stake
		}
	}
	return float64(target.Money + stake)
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

// defenceGain spends nothing once the attack is repelled. Until then it plays cards, which are free,
// and then pays for what saves more than it costs.
func (t tactician) defenceGain(move Move) float64 {
	battle := t.Battle
	damage, lead := battle.Damage(), battle.Attack()-battle.Defence()
	saved := func(points int) int { return damage - battle.damage(lead-points) }
	switch {
	case move.Type == TypeDone:
		return 0
	case damage == 0:
		return never
	case move.Type == TypePlay:
		// Of the cards that save the most, the smallest.
		card := t.held(move.Card)
		return stake + float64(saved(card.Value)-card.Value)
	case move.Type == TypeBuyOff:
		card := battle.AttackCards[slices.IndexFunc(battle.AttackCards, func(p Played) bool { return p.ID == move.Card })]
		return float64(saved(card.Value) - BuyOffPrice(card.Card))
	}
	price := UpgradePrice(battle.DefenceLevel)
	gain := float64(saved(1) - price)
	// Later rounds count only if there is money left to see them.
	if t.me.Money-price-damage+saved(1) >= reserve/2 {
		gain += t.laterUses() * float64(t.DamagePerPoint)
	}
	return gain
}
