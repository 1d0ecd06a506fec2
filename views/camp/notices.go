package camp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// scorecardAbout returns the round that a notice is about.
func (p pages) scorecardAbout(notice rules.Notice) (game.Scorecard, bool) {
	round := p.state.RoundOf(notice)
	if round == nil {
		return game.Scorecard{}, false
	}
	if len(notice.Records) == 1 {
		return p.latestScorecard(round.Activity), true
	}
	return p.scorecardOf(round.Activity, p.state.Entry(notice.Records[len(notice.Records)-1])), true
}

// remedyForm takes a notice's key and a remedy's, with a full stop between them.
func (p pages) remedyForm(ctx context.Context, subject string) views.Form {
	noticeKey, remedyKey, _ := strings.Cut(subject, ".")
	form := views.Action(t(ctx, "notices.heading"))
	form.Button, form.Records = "", func(url.Values) ([]rules.Draft, error) { return nil, views.ErrOvertaken }
	notices := p.state.DeskNotices()
	if i := slices.IndexFunc(notices, func(notice rules.Notice) bool { return notice.Key == noticeKey }); i >= 0 {
		for _, remedy := range p.state.Remedies(notices[i], p.Calendar) {
			if remedy.Key() == remedyKey {
				form = views.Action(p.remedyLabel(ctx, remedy), remedy.Drafts...)
			}
		}
	}
	return p.withoutReviewUntilEnd(form)
}

func (p pages) remedyLabel(ctx context.Context, remedy game.Remedy) string {
	id := "remedy." + string(remedy.Kind)
	switch {
	case len(remedy.Teams) > 1:
		return t(ctx, "remedy.unfinished.all")
	case remedy.Kind == game.PayUsual:
		return t(ctx, id, "Prizes", firstPrizes(ctx, p.state.UsualPrizes()))
	case remedy.Entry == nil:
		return t(ctx, id, "Team", p.TeamNames(ctx, remedy.Teams))
	}
	value := scoreText(ctx, remedy.Value, p.state.Entry(remedy.Entry.Activity.Value).Unit.Value)
	return t(ctx, id, "Value", value, "Name", p.StationName(ctx, remedy.Entry.Owner), "Time", p.timeOfDay(remedy.Entry))
}

// roundsUnderWay names the rounds whose gaps the desk shows as progress.
func (p pages) roundsUnderWay() (names []string) {
	for _, notice := range p.state.DeskNotices() {
		if p.state.IsProgress(notice, p.Now) {
			names = append(names, p.state.RoundOf(notice).Activity.Name)
		}
	}
	return slices.Compact(names)
}
