package breach

import (
	"context"
	"slices"
	"unicode/utf8"

	game "campref/rules/breach"
	"campref/views"
)

const (
	cardsPerSheet = 16
	// moneyBoxes is enough for the sums that a player has in a game of the usual length.
	moneyBoxes = 64
	// wordyCard is the most characters that fit on a printed card in the usual type.
	wordyCard = 165
)

// sheets are together the whole game, for play with no devices.
func (p pages) sheets(printout views.Print) []views.Sheet {
	state := p.state
	pack, view := state.Pack(), state.PublicView(printout.ViewContext)
	cardPages := len(cardSheets(pack))
	return []views.Sheet{
		{Name: "rulebook", Content: rulebook(printout, pack, view.Rounds), Pages: 2, Copies: 1},
		{Name: "pack", Content: duplexPack(pack), Pages: 2 * cardPages},
		{Name: "faces", Content: oneSidedPack(pack), Pages: cardPages, Copies: 1},
		{Name: "fields", Content: paperFields(printout, view), Pages: len(view.Seats) + 1, Copies: 1},
	}
}

// cardSheets shares every copy of every card out among sheets of paper.
func cardSheets(pack *game.Pack) [][]*game.Card {
	var cards []*game.Card
	for _, deck := range game.Decks {
		cards = append(cards, pack.Cards(deck)...)
	}
	return slices.Collect(slices.Chunk(cards, cardsPerSheet))
}

// footnote is the last line of a printed card: its price, or what an event does.
func footnote(ctx context.Context, card *game.Card) string {
	switch card.Deck {
	case game.AttackDeck:
		return t(ctx, "breach.paper.price", "Money", Money(ctx, card.Price))
	case game.MarketDeck:
		return t(ctx, "breach.paper.price", "Money", Money(ctx, game.MarketPrice))
	case game.EventDeck:
		return printedEffect(ctx, card.Event)
	default:
		return ""
	}
}

func isWordy(ctx context.Context, card *game.Card) bool {
	return utf8.RuneCountInString(cardName(ctx, card)+cardText(ctx, card)+footnote(ctx, card)) > wordyCard
}
