package breach

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach"
)

// seat is a player's view, with their moves sorted by where they go on the page.
type seat struct{ game.SeatView }

func (s seat) me() game.Seat { return s.Seat(s.Team) }

func (s seat) toMove() bool { return len(s.Moves) > 0 }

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

// barMoves are the moves that have a button at the foot of the page.
func (s seat) barMoves() []game.Move {
	return s.movesWhere(func(move game.Move) bool {
		return move.Card == "" && move.Type != game.TypeUpgrade && move.Type != game.TypeChoose && move.Type != game.TypeDraw
	})
}

// isPrimary reports whether a move of the bar is the usual way on. Giving up a possible attack is never primary.
func (s seat) isPrimary(move game.Move) bool {
	givesUp := s.Phase == game.PhasePlay && move.Type == game.TypeDone && len(s.Moves) > 1
	return move == s.Moves[len(s.Moves)-1] && !givesUp
}

// buyOff is a card of the attack that MI9 may pay to cancel.
type buyOff struct {
	game.Move
	Played game.Played
}

// buyOffs has one card of each value, since the value alone decides both price and effect.
func (s seat) buyOffs() (offers []buyOff) {
	for _, card := range s.Battle.AttackCards {
		move := game.Move{Type: game.TypeBuyOff, Card: card.ID}
		if s.can(move) && !slices.ContainsFunc(offers, func(other buyOff) bool { return other.Played.Value == card.Value }) {
			offers = append(offers, buyOff{move, card})
		}
	}
	return offers
}

// hand groups the cards as a player would.
func (s seat) hand() []*game.Card {
	key := func(card *game.Card) []int {
		return []int{slices.Index(sides, card.Side), slices.Index(game.Categories, card.Category), -card.Value}
	}
	return slices.SortedStableFunc(slices.Values(s.Hand), func(a, b *game.Card) int { return slices.Compare(key(a), key(b)) })
}

// playable returns the cards of the hand that have a move.
func (s seat) playable() []*game.Card {
	return slices.DeleteFunc(s.hand(), func(card *game.Card) bool { return len(s.movesOf(card)) == 0 })
}

// isNew reports whether a card has only just come into the hand.
func (s seat) isNew(card *game.Card) bool {
	return slices.ContainsFunc(s.Changes, func(change game.Change) bool { return slices.Contains(change.Gained, card) })
}

// excess is how many cards must go before the turn can end.
func (s seat) excess() int { return max(0, len(s.Hand)-game.HandLimit) }

// choosesTarget reports whether a card's moves are attacks with a choice of rival or category to make.
func (s seat) choosesTarget(card *game.Card) bool {
	moves := s.movesOf(card)
	return moves[0].Type == game.TypeAttack && (len(moves) > 1 || len(s.Seats) > 2)
}

// question returns what the player to move is asked, and a line of help.
func (s seat) question(ctx context.Context) (ask, help string) {
	ask, help = t(ctx, "breach.ask."+string(s.Phase)), guide(ctx, s.PublicView)
	switch {
	case s.Phase == game.PhaseDiscard && s.excess() > 0:
		ask = t(ctx, "breach.ask.mustDiscard", "Count", s.excess())
	case s.Phase == game.PhaseMarket && !s.can(game.Move{Type: game.TypeBuy}):
		ask, help = t(ctx, "breach.deck.market"), t(ctx, "breach.guide.cannotBuy", "Money", Money(ctx, game.MarketPrice))
	case s.Draft != nil:
		ask, help = t(ctx, "breach.ask.draft"), t(ctx, "breach.guide.draft")
	case s.Phase == game.PhasePlay && len(s.Moves) == 1:
		ask, help = t(ctx, "breach.ask.noAttack"), t(ctx, "breach.guide.noAttack")
	case s.Phase == game.PhaseDefend && len(s.playable()) == 0:
		help = t(ctx, "breach.guide.noDefence")
	}
	return ask, help
}

// ownRolls says why it is this player's turn to choose.
func (s seat) ownRolls(ctx context.Context) string {
	rolls := make([]string, len(s.ChoosingRolls))
	for i, dice := range s.ChoosingRolls {
		rolls[i] = strconv.Itoa(dice[0] + dice[1])
	}
	return t(ctx, "breach.ownRoll", "Dice", strings.Join(rolls, t(ctx, "breach.ownRoll.then")))
}

// label words a move of the bar, with what it costs beneath.
func (s seat) label(ctx context.Context, move game.Move) (text, note string) {
	switch {
	case move.Type == game.TypeBuy:
		return t(ctx, "breach.do.buy"), Money(ctx, -game.MarketPrice)
	case move.Type != game.TypeDone:
		return t(ctx, "breach.do."+string(move.Type)), ""
	case s.Round == 1:
		return t(ctx, "breach.do.done.discard"), ""
	case s.Phase != game.PhaseDefend:
		return t(ctx, "breach.do.done."+string(s.Phase)), ""
	case s.Battle.Damage() == 0:
		return t(ctx, "breach.do.done.held"), ""
	case s.Battle.Damage() > s.me().Money:
		return t(ctx, "breach.do.done.defend"), t(ctx, "breach.do.done.ruin")
	default:
		return t(ctx, "breach.do.done.defend"), Money(ctx, -s.Battle.Damage())
	}
}

func moveAttributes(move game.Move) templ.Attributes {
	return templ.Attributes{"data-type": string(move.Type), "data-move": string(rules.Encode(move))}
}
