// Package breach holds the pages of Breach.
package breach

import (
	"context"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views"
	"campref/views/i18n"
)

var t = i18n.T

// Pages implements views.Pages.
type Pages struct{}

// Kind implements views.Pages.
func (Pages) Kind() rules.Kind { return game.Kind }

// Board implements views.Pages. In a practice game people come and go, and the public view does not say
// where they sit, so no seat is marked as a bot's.
func (Pages) Board(view any) templ.Component {
	public := view.(game.PublicView)
	if public.Game.Practice {
		public.Seats = slices.Clone(public.Seats)
		for i := range public.Seats {
			public.Seats[i].Bot = false
		}
	}
	return table(public)
}

// PresenterPage implements views.Pages. The table needs no organiser to drive it.
func (Pages) PresenterPage(views.Game, string) ([]views.Region, bool) { return nil, false }

// Shell implements views.Pages.
func (Pages) Shell(role rules.Role) (templ.Component, bool) {
	return seatShell(), role == rules.RoleSeat
}

func stateOf(g views.Game) *game.State { return g.State.(*game.State) }

// money writes a sum as the page's language does.
func money(ctx context.Context, sum int) string {
	if sum < 0 {
		return "−" + money(ctx, -sum)
	}
	digits := strconv.Itoa(sum)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + t(ctx, "breach.thousands") + digits[i:]
	}
	return t(ctx, "breach.money", "Sum", digits)
}

func inLanguage(ctx context.Context, text game.Text) string { return text.In(i18n.Of(ctx).Code) }

// cardName names any card. The black market's two are named by the rules, not by the pack.
func cardName(ctx context.Context, card *game.Card) string {
	switch card.Deck {
	case game.MarketDeck:
		return t(ctx, "breach.market."+string(card.Side))
	case game.EventDeck:
		return inLanguage(ctx, card.Event.Name)
	default:
		return inLanguage(ctx, card.Name)
	}
}

func cardText(ctx context.Context, card *game.Card) string {
	switch card.Deck {
	case game.MarketDeck:
		return t(ctx, "breach.market."+string(card.Side)+".text")
	case game.EventDeck:
		return inLanguage(ctx, card.Event.Text)
	default:
		return inLanguage(ctx, card.Text)
	}
}

// field names a side in a category: "technical attack". Without a category it is any.
func field(ctx context.Context, side game.Side, category game.Category) string {
	if category == "" {
		category = "any"
	}
	return t(ctx, "breach."+string(side)+"."+string(category))
}
