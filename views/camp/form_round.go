package camp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// roundPath is the address of a round's own page.
func (p pages) roundPath(card game.Scorecard) string {
	return p.FormPath("round", string(card.Activity.ID)+"."+string(card.On))
}

// findScorecard reads an activity and a day, as roundPath writes them. Without a day it finds the latest round.
func (p pages) findScorecard(subject string) (game.Scorecard, bool) {
	id, day, hasDay := strings.Cut(subject, ".")
	activity := p.state.Table.Activity(rules.RecordID(id))
	switch {
	case activity == nil || day != "" && !game.Day(day).IsValid():
		return game.Scorecard{}, false
	case !hasDay:
		return p.latestScorecard(activity), true
	default:
		return activity.Scorecard(p.Calendar, game.Day(day)), true
	}
}

func (p pages) latestScorecard(activity *game.Activity) game.Scorecard {
	if days := activity.DaysScored(p.Calendar); len(days) > 0 {
		return activity.Scorecard(p.Calendar, days[len(days)-1])
	}
	return activity.Scorecard(p.Calendar, p.today())
}

// scorecardOf returns the round that a record of play is in.
func (p pages) scorecardOf(activity *game.Activity, entry *game.Entry) game.Scorecard {
	return p.scorecardOn(activity.Round(entry.Day.Value), game.DayOf(p.Calendar, entry))
}

// roundForm is a round's own page, with every record and the cells that the grid has no room for. Its Save is
// among its fields, where it stays in sight.
func (p pages) roundForm(ctx context.Context, card game.Scorecard) views.Form {
	form := views.Form{
		Title: card.Activity.Name, Records: p.cellRecords(ctx),
		Next: p.roundPath(card), Back: p.dayPath(card.On, ""), Leave: t(ctx, "prepare.play.go.camp"),
		Fields: func(values url.Values) templ.Component { return p.roundPage(card, p.readCells(ctx, values)) },
	}
	if card.Part.Started() {
		topic := game.Topic{Activity: card.Activity.ID, Day: card.Day, Children: card.ForChildren() && p.state.NamesShown}
		if card.Part != card.Round {
			topic.Day = card.On
		}
		form.Others = p.announceButtons(topic)
	}
	return p.withoutReviewUntilEnd(form)
}

// roundName is the activity's name with the round's day.
func (p pages) roundName(ctx context.Context, card game.Scorecard) string {
	if card.On == "" {
		return card.Activity.Name
	}
	return t(ctx, "grid.round", "Activity", card.Activity.Name, "Day", p.dayName(ctx, card.On))
}

// recordText words a record of play beside its entrant's name.
func (p pages) recordText(ctx context.Context, cell game.Cell, entry *game.Entry) string {
	switch entry.Type {
	case game.TypeScore:
		return p.scoreWords(ctx, entry)
	case game.TypeDepart:
		return t(ctx, "round.start", "Time", p.timeOfDay(entry))
	}
	for _, result := range cell.Entrant(cell.Team, cell.Child).Results {
		if result.Entry == entry {
			return scoreText(ctx, result.Value, cell.Activity.Unit)
		}
	}
	return t(ctx, "round.finish", "Time", p.timeOfDay(entry))
}

// outcome words an entrant's total, place and points, as far as the round has each.
func outcome(ctx context.Context, cell game.Cell) string {
	entrant := cell.Part.Entrant(cell.Team, cell.Child)
	rank, points := cell.Part.Ranks[cell.Team.Index()], cell.Part.Points[cell.Team.Index()]
	if cell.Child != 0 {
		if rank, points = (rules.Optional[int]{}), 0; entrant != nil {
			rank, points = entrant.Rank, entrant.Points
		}
	}
	if !rank.Set {
		return ""
	}
	var parts []string
	if cell.PaysPrizes() && cell.Kind != game.PlaceCell {
		if entrant.Total.Set && len(entrant.Results)+len(entrant.Adjustments) > 1 {
			parts = append(parts, scoreText(ctx, entrant.Total.Value, cell.Unit()))
		}
		parts = append(parts, views.Place(ctx, rank.Value))
	}
	return strings.Join(append(parts, views.Points(ctx, points)), " · ")
}

// sharedEntries lists the records that are for everyone in a round: its placings, and its starts for all.
func sharedEntries(card game.Scorecard) []*game.Entry {
	return slices.DeleteFunc(slices.Clone(card.Part.Records), func(entry *game.Entry) bool {
		return entry.Team.Set && (entry.Child.Value != 0 || !card.ForChildren())
	})
}
