package newgame

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
)

// InCamp is a new game in a camp, whose teams it takes.
type InCamp struct {
	Pages views.Pages
	Camp  rules.GameID
	Teams []string // that are still in the camp
	Name  string   // unless another is typed
}

// Form asks which teams play. Sent without any field, it creates a game of all the teams.
func (g InCamp) Form(ctx context.Context, create Create) views.Form {
	form := formFor(ctx, g.Pages)
	form.Fields = func(values url.Values) templ.Component {
		return templ.Join(g.teamFields(values), nameAndSettings(g.Pages, values, g.Name))
	}
	form.Change = views.SavedBy(func(values url.Values) (string, error) {
		name := cmp.Or(strings.TrimSpace(values.Get("name")), g.Name)
		next, err := create.withSettings(ctx, g.Pages, values, rules.Setup{Kind: g.Pages.Kind.Name, Name: name, Teams: g.playing(values), Camp: g.Camp})
		if refusal, ok := errors.AsType[*rules.Error](err); ok && refusal.Reason == "range.teams" {
			err = refusal.Because("range.playing", refusal.Values...)
		}
		return next, err
	})
	return form
}

// playing lists the teams that a form has ticked. Before the form is shown, all teams are ticked if the game takes so
// many.
func (g InCamp) playing(values url.Values) []string {
	if !values.Has("ticked") && len(g.Teams) <= g.Pages.Kind.MaxTeams {
		return slices.Clone(g.Teams)
	}
	return append([]string{}, values["team"]...)
}
