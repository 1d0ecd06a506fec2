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

// Money writes a sum as the page's language does.
func Money(ctx context.Context, sum int) string {
	if sum < 0 {
		return "−" + Money(ctx, -sum)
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

// Pages registers Breach.
var Pages = views.Pages{
	Kind:           game.Kind,
	Open:           views.OpenWith(open),
	Help:           templ.ComponentFunc(builtInHelp),
	SettingsForm:   settingsForm,
	SetupScript:    "breach/setup.js",
	ReadSettings:   readSettings,
	SettingsValues: settingsValues,
	Shells:         map[rules.Role]templ.Component{game.RoleSeat: seatShell()},
	SharedRole:     game.RoleSeat,
	Files:          map[string][]byte{"pack.json": game.DefaultPackFile},
}

// pages are the screens of one game.
type pages struct {
	views.Game
	state *game.State
}

func open(g views.Game, state *game.State) views.GamePages {
	p := pages{g, state}
	return views.GamePages{
		Board:           views.Scoreboard(p.board),
		Play:            views.LivePage{Regions: p.play},
		History:         views.LivePage{Regions: p.history},
		Forms:           func() views.Forms { return views.Forms{"end": views.AboutGame(endForm)} },
		Results:         p.results,
		Sheets:          p.sheets,
		StationSnapshot: p.stationSnapshot,
		Help:            p.help,
	}
}

// board marks no seat of a practice game as a bot's, because people come and go there and the public view
// does not say where they sit.
func (p pages) board() templ.Component {
	public := p.state.PublicView(p.ViewContext)
	if public.Game.Practice {
		public.Seats = slices.Clone(public.Seats)
		for i := range public.Seats {
			public.Seats[i].Bot = false
		}
	}
	return table(public)
}
