package camp

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// The choices on a camp's sheets.
const withNames, pastFreeze = "names", "unfrozen"

// sheets are for the children, so they keep to a freeze unless the organiser
// chooses otherwise.
func (p pages) sheets(printout views.Print) []views.Sheet {
	paper := tableOnPaper{Print: printout, table: p.state.Table}
	var choices []string
	if !p.Ranking().Public {
		choices = []string{pastFreeze}
		if paper.frozen = !printout.Chose(pastFreeze); paper.frozen {
			paper.table = p.state.TableFor(rules.Public)
		}
	}
	poster := views.Sheet{Name: "poster", Content: paper.poster(), Pages: 1, OfResults: true, Choices: choices}
	if len(p.Setup.Members) > 0 {
		choices = append(choices, withNames)
	}
	return []views.Sheet{poster, {Name: "summary", Content: paper.summary(), OfResults: true, Choices: choices, Savable: true}}
}

type tableOnPaper struct {
	views.Print
	table  *game.Table
	frozen bool
}

// standsAs says which table the sheet has.
func (p tableOnPaper) standsAs(ctx context.Context) string {
	switch {
	case p.frozen:
		return t(ctx, "stage.frozen")
	case p.Ranking().Final && p.PlayedOn != "":
		return t(ctx, "stage.final") + " · " + views.CalendarDay(ctx, p.PlayedOn)
	case p.Ranking().Final:
		return t(ctx, "stage.final") + " · " + views.Day(ctx, p.State.PlayedAt().Value)
	default:
		return t(ctx, "wall.today", "Day", views.Day(ctx, p.Now))
	}
}

// someoneLeads reports whether the teams that still take part are not all level.
func someoneLeads(teams []game.Standing) bool {
	return slices.ContainsFunc(teams, func(team game.Standing) bool { return team.Rank > 1 && !team.Dropped })
}

// mostPoints is what fills the room of a bar of points.
func mostPoints(teams []game.Standing) (most rules.Points) {
	for _, team := range teams {
		most = max(most, team.Points)
	}
	return most
}
