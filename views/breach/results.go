package breach

import (
	"context"

	"campref/rules"
	"campref/views"
)

func (p pages) results(ctx context.Context) views.Results {
	view := p.state.OrganiserView(p.ViewContext)
	results := views.Results{
		Placings: map[rules.TeamID]views.Placing{},
		Picture:  moneyChart(view.PublicView),
	}
	for _, team := range view.Teams {
		organisation := string(team.Organisation.Value)
		outcome := Money(ctx, team.Money)
		if team.Out {
			outcome = t(ctx, "breach.ruined")
		}
		if organisation != "" {
			outcome = organisation + ": " + outcome
		}
		results.Placings[team.ID] = views.Placing{Outcome: outcome, Detail: lineSample(team.ID), NoDiploma: view.Seat(team.ID).HandedToBot || view.Hosting.Typed}
	}
	if view.Hosting.Typed || view.Seat(view.Teams[0].ID).HandedToBot {
		results.Headline = status(ctx, view.PublicView)
	}
	results.Log = func() views.Table {
		log := views.NewTable(ctx, "log", "round", "what")
		for _, entry := range linesOf(view.Log) {
			log.Rows = append(log.Rows, []rules.Cell{rules.NumberCell(entry.Round), rules.TextCell(lineText(ctx, view.PublicView, entry))})
		}
		return log
	}

	byRound := views.NewTable(ctx, "money", "round", "team", "money")
	for round, sums := range view.MoneyByRound {
		for i, sum := range sums {
			byRound.Rows = append(byRound.Rows, []rules.Cell{rules.NumberCell(round), rules.TextCell(view.Seats[i].Name), rules.NumberCell(sum)})
		}
	}
	results.Tables = map[string]views.Table{"money": byRound}
	return results
}
