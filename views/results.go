package views

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"campref/internal/spreadsheet"
	"campref/rules"
	"campref/views/i18n"
)

// Results words a game's ranking for printing and export.
type Results struct {
	// Headline replaces the names of the winners, if those would mislead.
	Headline string
	Placings map[rules.TeamID]Placing
	Picture  templ.Component // for the result sheet, if the game has one
	Ornament templ.Component // for every diploma, if the game has one; it tells nothing of the play

	Tables map[string]Table // the game's own, by the name in an export's address
	// Log is made only for an export: the Results tab is redrawn at every record, and a log can be long.
	Log func() Table
}

// Placing is how one team finished.
type Placing struct {
	Outcome string          // in one line
	Detail  templ.Component // more for the result sheet, if there is any
	Emblem  templ.Component // a drawing of it for the result sheet and the diploma, if there is one
	// HonouredIfDropped gives a team that has left a diploma too, without a place.
	HonouredIfDropped bool
	// NoDiploma is set if the place is not the team's own doing.
	NoDiploma bool
}

// Table is one sheet of an export.
type Table = spreadsheet.Table

// NewTable returns an empty table with translated headings.
func NewTable(ctx context.Context, name string, columns ...string) Table {
	table := Table{Title: t(ctx, "table."+name)}
	for _, column := range columns {
		table.Headings = append(table.Headings, t(ctx, "column."+column))
	}
	return table
}

// StandingsTable is a ranking for a spreadsheet.
func StandingsTable(ctx context.Context, ranking rules.Ranking) Table {
	table := NewTable(ctx, "standings", "rank", "team")
	for _, column := range ranking.Columns {
		table.Headings = append(table.Headings, t(ctx, "column."+column.Name))
	}
	anyDropped := slices.ContainsFunc(ranking.Places, func(place rules.Place) bool { return place.Dropped })
	if anyDropped {
		table.Headings = append(table.Headings, t(ctx, "column.state"))
	}
	for _, place := range ranking.Places {
		row := []rules.Cell{rules.NumberCell(place.Rank), rules.TextCell(place.Name)}
		for _, figure := range place.Figures {
			if figure.Message != "" {
				figure.Text = t(ctx, figure.Message)
			}
			row = append(row, figure)
		}
		if place.Dropped {
			row = append(row, rules.TextCell(t(ctx, "team.dropped")))
		} else if anyDropped {
			row = append(row, rules.Cell{})
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Caveats lists the reasons not to take a result at its word, for whatever leaves the screen: paper and files.
func Caveats(ctx context.Context, game Game) (caveats []string) {
	if game.Setup.Practice {
		caveats = append(caveats, t(ctx, "practice"))
	}
	if !game.Ranking().Final {
		caveats = append(caveats, t(ctx, "stage.provisional"))
	}
	return caveats
}

// WithCaveats repeats any caveats on each line of a table, in a column after the table's own. A line above the
// headings would break sorting, and programs that read the file.
func WithCaveats(ctx context.Context, table Table, caveats []string) Table {
	if len(caveats) == 0 {
		return table
	}
	note := []rules.Cell{rules.TextCell(strings.Join(caveats, " · "))}
	noted := Table{Title: table.Title, Headings: append(slices.Clone(table.Headings), t(ctx, "column.note"))}
	for _, row := range table.Rows {
		noted.Rows = append(noted.Rows, slices.Concat(row, note))
	}
	return noted
}

// Place words a rank: "1st place".
func Place(ctx context.Context, rank int) string {
	return t(ctx, "place.nth", "Rank", i18n.Of(ctx).Nth(rank))
}

// CalendarDay words a day that is given as 2006-01-02.
func CalendarDay(ctx context.Context, day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return day
	}
	return date.Format(t(ctx, "format.day"))
}
