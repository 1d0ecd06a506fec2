package camp

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
	"campref/views/i18n"
)

func (p pages) log() desk.Log[*game.Entry] {
	return desk.Log[*game.Entry]{Game: p.Game, Records: p.state.Records, Words: p}
}

func (p pages) entries(ids []rules.RecordID) (entries []*game.Entry) {
	for _, id := range ids {
		entries = append(entries, p.state.Entry(id))
	}
	return entries
}

// When implements desk.EntryWords.
func (pages) When(ctx context.Context, entry *game.Entry) string { return views.Moment(ctx, entry.At) }

// What implements desk.EntryWords.
func (p pages) What(ctx context.Context, entry *game.Entry) string {
	id := "entry." + string(entry.Type)
	switch {
	case entry.Activity.Set:
		return p.playWords(ctx, entry)
	case entry.Type == game.TypeActivity && entry.Closed.Value:
		id += ".closed"
	case entry.Type == game.TypeRuling:
		return t(ctx, id, "Team", p.TeamName(entry.Team.Value), "Reason", entry.Reason.Value)
	case entry.Type == game.TypeShowNames:
		id += "." + strconv.FormatBool(entry.Shown.Value)
	}
	return t(ctx, id, "Name", entry.Name.Value, "Number", entry.Leader.Value)
}

// playWords names the record's day if the record was not made on that day.
func (p pages) playWords(ctx context.Context, entry *game.Entry) string {
	activity := p.state.Entry(entry.Activity.Value).Name.Value
	if day := game.DayOf(p.Calendar, entry); day != game.DayAt(p.Calendar, entry.At) {
		activity = t(ctx, "grid.round", "Activity", activity, "Day", views.CalendarDay(ctx, string(day)))
	}
	switch {
	case entry.Type == game.TypePlacing:
		return t(ctx, "entry.placing", "Activity", activity, "Places", p.placesWords(ctx, entry))
	case entry.Type == game.TypeScore:
		return withNote(ctx, t(ctx, "entry.score", "Activity", activity, "Team", p.entrantOf(ctx, entry), "Value", p.scoreWords(ctx, entry)), entry)
	case !entry.Team.Set:
		return t(ctx, "entry.depart.all", "Activity", activity, "Time", p.timeOfDay(entry))
	default:
		return t(ctx, "entry."+string(entry.Type), "Activity", activity, "Team", p.entrantOf(ctx, entry), "Time", p.timeOfDay(entry))
	}
}

func (p pages) scoreWords(ctx context.Context, score *game.Entry) string {
	activity, value := game.InfoOf(p.state.Entry(score.Activity.Value)), score.Value.Value
	switch {
	case score.Unfinished.Value:
		return unfinishedText(ctx, score.Child.Value != 0)
	case !score.Adjustment.Value:
		return scoreText(ctx, value, activity.Unit)
	case activity.Scoring.IsPenalty(value):
		return t(ctx, "say.leader.penaltyOf", "Value", signedText(ctx, value, activity.Unit))
	default:
		return t(ctx, "say.leader.bonusOf", "Value", signedText(ctx, value, activity.Unit))
	}
}

// placesWords lists a placing's teams, the winner first.
func (p pages) placesWords(ctx context.Context, placing *game.Entry) string {
	ranks := p.state.RanksOf(placing)
	teams := slices.DeleteFunc(p.Setup.TeamList()[:len(ranks)], func(team rules.Team) bool { return !ranks[team.ID.Index()].Set })
	slices.SortStableFunc(teams, func(a, b rules.Team) int { return ranks[a.ID.Index()].Value - ranks[b.ID.Index()].Value })
	places := make([]string, len(teams))
	for i, team := range teams {
		places[i] = i18n.Isolate(ctx, team.Name) + " " + views.Place(ctx, ranks[team.ID.Index()].Value)
	}
	return strings.Join(places, ", ")
}

func (p pages) timeOfDay(entry *game.Entry) string {
	return p.Calendar.Local(entry.At).Format(time.TimeOnly)
}

// entrantOf names a record's team, or its child with the team.
func (p pages) entrantOf(ctx context.Context, entry *game.Entry) string {
	if entry.Child.Value == 0 {
		return p.teamOf(entry)
	}
	return t(ctx, "entry.childOf", "Name", p.state.ChildOf(entry).Name, "Team", p.teamOf(entry))
}

// teamOf names a score's team, even if the camp lacks it.
func (p pages) teamOf(score *game.Entry) string {
	if team, known := p.state.TeamOf(score); known {
		return p.TeamName(team)
	}
	return score.AddedAs.Value
}

// withNote adds a score's note to some words about it.
func withNote(ctx context.Context, words string, score *game.Entry) string {
	if score.Note.Value == "" {
		return words
	}
	return words + " · " + i18n.Isolate(ctx, score.Note.Value)
}

// Badge implements desk.EntryWords.
func (pages) Badge(*game.Entry) templ.Component { return nil }
