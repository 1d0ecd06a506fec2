package debrief

import (
	"context"
	"fmt"
	"math"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/firewall/debrief"
	"campref/views"
)

// analysis implements views.Debrief.
type analysis struct {
	state    *game.State
	attempts []debrief.Attempt
}

// Analyse works out the debrief of a game.
func Analyse(ctx context.Context, played *game.State) (views.Debrief, error) {
	guesses, err := debrief.Analyse(ctx, played)
	if err != nil {
		return nil, err
	}
	return analysis{played, debrief.Attempts(played, guesses)}, nil
}

func (a analysis) Answer() any {
	type guess struct {
		Record rules.RecordID          `json:"record"`
		Chance rules.Optional[float64] `json:"chance"`
		Best   rules.Optional[float64] `json:"best"`
		Exact  bool                    `json:"exact"`
	}
	guesses := make([]guess, len(a.attempts))
	for i, attempt := range a.attempts {
		guesses[i] = guess{attempt.Record, attempt.Chance, attempt.Best, attempt.Exact}
	}
	return map[string]any{"guesses": guesses}
}

// review is what the pages of the debrief are made from.
type review struct {
	analysis
	game     rules.GameInfo
	timeline debrief.Timeline
	ranking  []game.Standing
}

var debriefTabs = []string{"chart", "replay", "teams", "guesses", "awards"}

func (a analysis) Page(viewContext rules.ViewContext, name string, query url.Values) (templ.Component, bool) {
	r := review{a, viewContext.Info, debrief.TimelineOf(a.state, viewContext.Now), a.state.Rank(a.state.Tally)}
	switch name {
	case "", "chart":
		return chartPage(r, r.chart()), true
	case "replay":
		return replayPage(r), true
	case "teams":
		return figuresPage(r), true
	case "guesses":
		list, exists := r.guessList(query)
		return guessListPage(r, list), exists
	case "guess":
		lesson, exists := r.lesson(rules.RecordID(query.Get("record")))
		return lessonPage(r, lesson), exists
	case "awards":
		return awardsPage(r, debrief.Awards(a.attempts)), true
	default:
		return nil, false
	}
}

func (r review) path(page string) string { return views.DebriefPath(r.game.ID) + "/" + page }

func (r review) name(team rules.Optional[rules.TeamID]) string {
	return r.state.Teams[team.Value.Index()].Name
}

func (r review) when(attempt debrief.Attempt) string { return r.timeline.At(attempt.Entry.At).String() }

// crowd lets the style sheet fit the teams on one screen.
func (r review) crowd() int {
	for _, most := range []int{2, 4, 6, 9, 12, 16} {
		if len(r.ranking) <= most {
			return most
		}
	}
	return game.Kind.MaxTeams
}

// percent never rounds a doubt to a certainty, and marks an estimate as one.
func percent(ctx context.Context, chance rules.Optional[float64], exact bool) string {
	const roundingError = 1e-9
	if !chance.Set {
		return "–"
	}
	whole, sign := int(math.Round(chance.Value*100)), ""
	switch {
	case !exact:
		sign = "≈"
	case whole == 0 && chance.Value > 0:
		whole, sign = 1, "<"
	case whole == 100 && chance.Value < 1-roundingError:
		whole, sign = 99, ">"
	}
	return sign + t(ctx, "debrief.percent", "Number", whole)
}

func expectedHits(ctx context.Context, figures debrief.Figures) string {
	tenths := int(math.Round(figures.Expected * 10))
	text := fmt.Sprintf("%d%s%d", tenths/10, t(ctx, "format.decimal"), tenths%10)
	if figures.Estimated {
		return "≈" + text
	}
	return text
}

var figureColumns = []string{"unrevealed", "cards", "guesses", "hits", "expected", "aim"}
