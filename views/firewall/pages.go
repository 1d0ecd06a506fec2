// Package firewall holds the pages of Firewall.
package firewall

import (
	"context"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/i18n"
)

var t = i18n.T

// Pages implements views.Pages.
type Pages struct{}

// Kind implements views.Pages.
func (Pages) Kind() rules.Kind { return game.Kind }

// Shell implements views.Pages.
func (Pages) Shell(role rules.Role) (templ.Component, bool) {
	switch role {
	case rules.RoleBase:
		return baseShell(), true
	case rules.RoleVendor:
		return vendorShell(), true
	default:
		return nil, false
	}
}

// StationSnapshot implements views.Pages.
func (Pages) StationSnapshot(_ context.Context, g views.Game, station rules.Station) (any, error) {
	return stateOf(g).StationSnapshot(station, g.ViewContext), nil
}

func stateOf(g views.Game) *game.State { return g.State.(*game.State) }

// colourName translates the colours that the pages know, and leaves the organiser's own as typed.
func colourName(ctx context.Context, colour game.Colour) string {
	if id := "colour." + string(colour); i18n.Of(ctx).Has(id) {
		return t(ctx, id)
	}
	return string(colour)
}

// drawn is the part of a row that a page shows. Only a runaway program records more cards than the largest deck has.
func drawn[Card any](row []Card) []Card { return row[:min(len(row), game.LargestDeck)] }
