package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// Import makes a new game, with new keys, from an exported one, and the games that are in it. It makes all or none.
func (r *Referee) Import(ctx context.Context, file []byte) (Game, error) {
	exported, err := rules.ReadExport(file, r.kinds)
	if err != nil {
		return Game{}, err
	}
	all, err := r.planImport(ctx, r.importedGame(exported), exported)
	if err != nil {
		return Game{}, err
	}
	var keys []Caller
	for i := range all {
		made, err := r.newKeys(ctx, &all[i].Game, nil)
		if err != nil {
			return Game{}, err
		}
		keys = append(keys, made...)
	}
	if err := r.trackSaveError(r.store.CreateGames(ctx, all, keys)); err != nil {
		return Game{}, err
	}
	parent := all[0].Game
	r.announce(ctx, Event{Type: Created, Snapshot: Snapshot{Game: parent, Log: exported.Records}})
	if len(tablesOf(parent.ID, exported.State)) > 0 {
		// Opening a host makes any table that the file lacks.
		if _, err := r.gameByID(ctx, parent.ID); err != nil {
			return parent, err
		}
		r.followWrite(ctx, parent.ID)
	}
	return parent, r.refreshCamp(ctx, parent)
}

func (r *Referee) importedGame(exported rules.Exported) Game {
	game := r.newGame(exported.Setup)
	if len(exported.Records) > 0 {
		game.Setup = exported.State.Setup()
	}
	game.PlayedOn = exported.PlayedOn
	return game
}

// planImport returns what must be stored for a game, and then for each game in it.
func (r *Referee) planImport(ctx context.Context, game Game, exported rules.Exported) ([]store.GameWithLog, error) {
	var inner []store.GameWithLog
	newIDs, tables := map[rules.GameID]rules.GameID{}, tablesOf(game.ID, exported.State)
	kind := r.KindOf(game)
	for i, part := range exported.Games {
		if err := part.Replay(r.KindOf(Game{Setup: part.Setup})); err != nil {
			return nil, err
		}
		child := r.importedGame(part)
		if kind.IsCamp {
			newIDs[part.ID] = child.ID
			if err := r.joinCamp(&child, game, part.Link); err != nil {
				return nil, rules.FaultyGame(i, err)
			}
		} else {
			id := tables[part.Table-1]
			child.ID, child.SeriesID, child.Host = id, id, game.ID
		}
		planned, err := r.planImport(ctx, child, part)
		if err != nil {
			return nil, err
		}
		inner = append(inner, planned...)
	}
	if len(newIDs) > 0 {
		if err := exported.RenameGames(kind, newIDs); err != nil {
			return nil, err
		}
	}
	game.Progress = ProgressOf(game, exported.State, r.Now())
	return append([]store.GameWithLog{{Game: game, Log: exported.Records}}, inner...), nil
}

// joinCamp ties an imported game to the teams and the leaders of its camp.
func (r *Referee) joinCamp(game *Game, camp Game, link rules.Link) (err error) {
	if game.Camp, game.CampTeams = camp.ID, link.CampTeams; game.CampTeams == nil {
		game.CampTeams = campTeams(*game, camp)
	}
	game.Keys, err = r.leaderKeys(*game, camp, link.Leaders)
	return err
}
