package camp

import (
	"context"
	"slices"

	"campref/rules"
	"campref/rules/camp"
	"campref/views"
)

// Games is the part of a camp's desk that is about its games.
type Games struct {
	Camp      views.Game
	Kinds     []rules.Kind // of which a new game can be
	Projected rules.GameID
}

// Among adds its live parts to the desk's: the button for a new game beside the heading, and the games at the end.
func (c Games) Among(regions []views.Region) []views.Region {
	afterHeading := slices.IndexFunc(regions, func(region views.Region) bool { return region.ID == dayRegion }) + 1
	regions = slices.Insert(regions, afterHeading, views.Region{ID: "new-game", Content: c.menu()})
	return append(regions, views.Region{ID: "games", Content: c.list()}, views.Region{ID: "projector", Content: c.projector()})
}

func (c Games) games() []camp.ListedGame {
	if overview := c.Camp.CampOverview; overview != nil {
		return overview.Games
	}
	return nil
}

func resultState(game camp.ListedGame) string {
	switch {
	case game.Entered == nil && game.Ready():
		return "ready"
	case game.Entered == nil:
		return "hidden"
	case game.Ready():
		return "changed"
	default:
		return "open"
	}
}

// enterLabel names the button that puts a game's result in the camp's table.
func enterLabel(ctx context.Context, game camp.ListedGame) string {
	if game.Entered == nil {
		return t(ctx, "camp.enter")
	}
	return t(ctx, "camp.enter.again")
}
