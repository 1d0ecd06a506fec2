package desk

import (
	"context"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/views"
)

// LeadersForm gives the stations of a game to its camp's leaders. Assign takes a leader's number, or 0, for each station.
func LeadersForm(ctx context.Context, game views.Game, assign func(numbers []int) error) views.Form {
	form := views.Form{
		Title: t(ctx, "leaders.assign"), Button: t(ctx, "save"), Tab: views.TabPrepare, Values: url.Values{},
		Fields: func(values url.Values) templ.Component { return leaderFields(game, values) },
	}
	for _, station := range game.Stations {
		form.Values.Set(station.String(), strconv.Itoa(station.Leader))
	}
	form.Change = views.SavedBy(func(values url.Values) (string, error) {
		var numbers []int
		for _, station := range game.Stations {
			number, err := views.ReadNumber(values, station.String())
			if err != nil {
				return "", err
			}
			numbers = append(numbers, number.Or(station.Leader))
		}
		return views.TabPrepare.Path(game.ID), assign(numbers)
	})
	return form
}
