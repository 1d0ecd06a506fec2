package breach

import (
	"slices"

	"campref/rules"
)

func illegal(reason, format string, args ...any) error {
	return rules.Errorf(rules.IllegalMove, format, args...).Because("move." + reason)
}

// refusalFor says why a move of the seat to move is not legal. The reason uses nothing that the seat may not see.
func (t *table) refusalFor(move Move) error {
	p := t.player(t.toMove())
	held := slices.IndexFunc(p.hand, func(card *Card) bool { return card.ID == move.Card })
	inPhase := func(phases ...Phase) bool { return slices.Contains(phases, t.phase) }
	switch kind := move.Type; {
	case kind == TypeChoose && inPhase(PhaseChoose):
		return illegal("taken", "%s is already taken", move.Organisation)
	case kind == TypeBuy && inPhase(PhaseMarket):
		return illegal("money", "the card costs $%d, and you have $%d", MarketPrice, p.money)
	case kind == TypeUpgrade && inPhase(PhaseUpgrade, PhaseDefend):
		return t.upgradeRefusal(p, move)
	case kind == TypeBuyOff && inPhase(PhaseDefend):
		return illegal("power", "only MI9 may buy off a card: once in a turn, one of this attack that is no APT, for half its price")
	case kind == TypeDone && inPhase(PhaseDiscard):
		return illegal("hand", "discard down to %d cards first", HandLimit)
	case kind == TypeAttack && inPhase(PhasePlay) && t.draft == nil && held >= 0:
		if move.Target == t.turn || t.player(move.Target).respite {
			return illegal("target", "you cannot attack yourself, or a player who was attacked since their last turn")
		}
		return illegal("fit", "that is no %s attack card", move.Category)
	case kind == TypePlay && (inPhase(PhaseDefend) || t.draft != nil) && held >= 0:
		return illegal("fit", "that card does not fit this side and category")
	case move.Card != "" && kind != TypeBuyOff && held < 0:
		return illegal("card", "that card is not in your hand")
	default:
		return illegal("phase", "%q is not a move at this point of the %s phase", kind, t.phase)
	}
}

func (t *table) upgradeRefusal(p *player, move Move) error {
	level := p.levels(move.Side).Of(move.Category)
	switch {
	case t.phase == PhaseDefend && (move.Side != Defence || move.Category != t.battle.Category):
		return illegal("fit", "under attack you may raise only your %s defence", t.battle.Category)
	case level == TopLevel:
		return illegal("top", "level %d is the top", TopLevel)
	default:
		return illegal("money", "the level costs $%d, and you have $%d", UpgradePrice(level), p.money)
	}
}
