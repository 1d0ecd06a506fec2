package camp

import (
	"context"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
)

// childrenInView is how many children the Results tab lists before it folds the rest away.
const childrenInView = 5

func (p pages) results(ctx context.Context) views.Results {
	table := p.state.Table
	days := table.Days(p.Calendar)
	results := views.Results{
		Placings: map[rules.TeamID]views.Placing{}, Picture: rankCharts(table, days), Ornament: tents(),
		Tables: map[string]views.Table{"activities": byActivity(ctx, table), "days": byDay(ctx, table, days)},
		Log:    func() views.Table { return p.log().Table(ctx, nil, nil) },
	}
	if table.HasChildActivity() {
		results.Tables["children"] = p.byChild(ctx)
	}
	for _, team := range table.Teams {
		results.Placings[team.ID] = views.Placing{
			Outcome: views.Points(ctx, team.Points), Detail: desk.Text(teamFacts(ctx, table, team)), HonouredIfDropped: true,
		}
	}
	return results
}

func (p pages) rankTable(ctx context.Context) (standings desk.RankTable) {
	for _, team := range p.state.Table.Teams {
		standings.Lines = append(standings.Lines, desk.Line{
			Team: team.Team, Rank: team.Rank, Figure: views.Number(ctx, team.Points),
			Facts: desk.Text(teamFacts(ctx, p.state.Table, team)), Marked: p.Stage() == rules.Ended && team.Rank == 1,
		})
	}
	return standings
}

// teamFacts says that a team has left, or else how many rounds it won.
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
