package camp

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
)

func (p pages) results(ctx context.Context) views.Results {
	table := p.state.Table
	results := views.Results{
		Placings: map[rules.TeamID]views.Placing{}, Picture: course(p.Game, table), Ornament: tents(),
		Tables: map[string]views.Table{"activities": byActivity(ctx, table)},
		Log:    func() views.Table { return p.log().Table(ctx, nil, nil) },
	}
	for _, team := range table.Teams {
		results.Placings[team.ID] = views.Placing{Outcome: views.Points(ctx, team.Points), Detail: desk.Text(teamFacts(ctx, table, team))}
	}
	return results
}

func (p pages) finalStandings() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		var standings desk.RankTable
		for _, team := range p.state.Table.Teams {
			standings.Lines = append(standings.Lines, desk.Line{
				Team: team.Team, Rank: team.Rank, Figure: views.Number(ctx, team.Points),
				Facts: desk.Text(teamFacts(ctx, p.state.Table, team)), Marked: p.Stage() == rules.Ended && team.Rank == 1,
			})
		}
		return templ.Join(desk.CeremonyLink(p.Game), standings.Draw(), course(p.Game, p.state.Table)).Render(ctx, w)
	})
}

// teamFacts says that a team has left, or else how many activities it won.
func teamFacts(ctx context.Context, table *game.Table, team game.Standing) string {
	wins := table.Wins(team.ID)
	switch {
	case team.Dropped:
		return t(ctx, "wall.dropped")
	case wins > 0:
		return t(ctx, "wall.wins", "Count", wins)
	default:
		return ""
	}
}

// byActivity is the table for a spreadsheet, with a column for each activity.
func byActivity(ctx context.Context, table *game.Table) views.Table {
	sheet := views.NewTable(ctx, "activities", "rank", "team", "points")
	for _, activity := range table.Activities {
		sheet.Headings = append(sheet.Headings, activity.Name)
	}
	for _, team := range table.Teams {
		row := []rules.Cell{rules.NumberCell(team.Rank), rules.TextCell(team.Name), rules.NumberCell(team.Points.Float())}
		for _, activity := range table.Activities {
			row = append(row, rules.NumberCell(activity.Points[team.ID.Index()].Float()))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}
