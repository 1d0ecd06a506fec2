package app

import (
	"context"
	"errors"
	"slices"

	"campref/referee"
	"campref/referee/camps"
	"campref/referee/evenings"
	"campref/rules"
	"campref/rules/breach/evening"
	"campref/rules/camp"
	"campref/store"
)

// Export returns a game as a file, with a camp's games and an evening's tables, and without any key. It reads the
// store, so a fortnight's games need not come into memory together.
func (a *App) Export(ctx context.Context, id rules.GameID) ([]byte, error) {
	// No table may get ahead of its evening's log, and no game be deleted, between two reads.
	defer a.Evenings.Hold()()
	game, err := a.Referee.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	exported, err := a.exportGame(ctx, game, rules.Link{})
	if err != nil {
		return nil, err
	}
	return exported.File()
}

func (a *App) exportGame(ctx context.Context, game referee.Game, link rules.Link) (rules.Exported, error) {
	log, err := a.store.Records(ctx, game.ID)
	exported := rules.Exported{Played: rules.Played{Setup: game.First, Records: log, End: a.Referee.Now()}, PlayedOn: game.PlayedOn, Link: link}
	switch {
	case err != nil:
	case game.Setup.Kind == camp.Kind.Name:
		exported.Games, err = a.exportCampGames(ctx, game)
	case game.Setup.Kind == evening.Kind.Name:
		exported.Games, err = a.exportTables(ctx, game, log)
	}
	return exported, err
}

func (a *App) exportCampGames(ctx context.Context, parent referee.Game) ([]rules.Exported, error) {
	games, err := a.store.GamesOfSeries(ctx, parent.ID)
	if err != nil {
		return nil, err
	}
	all := []rules.Exported{}
	for _, game := range slices.Backward(games) {
		if game.Camp != parent.ID {
			continue
		}
		exported, err := a.exportGame(ctx, game, camps.LinkOf(game, a.Referee.KindOf(game), parent))
		if err != nil {
			return nil, err
		}
		all = append(all, exported)
	}
	return all, nil
}

// exportTables leaves out a table that is yet to be made. An import makes that table from the evening's plan.
func (a *App) exportTables(ctx context.Context, host referee.Game, log []rules.Record) ([]rules.Exported, error) {
	gameLog, err := evening.Kind.Open(host.First, log)
	if err != nil {
		return nil, err
	}
	all := []rules.Exported{}
	for i, id := range evenings.TableIDs(host.ID, gameLog.State()) {
		table, err := a.store.Game(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		var exported rules.Exported
		if err == nil {
			exported, err = a.exportGame(ctx, table, rules.Link{Table: i + 1})
		}
		if err != nil {
			return nil, err
		}
		all = append(all, exported)
	}
	return all, nil
}
