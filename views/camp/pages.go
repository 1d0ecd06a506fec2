// Package camp holds the pages of a camp.
package camp

import (
	"context"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/i18n"
)

var t = i18n.T

// Pages registers camps.
var Pages = views.Pages{
	Kind:         game.Kind,
	Shells:       map[rules.Role]templ.Component{game.RoleLeader: leaderShell()},
	Open:         views.OpenWith(open),
	Help:         helpPage(),
	SettingsForm: settingsForm,
	ReadSettings: readSettings,
}

// pages are the screens of one camp.
type pages struct {
	views.Game
	state *game.State
}

func newPages(g views.Game, state *game.State) pages { return pages{g, state} }

func open(g views.Game, state *game.State) views.GamePages {
	p := newPages(g, state)
	return views.GamePages{
		Board:      views.Scoreboard(func() templ.Component { return p.board(state.PublicView(g.ViewContext)) }),
		Play:       views.LivePage{Regions: p.play},
		History:    views.LivePage{Regions: p.log().History},
		Presenters: map[string]views.LivePage{"ceremony": {Regions: p.ceremony}, "assembly": {Regions: p.assembly}},
		Standings:  p.finalStandings,
		Forms:      p.forms,
		Drops:      state,
		Results:    p.results,
		Sheets:     p.sheets,
		StationSnapshot: func(_ context.Context, station rules.Station) (any, error) {
			return state.EncodedSnapshot(station, g.ViewContext), nil
		},
	}
}
