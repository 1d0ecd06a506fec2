package camp

import (
	"cmp"
	"context"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// scoresForm is the page of an activity that leaders score. The organiser can add a score of their own.
func (p pages) scoresForm(ctx context.Context, activity *game.Activity) views.Form {
	return p.withoutReviewUntilEnd(views.Form{
		Title: activity.Name, Button: t(ctx, "camp.score.give"), Next: p.activityPath(activity), Leave: t(ctx, "prepare.play.go.camp"),
		Fields: func(values url.Values) templ.Component { return p.scoresPage(activity, values) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := readScoreFields(values, activity.Unit)
			leader, leaderErr := views.ReadNumber(values, "leader")
			fields.Activity, fields.Leader = rules.Some(activity.ID), leader
			return p.state.Score(newID(game.TypeScore, values), fields), cmp.Or(err, leaderErr)
		},
	})
}

func (p pages) scoreFix(ctx context.Context, entry *game.Entry) views.Form {
	unit := p.state.Entry(entry.Activity.Value).Unit.Value
	team, _ := p.state.TeamOf(entry) // without a team, none is chosen
	return views.Form{
		Values: url.Values{
			"team": {strconv.Itoa(int(team))}, "value": {scoreText(ctx, entry.Value.Value, unit)}, "note": {entry.Note.Value},
		},
		Fields: func(values url.Values) templ.Component { return p.scoreFields(values, unit, templ.NopComponent) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := readScoreFields(values, unit)
			fields.Note.Set = fields.Note.Set || entry.Note.Set
			return []rules.Draft{game.Fix(entry, fields)}, err
		},
	}
}

func readScoreFields(values url.Values, unit game.Unit) (game.Fields, error) {
	team, err := strconv.Atoi(values.Get("team"))
	if err != nil {
		return game.Fields{}, rules.Errorf(rules.Invalid, "no team is chosen").Because("score.noTeam")
	}
	value, err := readScore(values.Get("value"), unit)
	note := rules.Optional[string]{Value: values.Get("note"), Set: values.Get("note") != ""}
	return game.Fields{Team: rules.Some(rules.TeamID(team)), Value: rules.Some(value), Note: note}, err
}
