package camp

import (
	"context"
	"net/url"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

func (p pages) findGame(id string) (game.ListedGame, bool) {
	return p.CampOverview.Game(rules.GameID(id))
}

// enterForm puts a game's result in the table.
func (p pages) enterForm(ctx context.Context, played game.ListedGame) views.Form {
	form := views.Form{Title: played.Name, Button: enterLabel(ctx, played), Review: reviewAlways, ReviewsAtOnce: true}
	if p.state.ActivityOf(played) == nil {
		form.Values, form.Fields = url.Values{"prizes": {prizesText(ctx, p.state.LastPrizes())}}, p.prizesField
	}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		prizes, err := p.newPrizes(ctx, values)
		if err != nil {
			return nil, err
		}
		return p.state.EnterGame(played, p.Calendar, newID(game.TypeActivity, values), prizes)
	}
	return form
}

// keepPlacesForm settles the warning that the table's places for a game differ from the game's own result.
func (p pages) keepPlacesForm(ctx context.Context, played game.ListedGame) views.Form {
	return views.Form{
		Title: played.Name, Button: t(ctx, "camp.enter.keep"), Fields: keepPlacesHint,
		Records: func(url.Values) ([]rules.Draft, error) { return p.state.KeepPlaces(played) },
	}
}
