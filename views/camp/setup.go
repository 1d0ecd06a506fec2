package camp

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// readSettings reads the leaders' names. Without any, there is one leader for each team and one more.
func readSettings(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error) {
	leaders := views.Lines(values.Get("leaders"))
	if leaders == nil {
		for number := range min(len(setup.Teams)+1, game.MaxLeaders) {
			leaders = append(leaders, t(ctx, "role.leader")+" "+strconv.Itoa(number+1))
		}
	}
	if strings.TrimSpace(setup.Name) == "" {
		setup.Name = views.KindTitle(ctx, game.Kind)
	}
	setup.Settings = rules.Encode(game.Settings{Leaders: leaders})
	return setup, nil
}

// leadersForm renames leaders and adds more.
func (p pages) leadersForm(ctx context.Context) views.Form {
	return views.Form{
		Title: t(ctx, "camp.leaders"), Button: t(ctx, "save"), Tab: views.TabPrepare, Next: views.TabPrepare.Path(p.ID),
		Values: url.Values{"leader": p.state.Leaders}, Fields: leaderFields,
		Records: func(values url.Values) ([]rules.Draft, error) {
			return p.state.NameLeaders(values["leader"], views.Lines(values.Get("leaders"))), nil
		},
	}
}
