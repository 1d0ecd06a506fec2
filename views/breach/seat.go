package breach

import (
	"context"
	"slices"

	game "campref/rules/breach"
)

// seat is a player's view, with their moves sorted by where they go on the page.
type seat struct{ game.SeatView }

func (s seat) me() game.Seat { return s.Seat(s.Team) }

func (s seat) can(move game.Move) bool { return slices.Contains(s.Moves, move) }

func (s seat) movesWhere(wanted func(game.Move) bool) []game.Move {
	return slices.DeleteFunc(slices.Clone(s.Moves), func(move game.Move) bool { return !wanted(move) })
}

func (s seat) movesOf(card *game.Card) []game.Move {
	return s.movesWhere(func(move game.Move) bool { return move.Card == card.ID })
}

// attacksOn returns the attacks on one rival that a card can begin.
func (s seat) attacksOn(target game.Seat, card *game.Card) []game.Move {
	return s.movesWhere(func(move game.Move) bool { return move.Card == card.ID && move.Target == target.Team })
}

// mainMoves are those that belong to no card of the hand and to no level.
func (s seat) mainMoves() []game.Move {
	return s.movesWhere(func(move game.Move) bool {
		return move.Card == "" && move.Type != game.TypeUpgrade
	})
}

// paidAnswers are the defences that need no card. MI9 may have too many for the bar of main moves.
func (s seat) paidAnswers() []game.Move {
	return s.movesWhere(func(move game.Move) bool {
		return s.Phase == game.PhaseDefend && (move.Type == game.TypeUpgrade || move.Type == game.TypeBuyOff)
	})
}

// hand puts the cards that can be played first, and otherwise groups them as a player would.
func (s seat) hand() []*game.Card {
	key := func(card *game.Card) []int {
		return []int{
			-min(1, len(s.movesOf(card))), slices.Index(sides, card.Side), slices.Index(game.Categories, card.Category), -card.Value,
		}
	}
	return slices.SortedStableFunc(slices.Values(s.Hand), func(a, b *game.Card) int { return slices.Compare(key(a), key(b)) })
}

// levelsFirst reports whether the levels matter more than the hand just now.
func (s seat) levelsFirst() bool {
	return s.Phase == game.PhaseUpgrade && len(s.Moves) > 0 || len(s.Hand) == 0
}

func (s seat) guide(ctx context.Context) string {
	if over := len(s.Hand) - game.HandLimit; s.Phase == game.PhaseDiscard && over > 0 {
		return t(ctx, "breach.guide.mustDiscard", "Count", over)
	}
	if s.Draft != nil {
		return t(ctx, "breach.guide.draft")
	}
	if s.Phase == game.PhasePlay && len(s.Moves) == 1 {
		return t(ctx, "breach.guide.noAttack")
	}
	return t(ctx, "breach.guide."+guideOf(s.PublicView))
}

func guideOf(view game.PublicView) string {
	if view.Round == 1 {
		return "firstRound"
	}
	return string(view.Phase)
}

// choosesTarget reports whether a card's moves are attacks with a choice of rival or category to make.
func (s seat) choosesTarget(moves []game.Move) bool {
	return len(moves) > 0 && moves[0].Type == game.TypeAttack && (len(moves) > 1 || len(s.Seats) > 2)
}

// label words a move, with what it costs or gains beneath.
func (s seat) label(ctx context.Context, move game.Move) (text, note string) {
	id := "breach.do." + string(move.Type)
	switch move.Type {
	case game.TypeChoose:
		return string(move.Organisation), t(ctx, "breach.power."+string(move.Organisation))
	case game.TypeDraw:
		return t(ctx, id, "Attack", move.AttackCards, "Defence", game.TurnDraw-move.AttackCards), ""
	case game.TypeBuy:
		return t(ctx, id), money(ctx, game.MarketPrice)
	case game.TypeUpgrade:
		level := s.me().Levels(move.Side).Of(move.Category)
		return t(ctx, id, "Level", level+1), money(ctx, game.UpgradePrice(level))
	case game.TypeBuyOff:
		card := s.Battle.AttackCards[slices.IndexFunc(s.Battle.AttackCards, func(p game.Played) bool { return p.ID == move.Card })]
		return t(ctx, id, "Card", playedName(ctx, card)), money(ctx, game.BuyOffPrice(card.Card))
	case game.TypeDone:
		return s.doneLabel(ctx)
	default:
		return t(ctx, id), ""
	}
}

func (s seat) doneLabel(ctx context.Context) (text, note string) {
	switch {
	case s.Round == 1:
		return t(ctx, "breach.do.done.discard"), ""
	case s.Phase != game.PhaseDefend:
		return t(ctx, "breach.do.done."+string(s.Phase)), ""
	case s.Battle.Damage() == 0:
		return t(ctx, "breach.do.done.held"), ""
	case s.Battle.Damage() > s.me().Money:
		return t(ctx, "breach.do.done.defend"), t(ctx, "breach.do.done.ruin")
	default:
		return t(ctx, "breach.do.done.defend"), money(ctx, -s.Battle.Damage())
	}
}
