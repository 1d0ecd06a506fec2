package firewall

import (
	"context"

	"campref/rules"
	"campref/views/firewall/cards"
	"campref/views/firewall/printouts"
	"campref/views/firewall/projector"

	game "campref/rules/firewall"
	"campref/views"
)

func (d *Desk) results(ctx context.Context) views.Results {
	results := views.Results{
		Tables: map[string]views.Table{"rows": d.rowsTable(ctx)},
		Log: func() views.Table {
			return d.Log().Table(ctx, []string{"colour", "number"}, func(entry *game.Entry) []rules.Cell {
				if entry.Type != game.TypeCard {
					return make([]rules.Cell, 2)
				}
				return []rules.Cell{rules.TextCell(cards.ColourName(ctx, entry.Colour.Value)), rules.OptionalCell(entry.Number)}
			})
		},
		Placings: map[rules.TeamID]views.Placing{},
		Ornament: printouts.Symbols(d.Settings),
	}
	for _, team := range d.Teams {
		results.Placings[team.ID] = views.Placing{
			Outcome: projector.Outcome(ctx, team.Standing, d.ranking()),
			Detail:  rulingsOn(d, team.ID),
			Emblem:  printouts.Row(d.Settings, team.Row),
		}
	}
	return results
}

func (d *Desk) rowsTable(ctx context.Context) views.Table {
	table := views.NewTable(ctx, "rows", "team", "position", "colour", "number", "turnedAt")
	anyRuled := game.AnyRuled(d.ranking())
	if anyRuled {
		table.Headings = append(table.Headings, t(ctx, "column.ruling"))
	}
	for _, team := range d.Teams {
		for i, slot := range team.Row {
			var turnedAt rules.Cell
			if slot.Turned() {
				turnedAt = rules.TimeCell(d.during(game.Span{From: slot.TurnedEarliest.Or(slot.TurnedAt.Value), To: slot.TurnedAt.Value}))
			}
			row := []rules.Cell{
				rules.TextCell(team.Name), rules.NumberCell(i + 1), rules.TextCell(cards.ColourName(ctx, slot.Colour)), rules.NumberCell(slot.Number), turnedAt,
			}
			if anyRuled {
				row = append(row, rules.TextCell(d.ruledTerms(ctx, team.Standing)))
			}
			table.Rows = append(table.Rows, row)
		}
	}
	return table
}

// ruledTerms words what a ruling puts in place of a team's row, if one does.
func (d *Desk) ruledTerms(ctx context.Context, team game.Standing) string {
	if !team.Ruled {
		return ""
	}
	return projector.ShortOutcome(ctx, team, d.ranking())
}
