package breach

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/desk"

	game "campref/rules/breach"
	"campref/views"
)

const historyPage = 200

func (p pages) Desk() []views.Region {
	view := p.state.OrganiserView(p.ViewContext)
	return []views.Region{
		{ID: "control", Content: control(view)},
		{ID: "standings", Content: standings(view)},
		{ID: "stations", Content: desk.StationList(p.Game)},
		{ID: "latest", Content: latest(view.PublicView)},
	}
}

func (p pages) History(filter views.Filter) templ.Component {
	view := p.state.OrganiserView(p.ViewContext)
	chosen := slices.DeleteFunc(newestFirst(view.Log), func(told line) bool {
		return filter.Station.Team() != 0 && told.Team != filter.Station.Team()
	})
	return history(view.PublicView, filter, chosen)
}

// Form asks before a game is ended early, which cannot be undone.
func (p pages) Form(ctx context.Context, name, _ string) (views.Form, bool) {
	return views.Form{
		Title:  t(ctx, "form.end"),
		Button: t(ctx, "form.end"),
		Fields: func(url.Values) templ.Component { return endFields() },
		Records: func(url.Values) ([]rules.Draft, error) {
			return []rules.Draft{{Type: game.TypeEnd}}, nil
		},
	}, name == "end"
}

// handOver gives a seat to a bot, or back to a person.
func handOver(seat game.Seat) rules.Draft {
	record := game.Fields{Team: seat.Team, Style: game.Standard}
	if seat.Bot {
		record.Style = game.Person
	}
	return rules.Draft{Type: game.TypeBot, Fields: record}
}
