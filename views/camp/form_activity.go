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

// The kinds of activity, as the form offers them. A ranked sum is shown only for an activity that is one already,
// because it cannot tell a second judge from a second checkpoint.
const (
	kindAnyTime = "points"
	kindSingle  = string(game.Single)
	kindOrder   = "order"
	kindRace    = "race"
	kindBest    = string(game.Best)
	kindParts   = string(game.Parts)
	kindSum     = string(game.Sum)
)

var offeredKinds = []string{kindAnyTime, kindSingle, kindOrder, kindRace, kindBest, kindParts}

// winning says which result wins.
type winning struct {
	name    string
	scoring game.Scoring
	unit    game.Unit
}

// winnings ends with a way that is shown only for an activity that has it already.
var winnings = []winning{
	{"most", game.HighestWins, game.Number},
	{"least", game.LowestWins, game.Number},
	{"fastest", game.LowestWins, game.Seconds},
	{"longest", game.HighestWins, game.Seconds},
	{"given", game.AsGiven, game.Number},
}

func winningOf(info game.ActivityInfo) string {
	matches := func(way winning) bool {
		return way.scoring == info.Scoring && (way.unit == info.Unit || way.scoring == game.AsGiven)
	}
	return winnings[slices.IndexFunc(winnings, matches)].name
}

func kindOf(info game.ActivityInfo) string {
	switch {
	case info.Placed:
		return kindOrder
	case info.AtAnyTime():
		return kindAnyTime
	case info.Results == game.Single && info.Scoring == game.LowestWins && info.Unit == game.Seconds:
		return kindRace
	default:
		return string(info.Results)
	}
}

func asksWhatWins(kind string) bool {
	return kind != kindAnyTime && kind != kindOrder && kind != kindRace
}

// countsBy says in a few words how an activity counts.
func countsBy(ctx context.Context, activity *game.Activity) string {
	if activity.Game != "" {
		return t(ctx, "camp.kind.game")
	}
	kind := kindOf(activity.ActivityInfo)
	words := []string{t(ctx, "camp.kind."+kind)}
	if asksWhatWins(kind) {
		words = append(words, t(ctx, "camp.wins."+winningOf(activity.ActivityInfo)))
	}
	if activity.Closed {
		words = append(words, t(ctx, "camp.activity.closed"))
	}
	return strings.Join(words, " · ")
}

// activityOptions says what the form of an activity offers.
type activityOptions struct {
	Kinds                   []string
	Winnings                []choice
	Daily, PerChild, Closed bool
}

func optionsFor(ctx context.Context, kind, wins string) (options activityOptions) {
	if options.Kinds = offeredKinds; kind == kindSum {
		options.Kinds = append([]string{kindSum}, offeredKinds...)
	}
	for _, way := range winnings {
		if way.scoring != game.AsGiven || way.name == wins && asksWhatWins(kind) {
			options.Winnings = append(options.Winnings, choice{way.name, t(ctx, "camp.wins."+way.name)})
		}
	}
	return options
}

func (p pages) newActivityForm(ctx context.Context) views.Form {
	options := optionsFor(ctx, "", "")
	options.Daily, options.PerChild = true, true
	return p.withoutReviewUntilEnd(views.Form{
		Title: t(ctx, "camp.activity.new"), Button: t(ctx, "save"),
		Values: url.Values{"kind": {kindAnyTime}, "prizes": {prizesText(ctx, p.state.LastPrizes())}},
		Fields: func(values url.Values) templ.Component { return p.activityFields(options, values) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := readKind(values)
			if err != nil {
				return nil, err
			}
			kind := values.Get("kind")
			fields.Name, fields.Daily = rules.Some(values.Get("name")), ticked(values.Has("daily") && kind != kindAnyTime)
			fields.PerChild = ticked(values.Has("per-child") && kind != kindOrder)
			if kind != kindAnyTime {
				fields.Prizes, err = p.newPrizes(ctx, values)
			}
			return []rules.Draft{{ID: newID(game.TypeActivity, values), Type: game.TypeActivity, Fields: fields}}, err
		},
		NextAfter: func(values url.Values) string { return p.dayPath("", newID(game.TypeActivity, values)) },
	})
}

