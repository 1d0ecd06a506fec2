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
	Open:         views.OpenWith(func(g views.Game, state *game.State) views.GamePages { return pages{g, state} }),
	Help:         helpPage(),
	SettingsForm: settingsForm,
	ReadSettings: readSettings,
}

// pages are the screens of one camp.
type pages struct {
	views.Game
	state *game.State
}

func (p pages) Board() templ.Component { return board(p.state.PublicView(p.ViewContext)) }

func (p pages) StationSnapshot(_ context.Context, station rules.Station) (any, error) {
	return p.state.StationSnapshot(station, p.ViewContext), nil
}
