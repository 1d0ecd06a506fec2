package camp

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/printouts"
)

// The choices on a camp's sheets.
const withNames, pastFreeze = "names", "unfrozen"

// sheets are for the children, so they keep to a freeze unless the organiser chooses otherwise.
func (p pages) sheets(printout views.Print) []views.Sheet {
	paper := tableOnPaper{Print: printout, camp: p, table: p.state.Table}
	var choices []string
	if !p.Ranking().Public {
		choices = []string{pastFreeze}
		if paper.frozen = !printout.Chose(pastFreeze); paper.frozen {
			paper.table = p.state.TableFor(rules.Public)
		}
	}
	withNamesIf := func(offered bool) []string {
		if offered {
			return append(slices.Clone(choices), withNames)
		}
		return choices
	}
	perChild := p.state.Table.HasChildActivity()
	sheets := []views.Sheet{
		{Name: "poster", Content: paper.poster(), OfResults: true, Choices: choices},
		{Name: "rounds", Content: paper.rounds(), OfResults: true, Choices: withNamesIf(perChild && !p.state.NamesShown)},
		{Name: "summary", Content: paper.summary(), OfResults: true, Choices: withNamesIf(len(p.Setup.Members) > 0), Savable: true},
	}
	if perChild {
		sheets = append(sheets,
			views.Sheet{Name: "children", Content: paper.children(), OfResults: true, Choices: choices},
			views.Sheet{Name: "childDiplomas", Content: paper.childDiplomas(), OfResults: true})
	}
	return sheets
}

type tableOnPaper struct {
	views.Print
	camp   pages
	table  *game.Table
	frozen bool
}

func (p tableOnPaper) resultsOf(topics ...game.Topic) (results []*game.Announcement) {
	for _, topic := range topics {
		if result := p.camp.state.ResultOf(topic, p.table, p.Calendar); result != nil {
			results = append(results, result)
		}
	}
	return results
}

// chosenRounds has the round or the day that the address names, and otherwise the last day of play.
func (p tableOnPaper) chosenRounds() []game.Topic {
	chosen, names := topicOf(p.Options), p.camp.state.NamesShown || p.Chose(withNames)
	if activity := p.table.Activity(chosen.Activity); chosen.Activity != "" {
		ofTeams := game.Topic{Activity: chosen.Activity, Day: chosen.Day}
		if chosen.Children = true; names && activity != nil && activity.PerChild {
			return []game.Topic{chosen, ofTeams}
		}
		return []game.Topic{ofTeams}
	}
	for _, programme := range p.table.Programmes(p.Calendar, names) {
		if chosen.Day == "" || chosen.Day == programme.Day {
			return programme.Topics
		}
	}
	return nil
}

// childAward gives a child without points a diploma without a place.
func (p tableOnPaper) childAward(ctx context.Context, child game.ChildStanding) printouts.Award {
	award := printouts.Award{Name: child.Name, Beneath: t(ctx, "diploma.team", "Team", p.TeamName(child.Team)), Ornament: tents()}
	if child.Points > 0 {
		award.Rank, award.Outcome = child.Rank, t(ctx, "wall.children.earned", "Points", views.Points(ctx, child.Points))
	}
	return award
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
