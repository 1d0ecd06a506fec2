package breach

import (
	"context"

	"campref/rules"
	"campref/views"
)

// Results implements views.Pages.
func (Pages) Results(ctx context.Context, g views.Game) views.Results {
	view := stateOf(g).OrganiserView(g.ViewContext)
	results := views.Results{
		Final:     view.State == rules.Ended,
		Picture:   moneyChart(view.PublicView),
		Standings: views.NewTable(ctx, "standings", "rank", "team", "organisation", "money", "state"),
		Log:       views.NewTable(ctx, "log", "round", "what"),
	}
	for _, team := range view.Teams {
		organisation := string(team.Organisation.Value)
		outcome, state := money(ctx, team.Money), any(nil)
		if team.Out {
			outcome = t(ctx, "breach.ruined")
			state = outcome
		}
		if organisation != "" {
			outcome = organisation + ": " + outcome
		}
		results.Placings = append(results.Placings,
			views.Placing{Team: team.Team, Rank: team.Rank, Outcome: outcome, Detail: lineSample(team.ID)})
		results.Standings.Rows = append(results.Standings.Rows, []any{team.Rank, team.Name, organisation, team.Money, state})
	}
	for _, told := range linesOf(view.Log) {
		results.Log.Rows = append(results.Log.Rows, []any{told.Round, tell(ctx, view.PublicView, told)})
	}

	fortunes := views.NewTable(ctx, "money", "round", "team", "money")
	for round, sums := range view.Fortunes {
		for i, sum := range sums {
			fortunes.Rows = append(fortunes.Rows, []any{round, view.Seats[i].Name, sum})
		}
	}
	results.Tables = map[string]views.Table{"money": fortunes}
	return results
}
