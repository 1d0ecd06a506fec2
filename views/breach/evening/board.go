package evening

import (
	"context"
	"strconv"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/projector"
)

func teamLines(ctx context.Context, teams []game.Standing) (lines []projector.Line) {
	for _, team := range teams {
		lines = append(lines, projector.Line{
			ID: int(team.ID), Rank: strconv.Itoa(team.Rank), Name: team.Name, Figure: views.Number(ctx, team.Points),
			Picture: projector.PointsBar(team.Points, 0, rules.BeatingAll), Leads: team.Rank == 1, Out: team.Dropped || team.Players == 0,
		})
	}
	return lines
}

// columnsFor is the fewest columns in which so many tables take no more rows than there are columns.
func columnsFor(tables int) int {
	columns := 2
	for columns*columns < tables {
		columns++
	}
	return columns
}
