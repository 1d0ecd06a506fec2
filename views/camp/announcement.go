package camp

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	game "campref/rules/camp"
	"campref/views"
	"campref/views/i18n"
	"campref/views/projector"
)

// announcedLine is a line of an announcement in words, for the projector and for paper.
type announcedLine struct {
	Rank, Name, Detail, Result, Points string
	Won                                bool
}

// topicTitle takes the name of the topic's activity, which the children's own table lacks.
func topicTitle(ctx context.Context, topic game.Topic, activity string) string {
	switch {
	case activity == "":
		return t(ctx, "wall.children")
	case topic.Children:
		return t(ctx, "assembly.ofChildren", "Name", activity)
	default:
		return activity
	}
}

func (p pages) announcedLines(ctx context.Context, announcement *game.Announcement) (lines []announcedLine) {
	for _, line := range announcement.Lines {
		worded := announcedLine{
			Rank: strconv.Itoa(line.Rank.Value), Name: cmp.Or(line.Child, p.TeamName(line.Team)), Points: gainText(ctx, line.Points),
			Won: line.Rank.Value == 1 && (line.Points > 0 || line.Result.Set),
		}
		if announcement.Activity == "" {
			worded.Points = views.Number(ctx, line.Points)
		}
		var details []string
		if line.Child != "" {
			details = append(details, i18n.Isolate(ctx, p.TeamName(line.Team)))
		}
		switch {
		case line.Unfinished && line.Child != "":
			worded.Rank, details = "–", append(details, t(ctx, "wall.unfinished.child"))
		case line.Unfinished:
			worded.Rank, details = "–", append(details, t(ctx, "wall.unfinished"))
		case announcement.Mean:
			details = append(details, t(ctx, "wall.mean"))
		case line.Adjustment > 0:
			details = append(details, t(ctx, "wall.adjusted", "Value", "+"+scoreText(ctx, line.Adjustment, announcement.Unit)))
		case line.Adjustment < 0:
			details = append(details, t(ctx, "wall.adjusted", "Value", scoreText(ctx, line.Adjustment, announcement.Unit)))
		}
		if worded.Detail = strings.Join(details, " · "); line.Result.Set {
			worded.Result = scoreText(ctx, line.Result.Value, announcement.Unit)
		}
		lines = append(lines, worded)
	}
	return lines
}

func projectedLines(lines []announcedLine) (projected []projector.Line) {
	for i, line := range lines {
		projected = append(projected, projector.Line{
			ID: -i - 1, Rank: line.Rank, Name: line.Name, Figure: line.Points, Picture: line.mark(), Leads: line.Won,
		})
	}
	return projected
}
