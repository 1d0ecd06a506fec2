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

func (p pages) play(url.Values) []views.Region {
	view := p.state.OrganiserView(p.ViewContext)
	return []views.Region{
		{ID: "control", Content: control(view, p.state.Pack())},
		{ID: "standings", Content: standings(p.Game, view)},
		{ID: "latest", Content: latest(view.PublicView), Side: true},
	}
}

func deskStandings(ctx context.Context, page views.Game, view game.OrganiserView) desk.RankTable {
	standings := desk.RankTable{NameTitle: t(ctx, "column.player"), FigureTitle: t(ctx, "column.money")}
	for _, team := range view.Teams {
		seat := view.Seat(team.ID)
		standings.Lines = append(standings.Lines, desk.Line{
			Team: team.Team, Rank: team.Rank, Figure: Money(ctx, team.Money),
			Facts:   seatFacts(team),
			Picture: deskHand(view.Hands[team.ID.Index()], seat),
			Menu:    desk.StationMenu(view.Game.ID, stationOf(page, seat), handOverButton(view, seat)),
		})
	}
	return standings
}

// stationOf counts a seat that was given to a bot as a station that waits for no phone.
func stationOf(page views.Game, seat game.Seat) views.Station {
	station := page.StationOf(seat.Team)
	station.Bots = station.Bots || seat.Bot && station.InContact() == 0
	return station
}

func (p pages) history(query url.Values) []views.Region {
	view, filter := p.state.OrganiserView(p.ViewContext), views.FilterOf(query)
	chosen := slices.DeleteFunc(newestFirst(view.Log), func(entry line) bool {
		return filter.Station.Team() != 0 && entry.Team != filter.Station.Team()
	})
	return []views.Region{
		{ID: "history", Content: history(view.PublicView, filter, chosen)},
		{ID: "filters", Content: desk.Filters(p.Game, filter, false), Side: true},
	}
}

// endForm asks before a game is ended early, which cannot be undone.
func endForm(ctx context.Context) views.Form {
	form := views.Action(t(ctx, "form.end"), rules.Draft{Type: game.TypeEnd})
	form.Fields = func(url.Values) templ.Component { return endFields() }
	return form
}

// handOver gives a seat to a bot, or back to a person.
func handOver(seat game.Seat) rules.Draft {
	record := game.Fields{Team: seat.Team, Style: game.Standard}
	if seat.Bot {
		record.Style = game.Person
	}
	return rules.Draft{Type: game.TypeBot, Fields: record}
}
