package camp

import (
	"context"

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

// Regions are its live parts.
func (c Games) Regions() []views.Region {
	return []views.Region{{ID: "games", Content: c.list(), Side: true}, {ID: "projector", Content: c.projector()}}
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
