package newgame

import (
	"context"
	"slices"

	"campref/internal/roster"
)

// TeamList is a list that was pasted or uploaded, as far as it could be read.
type TeamList struct {
	roster.Reading
	Options roster.Options
	File    ListFile
	// Source identifies the list, and Digest the teams that were read from it, if any were.
	Source, Digest string
}

// ListFile is an uploaded list. It travels with the form, so the server keeps nothing between steps.
type ListFile struct {
	Name string
	Data []byte
}

func (l TeamList) columnChoices(ctx context.Context) []roster.Choice {
	if !l.Text {
		return l.Columns
	}
	return append(slices.Clone(l.Columns), roster.Choice{Value: roster.WholeLine, Sample: t(ctx, "roster.column.line")})
}

func (l TeamList) memberChoices(ctx context.Context) []roster.Choice {
	return append(slices.Clone(l.Columns), roster.Choice{Value: roster.NoMembers, Sample: t(ctx, "roster.members.none")})
}

func (l TeamList) encodingChoices() (choices []roster.Choice) {
	for _, choice := range l.Encodings {
		choices = append(choices, roster.Choice{Value: choice.Value, Sample: choice.Sample + " (" + choice.Value + ")"})
	}
	return choices
}

// shownTeams spares the browser the thousands of "teams" of a wrong file, which no game would take.
func (l TeamList) shownTeams() []roster.Team {
	const most = 200
	return l.Teams[:min(len(l.Teams), most)]
}
