// Package firewall holds the pages of Firewall: the desk, its forms, the settings, the help and the stations' shells.
// The projector, the debrief and the printouts are in the packages below it.
package firewall

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/firewall/debrief"
	"campref/views/firewall/printouts"
	"campref/views/firewall/projector"
	"campref/views/i18n"
)

var t = i18n.T

// Pages registers Firewall.
var Pages = views.Pages{
	Kind:           game.Kind,
	Open:           views.OpenWith(open),
	Help:           helpPage(),
	SettingsForm:   settingsForm,
	SetupScript:    "firewall/setup.js",
	ReadSettings:   readSettings,
	SettingsValues: settingsValues,
	Shells:         map[rules.Role]templ.Component{game.RoleBase: baseShell(), game.RoleVendor: vendorShell()},
}

func open(g views.Game, state *game.State) views.GamePages {
	organiser := func() *Desk { return newDesk(g, state) }
	return views.GamePages{
		Board:   views.Scoreboard(func() templ.Component { return projector.Board(state.PublicView(g.ViewContext), g.BoardAddress) }),
		Play:    views.LivePage{Regions: func(url.Values) []views.Region { return organiser().play() }},
		History: views.LivePage{Regions: func(query url.Values) []views.Region { return organiser().history(query) }},
		Presenters: map[string]views.LivePage{
			"slides":   {Regions: func(url.Values) []views.Region { return projector.Slides(state.Settings, g.Path()) }},
			"ceremony": {Regions: func(url.Values) []views.Region { return organiser().ceremony() }},
		},
		Standings: func() templ.Component { return organiser().finalStandings() },
		Forms:     func() views.Forms { return organiser().forms() },
		Drops:     state,
		Results:   func(ctx context.Context) views.Results { return organiser().results(ctx) },
		Sheets:    func(printout views.Print) []views.Sheet { return printouts.Sheets(printout, state.Settings) },
		Debrief:   func(ctx context.Context) (views.Debrief, error) { return debrief.Analyse(ctx, state) },
		StationSnapshot: func(_ context.Context, station rules.Station) (any, error) {
			return state.EncodedSnapshot(station, g.ViewContext), nil
		},
	}
}
