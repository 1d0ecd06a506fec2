package camp

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

// recordForm corrects, moves, removes or restores one record.
func (p pages) recordForm(ctx context.Context, entry *game.Entry) views.Form {
	var fix views.Form
	switch entry.Type {
	case game.TypeActivity:
		fix = p.activityFix(ctx, entry)
	case game.TypeScore, game.TypeDepart, game.TypeArrive, game.TypePlacing:
		fix = p.playFix(ctx, entry)
	}
	form := p.log().RecordForm(ctx, entry, fix)
	if activity := p.state.Table.Activity(entry.Activity.Value); activity != nil {
		form.Next = p.roundPath(p.scorecardOf(activity, entry))
	}
	if entry.Type == game.TypeActivity {
		form.Title, form.Tab = t(ctx, "camp.activity.change"), views.TabPlay
	}
	form.Review = views.ReviewWith(newPages, func(was, will pages) views.Review {
		change := desk.PointsChange(was.Game, will.Game)
		change.Above = desk.Rewording(was.log().Describe(ctx, entry), will.log().Describe(ctx, will.state.Entry(entry.ID)))
		return change.Review()
	})
	return form
}

// playFix is the form of a score, a start, a finish or a placing. Its fix has only what the organiser changed.
func (p pages) playFix(ctx context.Context, entry *game.Entry) views.Form {
	first := url.Values{"activity": {string(entry.Activity.Value)}, "day": {string(game.DayOf(p.Calendar, entry))}, "note": {entry.Note.Value}}
	if team, known := p.state.TeamOf(entry); known && entry.Team.Set {
		first.Set("entrant", entrantValue(team, p.state.ChildOf(entry).ID))
	}
	if entry.Type == game.TypeScore {
		first.Set("value", p.scoreField(entry).text(ctx, game.Content{Value: entry.Value, Unfinished: entry.Unfinished.Value}))
	}
	for team, rank := range p.state.RanksOf(entry) {
		if rank.Set {
			first.Set(placeField(team), strconv.Itoa(rank.Value))
		}
	}
	return views.Form{
		Values: first,
		Fields: func(values url.Values) templ.Component {
			_, asked := p.changedValue(ctx, entry, first, values)
			return p.playFields(entry, values, asked)
		},
		Records: func(values url.Values) ([]rules.Draft, error) {
			fields, err := p.readMove(entry, first, values)
			if err != nil {
				return nil, err
			}
			content, asked := p.changedValue(ctx, entry, first, values)
			if asked != nil {
				return nil, errQueried
			}
			fields.Value, fields.Unfinished = content.Value, ticked(content.Unfinished)
			if values.Has("note") && values.Get("note") != first.Get("note") {
				fields.Note = rules.Some(values.Get("note"))
			}
			if entry.Type == game.TypePlacing {
				fields.Ranks, err = p.changedRanks(first, values)
			}
			if string(rules.Encode(fields)) == "{}" {
				return nil, err
			}
			return []rules.Draft{game.Fix(entry, fields)}, err
		},
	}
}

// scoreField reads a score's value as a cell of its activity would, even if the activity has been removed.
func (p pages) scoreField(score *game.Entry) valueField {
	activity := &game.Activity{ActivityInfo: game.InfoOf(p.state.Entry(score.Activity.Value))}
	cell := game.Cell{Scorecard: game.Scorecard{Round: &game.Round{Activity: activity}}, Kind: game.AddingCell, Child: score.Child.Value}
	if score.Adjustment.Value {
		cell = cell.Adjusting()
	}
	return valueField{cell}
}

func (p pages) changedValue(ctx context.Context, entry *game.Entry, first, values url.Values) (game.Content, *query) {
	if entry.Type != game.TypeScore || values.Get("value") == first.Get("value") {
		return game.Content{}, nil
	}
	return p.scoreField(entry).settle(ctx, values, "value")
}

