package evening

import (
	"cmp"
	"context"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/desk"
	"campref/views/printouts"
)

func (p pages) results(ctx context.Context) views.Results {
	results := views.Results{
		Placings: map[rules.TeamID]views.Placing{}, Tables: map[string]views.Table{"players": p.playerSheet(ctx)},
		Log: func() views.Table { return p.log().Table(ctx, nil, nil) },
	}
	for _, team := range p.state.Teams {
		results.Placings[team.ID] = views.Placing{Outcome: t(ctx, "evening.mean", "Points", views.Points(ctx, team.Points)), Detail: teamFacts(ctx, team)}
	}
	return results
}

func teamFacts(ctx context.Context, team game.Standing) templ.Component {
	return desk.Text(t(ctx, "evening.counted", "Number", team.Players))
}

func (p pages) playerSheet(ctx context.Context) views.Table {
	sheet := views.NewTable(ctx, "players", "rank", "player", "team", "label", "table", "points", "money")
	for _, player := range p.state.Players {
		sheet.Rows = append(sheet.Rows, []rules.Cell{
			rules.NumberCell(player.Rank), rules.TextCell(player.Name), rules.TextCell(p.TeamName(player.Team)), rules.TextCell(p.state.Label(player.Player)),
			rules.NumberCell(player.Table), rules.NumberCell(player.Points.Float()), rules.OptionalCell(player.Money),
		})
	}
	return sheet
}

// award gives the best players their rank. The others have taken part, and have their place at their table.
func (p pages) award(ctx context.Context, player game.Finisher) printouts.Award {
	award := printouts.Award{
		Name: cmp.Or(player.Name, p.state.Label(player.Player)), Outcome: views.Points(ctx, player.Points),
		Beneath: t(ctx, "evening.award", "Table", player.Table, "Place", views.Place(ctx, player.Place)),
	}
	if player.Money.Set {
		award.Outcome += " · " + moneyIfKnown(ctx, player.Money)
	}
	if player.Honoured() {
		award.Rank = player.Rank
	}
	return award
}

func (p pages) teamStandings(ctx context.Context) (standings desk.RankTable) {
	for _, team := range p.state.Teams {
		standings.Lines = append(standings.Lines, desk.Line{
			Team: team.Team, Rank: team.Rank, Figure: views.Number(ctx, team.Points), Facts: teamFacts(ctx, team),
			Marked: p.Ranking().Final && team.Rank == 1,
		})
	}
	return standings
}
