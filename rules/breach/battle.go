package breach

import (
	"slices"

	"campref/rules"
)

// Battle is one attack and the defence against it.
type Battle struct {
	Attacker     rules.TeamID `json:"attacker"`
	Target       rules.TeamID `json:"target"`
	Category     Category     `json:"category"`
	AttackLevel  int          `json:"attackLevel"`
	DefenceLevel int          `json:"defenceLevel"`
	AttackCards  []Played     `json:"attackCards"`
	DefenceCards []Played     `json:"defenceCards"`
	WinsTies     bool         `json:"winsTies"` // the attacker is IGLA
	PerPoint     int          `json:"perPoint"` // the damage for each point of margin
	PerAPT       int          `json:"perAPT"`   // and for each APT group that did not cheat
}

// Played is a card on the table.
type Played struct {
	*Card
	Die       int  `json:"die,omitempty"`       // rolled for a market card
	BoughtOff bool `json:"boughtOff,omitempty"` // by MI9
}

// Cheated reports whether a market card's die has shown that its buyer was cheated.
func (p Played) Cheated() bool { return p.Die > 0 && p.Die <= CheatedUpTo }

// Points is what the card adds.
func (p Played) Points() int {
	if p.Cheated() || p.BoughtOff {
		return 0
	}
	return p.Value
}

// Attack is the attacker's total.
func (b *Battle) Attack() int { return total(b.AttackLevel, b.AttackCards) }

// Defence is the defender's total.
func (b *Battle) Defence() int { return total(b.DefenceLevel, b.DefenceCards) }

func total(level int, cards []Played) int {
	for _, card := range cards {
		level += card.Points()
	}
	return level
}

// Margin is the points by which the attack succeeds, or 0 if it fails. An attack must exceed the defence, except IGLA's
// attack, for which a tie counts as one point.
func (b *Battle) Margin() int { return b.margin(b.Attack() - b.Defence()) }

func (b *Battle) margin(lead int) int {
	if lead == 0 && b.WinsTies {
		return 1
	}
	return max(0, lead)
}

// Damage is what the target owes the attacker, as the battle stands.
func (b *Battle) Damage() int { return b.damage(b.Attack() - b.Defence()) }

func (b *Battle) damage(lead int) int {
	if b.margin(lead) == 0 {
		return 0
	}
	return b.margin(lead)*b.PerPoint + b.APTs()*b.PerAPT
}

// APTs counts the APT groups in the attack that have not cheated.
func (b *Battle) APTs() int {
	count := 0
	for _, card := range b.AttackCards {
		if card.Deck == MarketDeck && !card.Cheated() {
			count++
		}
	}
	return count
}

func (b *Battle) clone() *Battle {
	if b == nil {
		return nil
	}
	next := *b
	next.AttackCards, next.DefenceCards = slices.Clone(b.AttackCards), slices.Clone(b.DefenceCards)
	return &next
}

func (t *table) draftAttack(target rules.TeamID, category Category, card CardID) {
	attacker := t.player(t.turn)
	t.draft = &Battle{
		Attacker:     t.turn,
		Target:       target,
		Category:     category,
		AttackLevel:  attacker.attack.Of(category),
		DefenceLevel: t.player(target).defence.Of(category),
		DefenceCards: []Played{},
		WinsTies:     attacker.organisation == IGLA,
		PerPoint:     t.damagePerPoint(),
		PerAPT:       t.settings.Pack.House.APTDamage,
	}
	t.addToAttack(card)
}

func (t *table) addToAttack(card CardID) {
	t.draft.AttackCards = append(t.draft.AttackCards, Played{Card: t.takeFromHand(t.turn, card)})
}

func (t *table) withdraw() {
	attacker := t.player(t.turn)
	attacker.hand = append(attacker.hand, cardsIn(t.draft.AttackCards)...)
	t.draft, t.thisTurn.withdrawn = nil, true
}

// launch shows all the cards, and only then rolls for any APT group.
func (t *table) launch() {
	t.battle, t.draft, t.phase = t.draft, nil, PhaseDefend
	for i, played := range t.battle.AttackCards {
		t.battle.AttackCards[i] = t.reveal(played.Card)
	}
	t.thisTurn.attacks++
	t.player(t.battle.Target).respite = t.settings.Pack.House.Respite
	cause := t.addToStory(StoryEntry{What: Attacked, Team: t.turn, Battle: t.battle.clone()})
	t.addChange(t.turn, Change{Cause: cause, Lost: cardsIn(t.battle.AttackCards)})
}

func (t *table) reveal(card *Card) Played {
	if card.Deck == MarketDeck {
		return Played{Card: card, Die: t.dice.one()}
	}
	return Played{Card: card}
}

func (t *table) defendWith(card CardID) {
	played := t.reveal(t.takeFromHand(t.battle.Target, card))
	t.battle.DefenceCards = append(t.battle.DefenceCards, played)
	cause := t.addToStory(StoryEntry{What: Defended, Team: t.battle.Target, Card: &played})
	t.addChange(t.battle.Target, Change{Cause: cause, Lost: []*Card{played.Card}})
}

// BuyOffPrice is what MI9 pays to send an attack card to the discards.
func BuyOffPrice(card *Card) int { return card.Price / 2 }

func (t *table) buyOff(card CardID) {
	played := &t.battle.AttackCards[slices.IndexFunc(t.battle.AttackCards, func(p Played) bool { return p.ID == card })]
	played.BoughtOff, t.thisTurn.usedBuyOff = true, true
	price := t.charge(t.battle.Target, BuyOffPrice(played.Card))
	t.player(t.turn).money += price
	cause := t.addToStory(StoryEntry{What: BoughtOff, Team: t.battle.Target, Card: new(*played), Money: price})
	t.addChange(t.battle.Target, Change{Cause: cause, Money: -price})
	t.addChange(t.turn, Change{Cause: cause, Money: price})
}

func (t *table) resolve() {
	battle := t.battle
	paid := t.charge(battle.Target, battle.Damage())
	t.player(battle.Attacker).money += paid
	t.clearBattle()
	cause := t.addToStory(StoryEntry{What: Resolved, Team: battle.Attacker, Battle: battle, Money: paid})
	t.addChange(battle.Target, Change{Cause: cause, Money: -paid})
	t.addChange(battle.Attacker, Change{Cause: cause, Money: paid})

	t.phase = PhaseDiscard
	if t.thisTurn.attacks < t.settings.Pack.House.AttacksPerTurn {
		t.phase = PhasePlay
	}
	t.endIfRuined()
}

func (t *table) clearBattle() {
	for _, played := range slices.Concat(t.battle.AttackCards, t.battle.DefenceCards) {
		t.discard(played.Card)
	}
	t.battle = nil
}
