package app

import (
	"cmp"
	"context"

	"campref/referee"
	"campref/referee/camps"
	"campref/referee/evenings"
	"campref/rules"
	"campref/rules/breach/evening"
	"campref/rules/camp"
	"campref/store"
)

// ReadExport is rules.ReadExport, and also checks that the games in a camp or an evening fit it.
func ReadExport(file []byte, kinds []rules.Kind) (rules.Exported, error) {
	return rules.ReadExportWithGames(file, kinds, func(parent rules.State, game *rules.Exported, earlier []rules.Exported) error {
		switch parent := parent.(type) {
		case *camp.State:
			return camps.CheckExported(*game, parent, earlier)
		case *evening.State:
			game.Table = cmp.Or(game.Table, len(earlier)+1)
			return evenings.CheckExported(*game, parent, earlier)
		default:
			return rules.ErrNoGamesInside
		}
	})
}

// Import makes a new game, with new keys, from an exported game, and the games that are in it. It makes all or none.
func (a *App) Import(ctx context.Context, file []byte) (referee.Game, error) {
	exported, err := ReadExport(file, a.kinds)
	if err != nil {
		return referee.Game{}, err
	}
	games, err := a.planImport(a.importedGame(exported), exported)
	if err != nil {
		return referee.Game{}, err
	}
	return a.Referee.Add(ctx, games...)
}

func (a *App) importedGame(exported rules.Exported) referee.Game {
	game := a.Referee.NewGame(exported.Setup)
	if len(exported.Records) > 0 {
		game.Setup = exported.State.Setup()
	}
	game.PlayedOn = exported.PlayedOn
	return game
}

// planImport returns what must be stored for a game, and then for each game in it.
func (a *App) planImport(game referee.Game, exported rules.Exported) ([]store.GameWithLog, error) {
	var inner []store.GameWithLog
	newIDs, tables := map[rules.GameID]rules.GameID{}, evenings.TableIDs(game.ID, exported.State)
	for i, part := range exported.Games {
		kind := a.Referee.KindOf(referee.Game{Setup: part.Setup})
		if err := part.Replay(kind); err != nil {
			return nil, err
		}
		child := a.importedGame(part)
		if camp.Is(game.Setup.Kind) {
			newIDs[part.ID] = child.ID
			if err := camps.Join(&child, kind, game, part.Link); err != nil {
				return nil, rules.FaultyGame(i, err)
			}
		} else {
			id := tables[part.Table-1]
			child.ID, child.SeriesID, child.Host = id, id, game.ID
		}
		planned, err := a.planImport(child, part)
		if err != nil {
			return nil, err
		}
		inner = append(inner, planned...)
	}
	if len(newIDs) > 0 {
		if err := camps.RenameGames(&exported, newIDs); err != nil {
			return nil, err
		}
	}
	game.Summarise(exported.State, a.Referee.Now())
	return append([]store.GameWithLog{{Game: game, Log: exported.Records}}, inner...), nil
}
