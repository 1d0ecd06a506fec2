package firewall

import (
	"context"

	"campref/internal/spreadsheet"
	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// Results implements views.Pages.
func (Pages) Results(ctx context.Context, g views.Game) views.Results {
	d := deskOf(g)
	results := views.Results{
		Final:     d.Final,
		Standings: d.standingsTable(ctx),
		Tables:    map[string]views.Table{"rows": d.rowsTable(ctx)},
		Log:       d.logTable(ctx),
	}
	for _, team := range d.Teams {
		results.Placings = append(results.Placings, views.Placing{
			Team:    team.Team,
			Rank:    team.Rank,
			Outcome: outcome(ctx, team.Standing, d.ranking()),
			Detail:  resultDetail(d, team),
		})
	}
	return results
}

func (d *desk) standingsTable(ctx context.Context) views.Table {
	table := views.NewTable(ctx, "standings", "rank", "team", "unrevealed", "revealed", "outAt", "outMillis", "playoff")
	for _, team := range d.Teams {
		row := []any{team.Rank, team.Name, team.Unrevealed, team.Revealed, nil, nil, nil}
		if team.OutClock.Set {
			row[4], row[5] = spreadsheet.Time(team.OutTime(d.ranking())), int64(team.OutClock.Value)
		} else if team.Approximate() {
			row[4] = t(ctx, "outcome.timeUnknown")
		}
		if playoff := d.state.RulingOn(team.ID).Playoff; playoff.Set {
			row[6] = playoff.Value
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (d *desk) rowsTable(ctx context.Context) views.Table {
	table := views.NewTable(ctx, "rows", "team", "position", "colour", "number", "turnedAt")
	for _, team := range d.Teams {
		for i, slot := range team.Row {
			row := []any{team.Name, i + 1, colourName(ctx, slot.Colour), slot.Number, nil}
			if slot.Turned() {
				row[4] = spreadsheet.Time(d.during(game.Span{From: slot.TurnedEarliest.Or(slot.TurnedAt.Value), To: slot.TurnedAt.Value}))
			}
			table.Rows = append(table.Rows, row)
		}
	}
	return table
}

func (d *desk) logTable(ctx context.Context) views.Table {
	table := views.NewTable(ctx, "log",
		"clock", "what", "sender", "state", "colour", "number", "id", "type", "stamp", "fields")
	for _, entry := range d.Records {
		var state, colour, number any
		switch {
		case entry.Void:
			state = t(ctx, "history.void")
		case entry.Fixed:
			state = t(ctx, "history.fixed")
		}
		if entry.Type == game.TypeCard {
			colour, number = colourName(ctx, entry.Colour.Value), entry.Number.Value
		}
		table.Rows = append(table.Rows, []any{
			spreadsheet.Time(d.timeOf(entry)), d.describe(ctx, entry), views.StationName(ctx, d.setup, entry.Sender), state, colour, number,
			string(entry.ID), string(entry.Type), int64(entry.At), string(rules.Encode(entry.Fields)),
		})
	}
	return table
}
