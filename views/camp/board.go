package camp

import (
	"context"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/projector"
)

// latestChange is nil once the table has stopped, since it is no news then.
func latestChange(view game.PublicView) *game.Change {
	if view.Frozen || view.State == rules.Ended {
		return nil
	}
	return view.Latest
}

func boardLines(ctx context.Context, teams []game.Standing, latest *game.Change) (lines []projector.Line) {
	// Before the first points all were level, and nobody has fallen.
	moved := latest != nil && slices.ContainsFunc(teams, func(team game.Standing) bool {
		return !team.Dropped && latest.RankBefore[team.ID.Index()] > 1
	})
	for _, team := range teams {
		gain, climb := rules.Points(0), 0
		if latest != nil {
			gain = latest.Points[team.ID.Index()]
		}
		if moved {
			climb = latest.RankBefore[team.ID.Index()] - team.Rank
		}
		lines = append(lines, projector.Line{
			ID: int(team.ID), Rank: strconv.Itoa(team.Rank), Name: team.Name, Figure: views.Number(ctx, team.Points),
			Picture: projector.PointsBar(team.Points, gain, mostPoints(teams)), Note: changeNote(team, gain, climb),
			Leads: team.Rank == 1 && someoneLeads(teams), Out: team.Dropped,
		})
	}
	return lines
}
