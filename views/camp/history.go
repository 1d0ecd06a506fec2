package camp

import (
	"context"
	"strings"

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
	if !entry.Activity.Set {
		return t(ctx, id, "Name", entry.Name.Value, "Number", entry.Leader.Value)
	}
	activity := p.state.Entry(entry.Activity.Value)
	if entry.Type == game.TypeScore {
		value := scoreText(ctx, entry.Value.Value, activity.Unit.Value)
		return withNote(ctx, t(ctx, id, "Activity", activity.Name.Value, "Team", p.teamOf(entry), "Value", value), entry)
	}
	var places []string
	for team, rank := range entry.Ranks {
		if rank.Set {
			places = append(places, i18n.Isolate(ctx, p.Setup.Teams[team])+" "+views.Place(ctx, rank.Value))
		}
	}
	return t(ctx, id, "Activity", activity.Name.Value, "Places", strings.Join(places, ", "))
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
