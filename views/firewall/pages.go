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

// colourName translates the colours that the pages know, and leaves the organiser's own as typed.
func colourName(ctx context.Context, colour game.Colour) string {
	if id := "colour." + string(colour); i18n.Of(ctx).Has(id) {
		return t(ctx, id)
	}
	return string(colour)
}

// drawn is the part of a row that a page shows. Only a runaway program records more cards than the largest deck has.
func drawn[Card any](row []Card) []Card { return row[:min(len(row), game.LargestDeck)] }

// Pages registers Firewall.
var Pages = views.Pages{
	Kind:         game.Kind,
	Open:         views.OpenWith(func(g views.Game, state *game.State) views.GamePages { return pages{g, state} }),
	Help:         helpPage(),
	SettingsForm: settingsForm,
	ReadSettings: readSettings,
	Shells:       map[rules.Role]templ.Component{game.RoleBase: baseShell(), game.RoleVendor: vendorShell()},
}

// pages leads from one game to each of its screens.
type pages struct {
	views.Game
	state *game.State
}

func (p pages) Board() templ.Component { return board(p.state.PublicView(p.ViewContext)) }

func (p pages) Desk() []views.Region { return p.desk().Regions() }

func (p pages) Results(ctx context.Context) views.Results { return p.desk().Results(ctx) }

func (p pages) History(filter views.Filter) templ.Component { return p.desk().Log().History(filter) }

func (p pages) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	return p.desk().Form(ctx, name, subject)
}

// Presenter shows what the projector shows, with the ceremony's controls.
func (p pages) Presenter(name string) ([]views.Region, bool) {
	view := p.state.PublicView(p.ViewContext)
	return []views.Region{{ID: "board", Content: board(view)}, {ID: "controls", Content: ceremonyControls(p.desk(), view)}}, name == "ceremony"
}

func (p pages) Sheets(printout views.Print) []views.Sheet { return sheets(printout, p.state.Settings) }

func (p pages) Debrief(ctx context.Context) (views.Debrief, error) { return analyse(ctx, p.state) }

func (p pages) StationSnapshot(_ context.Context, station rules.Station) (any, error) {
	return p.state.StationSnapshot(station, p.ViewContext), nil
}

func (p pages) desk() *desk { return newDesk(p.Game, p.state) }
