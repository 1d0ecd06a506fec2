// Package evening holds the pages of an evening of Breach.
package evening

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/breach"
	"campref/views/i18n"
)

var t = i18n.T

// Pages registers evenings.
var Pages = views.Pages{
	Kind:           game.Kind,
	Open:           views.OpenWith(open),
	Help:           helpPage(),
	SettingsForm:   breach.RoundsAndPackFields,
	SetupScript:    breach.Pages.SetupScript,
	SettingsValues: breach.Pages.SettingsValues,
	ReadSettings:   readSettings,
	OneTeam:        func(ctx context.Context) string { return t(ctx, "evening.oneTeam") },
}

// pages are the screens of one evening.
type pages struct {
	views.Game
	state *game.State
}

func newPages(g views.Game, state *game.State) pages { return pages{g, state} }

func open(g views.Game, state *game.State) views.GamePages {
	p := newPages(g, state)
	return views.GamePages{
		Board:      views.Scoreboard(func() templ.Component { return board(state.ViewFor(rules.Public, g.ViewContext)) }),
		Prepare:    views.LivePage{Regions: p.prepare},
		Play:       views.LivePage{Regions: p.play},
		History:    views.LivePage{Regions: p.history},
		Presenters: map[string]views.LivePage{"ceremony": {Regions: p.ceremony}},
		Standings:  p.finalStandings,
		Forms:      p.forms,
		Drops:      state,
		Results:    p.results,
		Sheets:     p.sheets,
	}
}

// view is what the organiser sees.
func (p pages) view() game.View { return p.state.ViewFor(rules.Organiser, p.ViewContext) }

func readSettings(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error) {
	if strings.TrimSpace(setup.Name) == "" {
		setup.Name = views.KindTitle(ctx, game.Kind)
	}
	settings, err := breach.ReadRoundsAndPack(values)
	setup.Settings = rules.Encode(settings)
	return setup, err
}

func (p pages) prepare(url.Values) []views.Region {
	view := p.view()
	return []views.Region{{ID: "steps", Content: p.steps(view)}, {ID: "tables", Content: p.tables(view)}}
}

func (p pages) play(url.Values) []views.Region {
	view := p.view()
	return []views.Region{{ID: "control", Content: p.control(view)}, {ID: "tables", Content: p.tables(view)}}
}

func tableAnchor(table int) string { return "table-" + strconv.Itoa(table) }

func (p pages) sheets(printout views.Print) []views.Sheet {
	sheets := []views.Sheet{
		{Name: views.JoinSheets, Content: tableSheets(printout, p.view().Tables), Pages: len(p.state.Tables), Copies: 1},
		{Name: "players", Content: p.playersSheet(printout), OfResults: true},
	}
	// A class without teams has none of the usual diplomas.
	if len(p.Setup.Teams) == 1 && len(p.state.Players) > 0 {
		sheets = append(sheets, views.Sheet{Name: "awards", Content: p.playerDiplomas(printout), Pages: len(p.state.Players), OfResults: true})
	}
	return sheets
}