// readMove returns the fields that take a record to another activity, day or entrant.
func (p pages) readMove(entry *game.Entry, first, values url.Values) (fields game.Fields, err error) {
	changed := func(name string) bool { return values.Get(name) != first.Get(name) }
	activity, isActivity := p.findEntry(game.TypeActivity)(values.Get("activity"))
	day := game.Day(values.Get("day"))
	switch {
	case !isActivity:
		return fields, views.ErrOvertaken
	case !day.IsValid():
		return fields, rules.Errorf(rules.Invalid, "no day is chosen").Because("noDay")
	case changed("activity"):
		fields.Activity, fields.Day = rules.Some(activity.ID), rules.Some(day)
	case changed("day"):
		fields.Day = rules.Some(day)
	}
	if !entry.Team.Set || !changed("entrant") && !changed("activity") {
		return fields, nil
	}
	number, childNumber, _ := strings.Cut(values.Get("entrant"), ".")
	team, isTeam := p.FindTeam(number)
	child, _ := strconv.Atoi(childNumber)
	if !isTeam {
		return fields, rules.Errorf(rules.Invalid, "no team is chosen").Because("score.noTeam")
	}
	if !activity.PerChild.Value {
		child = 0
	}
	fields.Team = rules.Some(team)
	if child >= 0 && (child > 0 || entry.Child.Value > 0) {
		fields.Child = rules.Some(gamelog.ChildID(child))
	}
	return fields, nil
}

func placeField(team int) string { return "place-" + strconv.Itoa(team+1) }

// changedRanks is nil if no place was changed.
func (p pages) changedRanks(first, values url.Values) ([]rules.Optional[int], error) {
	ranks, changed := make([]rules.Optional[int], len(p.Setup.Teams)), false
	for team := range ranks {
		typed := strings.TrimSpace(values.Get(placeField(team)))
		if changed = changed || typed != first.Get(placeField(team)); typed != "" {
			place, err := game.ReadPlace(typed)
			if ranks[team] = rules.Some(place); err != nil {
				return nil, err
			}
		}
	}
	if !changed {
		return nil, nil
	}
	return ranks, nil
}

func entrantValue(team rules.TeamID, child gamelog.ChildID) string {
	return fmt.Sprint(team, ".", child)
}

// entrantChoices lists the teams, and the children if the camp has an activity for them.
func (p pages) entrantChoices(ctx context.Context, entry *game.Entry) []choice {
	var choices []choice
	team, known := p.state.TeamOf(entry)
	if !known {
		choices = append(choices, choice{})
	}
	for _, team := range p.Setup.TeamList() {
		choices = append(choices, choice{entrantValue(team.ID, 0), team.Name})
	}
	var children []gamelog.Child
	if p.state.Table.HasChildActivity() {
		children = p.state.Children()
	}
	// The record may be from before its child moved or left.
	if own := p.state.ChildOf(entry); known && own.ID != 0 {
		if own.Team = team; !slices.Contains(children, own) {
			children = append(children, own)
		}
	}
	for _, child := range children {
		choices = append(choices, choice{entrantValue(child.Team, child.ID), t(ctx, "entry.childOf", "Name", child.Name, "Team", p.TeamName(child.Team))})
	}
	return choices
}

// activityChoices lists the record's own activity, and then those that it could move to, the newest first.
func (p pages) activityChoices(entry *game.Entry) []choice {
	choices := []choice{{string(entry.Activity.Value), p.state.Entry(entry.Activity.Value).Name.Value}}
	for _, activity := range slices.Backward(p.state.Table.Activities) {
		if activity.ID != entry.Activity.Value && activity.Takes(entry) {
			choices = append(choices, choice{string(activity.ID), activity.Name})
		}
	}
	return choices
}

func (p pages) leaderChoices(ctx context.Context) []choice {
	choices := []choice{{Label: t(ctx, "role.organiser")}}
	for i, name := range p.state.Leaders {
		choices = append(choices, choice{strconv.Itoa(i + 1), name})
	}
	return choices
}
