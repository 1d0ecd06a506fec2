package camp

import (
	"context"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// byActivity is the table for a spreadsheet, with a column for each activity.
func byActivity(ctx context.Context, table *game.Table) views.Table {
	sheet := teamSheet(ctx, "activities", table)
	for _, activity := range table.Activities {
		addTeamColumn(&sheet, table, activity.Name, activity.Points)
	}
	return sheet
}

// byDay has a column for each day of play.
func byDay(ctx context.Context, table *game.Table, days []game.DayOfPlay) views.Table {
	sheet := teamSheet(ctx, "days", table)
	for _, day := range days {
		addTeamColumn(&sheet, table, string(day.Day), day.Points)
	}
	return sheet
}

func teamSheet(ctx context.Context, name string, table *game.Table) views.Table {
	sheet := views.NewTable(ctx, name, "rank", "team", "points")
	for _, team := range table.Teams {
		sheet.Rows = append(sheet.Rows, []rules.Cell{rules.NumberCell(team.Rank), rules.TextCell(team.Name), rules.NumberCell(team.Points.Float())})
	}
	return sheet
}

// addTeamColumn takes points in setup order.
func addTeamColumn(sheet *views.Table, table *game.Table, heading string, points []rules.Points) {
	sheet.Headings = append(sheet.Headings, heading)
	for i, team := range table.Teams {
		sheet.Rows[i] = append(sheet.Rows[i], rules.NumberCell(points[team.ID.Index()].Float()))
	}
}

// byChild is the children's table, with a column for each activity that is for each child.
func (p pages) byChild(ctx context.Context) views.Table {
	sheet, children := views.NewTable(ctx, "children", "rank", "child", "team", "points"), p.state.Table.Children()
	for _, child := range children {
		sheet.Rows = append(sheet.Rows, []rules.Cell{
			rules.NumberCell(child.Rank), rules.TextCell(child.Name), rules.TextCell(p.TeamName(child.Team)), rules.NumberCell(child.Points.Float()),
		})
	}
	for _, activity := range p.state.Table.Activities {
		if !activity.PerChild {
			continue
		}
		sheet.Headings = append(sheet.Headings, activity.Name)
		for i, child := range children {
			sheet.Rows[i] = append(sheet.Rows[i], rules.NumberCell(activity.EarnedBy(child.ID).Float()))
		}
	}
	return sheet
}
