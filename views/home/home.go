// Package home is the organiser's first page.
package home

import (
	"context"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/views"
	"campref/views/i18n"
	"campref/views/layout"
)

var t = i18n.T

// Home is the organiser's first page.
type Home struct {
	Kinds  []rules.Kind
	Games  []Listed
	Alerts layout.Alerts
}

// Listed is one line of the list of games.
type Listed struct {
	referee.Game
	Stage   rules.Stage
	Current bool
}

// gamesOf lists a camp's games.
func (h Home) gamesOf(camp rules.GameID) []Listed {
	return slices.DeleteFunc(slices.Clone(h.Games), func(game Listed) bool { return game.Camp != camp })
}

// single lists the games that stand under no camp.
func (h Home) single() []Listed {
	return slices.DeleteFunc(slices.Clone(h.Games), func(game Listed) bool {
		return camp.Is(game.Setup.Kind) || slices.ContainsFunc(h.Games, func(camp Listed) bool { return camp.ID == game.Camp })
	})
}

// offered lists the kinds. A camp comes first, unless a camp is under way and heads the page itself.
func (h Home) offered() []rules.Kind {
	camps := slices.DeleteFunc(slices.Clone(h.Kinds), func(kind rules.Kind) bool { return !camp.Is(kind.Name) })
	games := slices.DeleteFunc(slices.Clone(h.Kinds), func(kind rules.Kind) bool { return camp.Is(kind.Name) })
	if slices.ContainsFunc(h.Games, func(game Listed) bool { return camp.Is(game.Setup.Kind) && game.Stage != rules.Ended }) {
		return append(games, camps...)
	}
	return append(camps, games...)
}

// day is the day of play, or until that is known the day on which the game was created.
func (l Listed) day(ctx context.Context) string {
	if l.PlayedOn == "" {
		return views.Day(ctx, l.CreatedAt)
	}
	return views.CalendarDay(ctx, l.PlayedOn)
}

// tab is where the organiser has something to do or to see.
func (l Listed) tab() views.Tab {
	switch {
	case l.Stage == rules.Ready:
		return views.TabPrepare
	case l.Stage == rules.Ended && l.Status.Final:
		return views.TabResults
	default:
		return views.TabPlay
	}
}
