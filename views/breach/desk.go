package breach

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views"
)

const historyPage = 200

// Desk implements views.Pages.
func (Pages) Desk(g views.Game) []views.Region {
	view := stateOf(g).OrganiserView(g.ViewContext)
	return []views.Region{
		{ID: "control", Content: control(view)},
		{ID: "standings", Content: standings(view)},
		{ID: "stations", Content: views.StationList(g)},
		{ID: "latest", Content: latest(view.PublicView)},
	}
}

// History implements views.Pages.
func (Pages) History(g views.Game, filter views.Filter) templ.Component {
	view := stateOf(g).OrganiserView(g.ViewContext)
	chosen := slices.DeleteFunc(newestFirst(view.Log), func(told line) bool {
		return filter.Station.Team != 0 && told.Team != filter.Station.Team
	})
	return history(view.PublicView, filter, chosen)
}

// Form implements views.Pages. It asks before a game is ended early, which cannot be undone.
func (Pages) Form(ctx context.Context, _ views.Game, name, _ string) (views.Form, bool) {
	return views.Form{
		Title:  t(ctx, "form.end"),
		Button: t(ctx, "form.end"),
		Fields: func(url.Values) templ.Component { return endFields() },
		Records: func(url.Values) ([]rules.Object, error) {
			return []rules.Object{{"type": rules.Encode(game.TypeEnd)}}, nil
		},
	}, name == "end"
}

func plain(kind rules.Type) game.Move { return game.Move{Type: kind} }

// handOver gives a seat to a bot, or back to a person.
func handOver(seat game.Seat) game.Fields {
	record := game.Fields{Move: plain(game.TypeBot), Team: seat.Team, Style: game.Standard}
	if seat.Bot {
		record.Style = game.Person
	}
	return record
}