func ticked(yes bool) rules.Optional[bool] { return rules.Optional[bool]{Value: yes, Set: yes} }

// newPrizes reads the prizes of an activity that is being made.
func (p pages) newPrizes(ctx context.Context, values url.Values) ([]rules.Points, error) {
	prizes, asked := readPrizes(ctx, values)
	if asked != nil {
		return nil, errQueried
	}
	return p.state.PrizesToStore(prizes), nil
}

// readKind returns the fields that make an activity the chosen kind.
func readKind(values url.Values) (game.Fields, error) {
	kind := values.Get("kind")
	way, results := winning{scoring: game.AsGiven, unit: game.Number}, game.Sum
	chosen := slices.IndexFunc(winnings, func(way winning) bool { return way.name == values.Get("wins") })
	switch {
	case kind == kindRace:
		way.scoring, way.unit, results = game.LowestWins, game.Seconds, game.Single
	case !asksWhatWins(kind):
	case chosen < 0:
		return game.Fields{}, views.ErrOvertaken
	default:
		way, results = winnings[chosen], game.Results(kind)
	}
	return game.Fields{
		Typed: rules.Some(kind == kindOrder), Scoring: rules.Some(way.scoring), Unit: rules.Some(way.unit), Results: rules.Some(results),
	}, nil
}

// activityFix never offers "for each child", since a phone out of range may hold scores that would then be refused.
// Nor can an activity with rounds stop being daily, which would run them together.
func (p pages) activityFix(ctx context.Context, entry *game.Entry) views.Form {
	activity := p.state.Table.Activity(entry.ID)
	if activity == nil {
		return views.Form{}
	}
	kind, wins := kindOf(activity.ActivityInfo), winningOf(activity.ActivityInfo)
	options := optionsFor(ctx, kind, wins)
	options.Daily, options.Closed = activity.Game == "" && (!activity.Daily || len(activity.Rounds) == 0), true
	first := url.Values{"name": {entry.Name.Value}, "kind": {kind}, "wins": {wins}, "prizes": {prizesText(ctx, entry.Prizes)}}
	for name, set := range map[string]bool{"daily": activity.Daily, "closed": activity.Closed} {
		if set {
			first.Set(name, "on")
		}
	}
	return views.Form{
		Values: first,
		Fields: func(values url.Values) templ.Component { return p.activityFields(options, values) },
		Records: func(values url.Values) (_ []rules.Draft, err error) {
			var fields game.Fields
			chosen := values.Get("kind")
			switch {
			case chosen == kindOrder && kind != kindOrder:
				fields.Typed = rules.Some(true) // the scoring stays, or times would be paid out as points until there are places
			case chosen != kind || asksWhatWins(kind) && values.Get("wins") != wins:
				if fields, err = readKind(values); err != nil {
					return nil, err
				}
			}
			fields.Name, fields.Closed = rules.Some(values.Get("name")), rules.Some(values.Has("closed"))
			if options.Daily && chosen != kindAnyTime {
				fields.Daily = rules.Some(values.Has("daily"))
			}
			if chosen != kindAnyTime && values.Get("prizes") != first.Get("prizes") {
				prizes, asked := readPrizes(ctx, values)
				if asked != nil {
					return nil, errQueried
				}
				fields.Prizes = activity.PrizesToStore(prizes)
			}
			drafts := []rules.Draft{game.Fix(entry, fields)}
			if kind == kindOrder && chosen != kindOrder {
				drafts = append(drafts, p.state.RemovePlacings(entry.ID)...)
			}
			return drafts, nil
		},
	}
}

// mergeForm takes a contest and its twin, with a full stop between them.
func (p pages) mergeForm(ctx context.Context, subject string) views.Form {
	from, to, _ := strings.Cut(subject, ".")
	contest, twin := p.state.Table.Activity(rules.RecordID(from)), p.state.Table.Activity(rules.RecordID(to))
	form := views.Action(t(ctx, "grid.merge"))
	form.Records = func(url.Values) ([]rules.Draft, error) {
		if contest == nil || twin == nil || contest == twin {
			return nil, views.ErrOvertaken
		}
		return p.state.Merge(contest, twin, p.Calendar), nil
	}
	return p.withoutReviewUntilEnd(form)
}
