package breach

import (
	"slices"

	"campref/rules"
)

// The types of a seat's move.
const (
	TypeChoose   rules.Type = "choose"
	TypeRoll     rules.Type = "roll"
	TypeDraw     rules.Type = "draw"
	TypeBuy      rules.Type = "buy"
	TypeDecline  rules.Type = "decline"
	TypeUpgrade  rules.Type = "upgrade"
	TypeAttack   rules.Type = "attack"
	TypePlay     rules.Type = "play"
	TypeLaunch   rules.Type = "launch"
	TypeWithdraw rules.Type = "withdraw"
	TypeBuyOff   rules.Type = "buyOff"
	TypeDiscard  rules.Type = "discard"
	TypeDone     rules.Type = "done"
)

var moveTypes = []rules.Type{
	TypeChoose, TypeRoll, TypeDraw, TypeBuy, TypeDecline, TypeUpgrade, TypeAttack,
	TypePlay, TypeLaunch, TypeWithdraw, TypeBuyOff, TypeDiscard, TypeDone,
}

func isMove(kind rules.Type) bool { return slices.Contains(moveTypes, kind) }

// Move is one small step of a seat. With an id added, a Move is a record. The tags say which types have each
// field: see rules.ShapeOf.
type Move struct {
	Type         rules.Type   `json:"type,omitempty"`
	Organisation Organisation `json:"organisation,omitempty" required:"choose"`
	AttackCards  int          `json:"attackCards,omitempty"  required:"draw"` // of AZINA's draw; the rest are defence cards
	Side         Side         `json:"side,omitempty"         required:"upgrade"`
	Category     Category     `json:"category,omitempty"     required:"upgrade attack"`
	Target       rules.TeamID `json:"target,omitempty"       required:"attack"`
	Card         CardID       `json:"card,omitempty"         required:"attack play buyOff discard"`
}

// legalMoves lists what the seat to move may do now. Nothing else decides whether a move is legal. The move
// that ends the phase comes last.
func (t *table) legalMoves() []Move {
	if t.phase == PhaseOver {
		return nil
	}
	p := t.player(t.toMove())
	var moves []Move
	offer := func(allowed bool, move Move) {
		if allowed {
			moves = append(moves, move)
		}
	}
	switch t.phase {
	case PhaseChoose:
		for _, organisation := range Organisations {
			taken := slices.ContainsFunc(t.players, func(other player) bool { return other.organisation == organisation })
			offer(!taken, Move{Type: TypeChoose, Organisation: organisation})
		}
	case PhaseRoll:
		offer(true, Move{Type: TypeRoll})
	case PhaseDraw:
		for count := TurnDraw - 1; count > 0; count-- {
			offer(true, Move{Type: TypeDraw, AttackCards: count})
		}
	case PhaseMarket:
		offer(p.money >= MarketPrice, Move{Type: TypeBuy})
		offer(true, Move{Type: TypeDecline})
	case PhaseUpgrade:
		moves = slices.Concat(p.upgrades(Attack, Categories...), p.upgrades(Defence, Categories...))
		offer(true, Move{Type: TypeDone})
	case PhasePlay:
		if t.draft == nil {
			return append(t.attacks(p), Move{Type: TypeDone})
		}
		moves = p.plays(Attack, t.draft.Category)
		offer(!t.thisTurn.withdrawn, Move{Type: TypeWithdraw})
		offer(true, Move{Type: TypeLaunch})
	case PhaseDefend:
		moves = slices.Concat(p.upgrades(Defence, t.battle.Category), p.plays(Defence, t.battle.Category))
		for _, played := range t.battle.AttackCards {
			mayBuyOff := p.organisation == MI9 && !t.thisTurn.usedBuyOff && played.Deck == AttackDeck
			offer(mayBuyOff && p.money >= BuyOffPrice(played.Card), Move{Type: TypeBuyOff, Card: played.ID})
		}
		offer(true, Move{Type: TypeDone})
	case PhaseDiscard:
		for _, card := range p.hand {
			offer(true, Move{Type: TypeDiscard, Card: card.ID})
		}
		offer(len(p.hand) <= HandLimit, Move{Type: TypeDone})
	}
	return moves
}

func (p *player) upgrades(side Side, categories ...Category) []Move {
	var moves []Move
	for _, category := range categories {
		if level := p.levels(side).Of(category); level < TopLevel && p.money >= UpgradePrice(level) {
			moves = append(moves, Move{Type: TypeUpgrade, Side: side, Category: category})
		}
	}
	return moves
}

func (p *player) plays(side Side, category Category) []Move {
	var moves []Move
	for _, card := range p.hand {
		if card.Fits(side, category) {
			moves = append(moves, Move{Type: TypePlay, Card: card.ID})
		}
	}
	return moves
}

// attacks lists the ways to begin an attack: on one target, in one category, with a first card.
func (t *table) attacks(p *player) []Move {
	var moves []Move
	for _, target := range t.inOrder(t.turn)[1:] {
		if t.player(target).respite {
			continue
		}
		for _, category := range Categories {
			for _, play := range p.plays(Attack, category) {
				moves = append(moves, Move{Type: TypeAttack, Target: target, Category: category, Card: play.Card})
			}
		}
	}
	return moves
}

// apply makes a legal move. It reports whether the move showed anyone something that was hidden.
func (t *table) apply(move Move) (revealed bool) {
	team, phase, round, rolls := t.toMove(), t.phase, t.round, t.dice.used
	t.forgetChanges(team)
	switch move.Type {
	case TypeChoose:
		t.choose(move.Organisation)
	case TypeRoll:
		t.rollDice()
	case TypeDraw:
		t.drawForTurn(move.AttackCards)
	case TypeBuy:
		t.buy()
	case TypeDecline:
		t.decline()
	case TypeUpgrade:
		t.upgrade(team, move.Side, move.Category)
	case TypeAttack:
		t.draftAttack(move.Target, move.Category, move.Card)
	case TypePlay:
		if phase == PhaseDefend {
			t.defendWith(move.Card)
		} else {
			t.addToAttack(move.Card)
		}
	case TypeLaunch:
		t.launch()
	case TypeWithdraw:
		t.withdraw()
	case TypeBuyOff:
		t.buyOff(move.Card)
	case TypeDiscard:
		t.discardFromHand(team, move.Card)
	case TypeDone:
		t.finishPhase()
	}
	drew := move.Type == TypeDraw || round == 1 && t.round == 2
	showed := move.Type == TypeLaunch || move.Type == TypePlay && phase == PhaseDefend
	return drew || showed || t.dice.used != rolls
}
