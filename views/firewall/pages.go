// Package firewall holds the pages of Firewall: the desk, its forms, the settings, the help and the stations' shells.
// The projector, the debrief and the printouts are in the packages below it.
package firewall

import (
	"context"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/desk"
	"campref/views/firewall/debrief"
	"campref/views/firewall/printouts"
	"campref/views/firewall/projector"
	"campref/views/i18n"
)

var t = i18n.T

// Pages registers Firewall.
var Pages = views.Pages{
	Kind:           game.Kind,
	Open:           views.OpenWith(func(g views.Game, state *game.State) views.GamePages { return pages{g, state} }),
	Help:           helpPage(),
	SettingsForm:   settingsForm,
	SetupScript:    "firewall/setup.js",
	ReadSettings:   readSettings,
	SettingsValues: settingsValues,
	Shells:         map[rules.Role]templ.Component{game.RoleBase: baseShell(), game.RoleVendor: vendorShell()},
}

// pages leads from one game to each of its screens.
type pages struct {
	views.Game
	state *game.State
}

func (p pages) Board() templ.Component {
	return projector.Board(p.state.PublicView(p.ViewContext), p.BoardAddress)
}

func (p pages) Desk() []views.Region { return p.organiser().Regions() }

func (p pages) Results(ctx context.Context) views.Results { return p.organiser().Results(ctx) }

func (p pages) History(filter views.Filter) []views.Region { return p.organiser().History(filter) }

func (p pages) Result() templ.Component { return p.organiser().Result() }

func (p pages) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	return p.organiser().Form(ctx, name, subject)
}

func (p pages) Presenter(name string) ([]views.Region, bool) {
	switch name {
	case "slides":
		return projector.Slides(p.state.Settings, p.Path()), true
	case "ceremony":
		return p.ceremony(), true
	default:
		return nil, false
	}
}

func (p pages) ceremony() []views.Region {
	view := p.state.PublicView(p.ViewContext)
	ceremony := desk.Ceremony{
		Game: p.Game, Step: view.Ceremony.StepOrZero(), Held: p.state.CeremonyHeld(),
		Board: projector.Board(view, p.BoardAddress), Curtain: projector.Curtain(view),
	}
	if organiser := p.organiser(); !organiser.Final {
		ceremony.Begin = organiser.SettleAndBegin()
	}
	return ceremony.Regions()
}

func (p pages) Sheets(printout views.Print) []views.Sheet {
	return printouts.Sheets(printout, p.state.Settings)
}

func (p pages) Debrief(ctx context.Context) (views.Debrief, error) {
	return debrief.Analyse(ctx, p.state)
}

func (p pages) StationSnapshot(_ context.Context, station rules.Station) (any, error) {
	return p.state.StationSnapshot(station, p.ViewContext), nil
}

func (p pages) organiser() *Desk { return newDesk(p.Game, p.state) }
