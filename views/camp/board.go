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

// childrenUnderTable is how many of the best children the scoreboard names.
const childrenUnderTable = 6

// newsOf is nil once the table has stopped, since it is no news then.
func newsOf(view game.PublicView) *game.News {
	paid := func(points rules.Points) bool { return points != 0 }
	if view.Frozen || view.State == rules.Ended || view.News == nil || !slices.ContainsFunc(view.News.Points, paid) {
		return nil
	}
	return view.News
}

// recentDay words a day as "Today", "Yesterday" or its date.
func (p pages) recentDay(ctx context.Context, day game.Day) string {
	switch game.DayAt(p.ViewContext.Calendar, p.Now).Since(day) {
	case 0:
		return t(ctx, "wall.day.today")
	case 1:
		return t(ctx, "wall.day.yesterday")
	default:
		return views.CalendarDay(ctx, string(day))
	}
}

func boardLines(ctx context.Context, teams []game.Standing, news *game.News) (lines []projector.Line) {
	// Before the first points all were level, and nobody has fallen.
	moved := news != nil && slices.ContainsFunc(teams, func(team game.Standing) bool {
		return !team.Dropped && news.RankBefore[team.ID.Index()] > 1
	})
	most, leads := mostPoints(teams), someoneLeads(teams)
	for _, team := range teams {
		gain, climb := rules.Points(0), 0
		if news != nil {
			gain = news.Points[team.ID.Index()]
		}
		if moved {
			climb = news.RankBefore[team.ID.Index()] - team.Rank
		}
		lines = append(lines, projector.Line{
			ID: int(team.ID), Rank: strconv.Itoa(team.Rank), Name: team.Name, Figure: views.Number(ctx, team.Points),
			Picture: projector.PointsBar(team.Points, gain, most), Note: changeNote(team, gain, climb),
			Leads: team.Rank == 1 && leads, Out: team.Dropped,
		})
	}
	return lines
}

// bestChildren lists the first of the children who have points.
func bestChildren(children []game.ChildStanding) []game.ChildStanding {
	best := slices.Clone(children[:min(len(children), childrenUnderTable)])
	return slices.DeleteFunc(best, func(child game.ChildStanding) bool { return child.Points <= 0 })
}

// gainText writes points that were earned with their sign.
func gainText(ctx context.Context, points rules.Points) string {
	if points > 0 {
		return "+" + views.Number(ctx, points)
	}
	return views.Number(ctx, points)
}
