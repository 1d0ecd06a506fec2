package camp

import (
	"context"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// typedPlaces is the way of counting that has no scoring of its own.
const typedPlaces = "typed"

// ways lists how an activity can count.
var ways = []string{string(game.AsGiven), string(game.HighestWins), string(game.LowestWins), typedPlaces}

func wayOf(scoring game.Scoring, typed bool) string {
	if typed {
		return typedPlaces
	}
	return string(scoring)
}

func (p pages) newActivityForm(ctx context.Context) views.Form {
	return p.withoutReviewUntilEnd(views.Form{
		Title: t(ctx, "camp.activity.new"), Button: t(ctx, "save"),
		Values: url.Values{"way": {string(game.AsGiven)}},
		Fields: func(values url.Values) templ.Component { return activityFields(values, p.placeFields(values)) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := p.readActivity(values)
			drafts := []rules.Draft{{ID: newID(game.TypeActivity, values), Type: game.TypeActivity, Fields: fields}}
			if err != nil || !fields.Typed.Value {
				return drafts, err
			}
			ranks, err := p.readRanks(values)
			if slices.ContainsFunc(ranks, func(rank rules.Optional[int]) bool { return rank.Set }) {
				drafts = append(drafts, rules.Draft{Type: game.TypePlacing, Fields: game.Fields{Activity: rules.Some(drafts[0].ID), Ranks: ranks}})
			}
			return drafts, err
		},
	})
}

func (p pages) activityFix(ctx context.Context, entry *game.Entry) views.Form {
	activity := p.state.Table.Activity(entry.ID)
	return views.Form{
		Values: url.Values{
			"name": {entry.Name.Value}, "way": {wayOf(entry.Scoring.Or(game.AsGiven), activity != nil && activity.Placed)},
			"unit": {string(entry.Unit.Value)}, "prizes": {prizesText(ctx, entry.Prizes)},
		},
		Fields: func(values url.Values) templ.Component { return activityFields(values, templ.NopComponent) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := p.readActivity(values)
			drafts := []rules.Draft{game.Fix(entry, fields)}
			if fields.Typed.Value {
				return drafts, err
			}
			return append(drafts, p.state.RemovePlacings(entry.ID)...), err
		},
	}
}

func (p pages) readActivity(values url.Values) (fields game.Fields, err error) {
	way := values.Get("way")
	fields = game.Fields{Name: rules.Some(values.Get("name")), Typed: rules.Some(way == typedPlaces), Unit: rules.Some(game.Number)}
	if way != typedPlaces {
		fields.Scoring = rules.Some(game.Scoring(way))
	}
	if way != string(game.AsGiven) && values.Get("unit") == string(game.Seconds) {
		fields.Unit = rules.Some(game.Seconds)
	}
	if way == string(game.AsGiven) {
		return fields, nil // its prizes are not shown
	}
	fields.Prizes, err = readPrizes(values.Get("prizes"))
	return fields, err
}

func placeField(team int) string { return "place-" + strconv.Itoa(team+1) }

func rankValues(ranks []rules.Optional[int]) url.Values {
	values := url.Values{}
	for team, rank := range ranks {
		if rank.Set {
			values.Set(placeField(team), strconv.Itoa(rank.Value))
		}
	}
	return values
}

func (p pages) readRanks(values url.Values) (ranks []rules.Optional[int], err error) {
	ranks = make([]rules.Optional[int], len(p.Setup.Teams))
	for team := range ranks {
		if ranks[team], err = views.ReadNumber(values, placeField(team)); err != nil {
			return nil, err
		}
	}
	return ranks, nil
}

// placesForm is the page of an activity whose places are typed in.
func (p pages) placesForm(ctx context.Context, activity *game.Activity) views.Form {
	form := views.Form{
		Title: activity.Name, Button: t(ctx, "save"), Values: rankValues(activity.Ranks),
		Fields: func(values url.Values) templ.Component {
			return templ.Join(p.aboutActivity(activity), p.placeFields(values))
		},
		Records: func(values url.Values) ([]rules.Draft, error) {
			ranks, err := p.readRanks(values)
			return []rules.Draft{activity.Place(ranks)}, err
		},
	}
	if activity.Started() {
		return form
	}
	return p.withoutReviewUntilEnd(form)
}

func (p pages) placingFix(entry *game.Entry) views.Form {
	return views.Form{Values: rankValues(entry.Ranks), Fields: p.placeFields, Records: func(values url.Values) ([]rules.Draft, error) {
		ranks, err := p.readRanks(values)
		return []rules.Draft{game.Fix(entry, game.Fields{Ranks: ranks})}, err
	}}
}
