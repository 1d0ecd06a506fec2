package referee

import (
	"context"
	"errors"
	"slices"

	"campref/rules"
	"campref/store"
)

// Export returns a game as a file, with a camp's games and a host's tables, and without any key.
func (r *Referee) Export(ctx context.Context, id rules.GameID) ([]byte, error) {
	exported, err := r.exportByID(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoGame
	}
	if err != nil {
		return nil, err
	}
	return exported.File()
}

// exportByID reads the store, so a fortnight's games need not come into memory together.
func (r *Referee) exportByID(ctx context.Context, id rules.GameID) (rules.Exported, error) {
	// No table may get ahead of the host's log, and no game be deleted, between two reads.
	r.following.Lock()
	defer r.following.Unlock()
	game, err := r.store.Game(ctx, id)
	if err != nil {
		return rules.Exported{}, err
	}
	return r.exportGame(ctx, game, rules.Link{})
}

func (r *Referee) exportGame(ctx context.Context, game Game, link rules.Link) (rules.Exported, error) {
	kind, err := rules.FindKind(r.kinds, game.Setup.Kind)
	if err != nil {
		return rules.Exported{}, err
	}
	log, err := r.store.Records(ctx, game.ID)
	exported := rules.Exported{Played: rules.Played{Setup: game.First, Records: log, End: r.Now()}, PlayedOn: game.PlayedOn, Link: link}
	switch {
	case err != nil:
	case kind.IsCamp:
		exported.Games, err = r.exportCampGames(ctx, game)
	case isHost(kind, game.First):
		exported.Games, err = r.exportTables(ctx, game, log)
	}
	return exported, err
}

// isHost asks an empty log, which spares a long game its replay.
func isHost(kind rules.Kind, setup rules.Setup) (hosts bool) {
	if empty, err := kind.Open(setup, nil); err == nil {
		_, hosts = empty.State().(rules.Host)
	}
	return hosts
}

func (r *Referee) exportCampGames(ctx context.Context, camp Game) ([]rules.Exported, error) {
	games, err := r.store.GamesOfSeries(ctx, camp.ID)
	if err != nil {
		return nil, err
	}
	all := []rules.Exported{}
	for _, game := range slices.Backward(games) {
		if game.Camp != camp.ID {
			continue
		}
		exported, err := r.exportGame(ctx, game, r.linkTo(camp, game))
		if err != nil {
			return nil, err
		}
		all = append(all, exported)
	}
	return all, nil
}

// linkTo says which of a camp's teams and leaders a game has. A game that was recovered after a restore may name
// some that the camp no longer has. Those are left out, or the file would not import.
func (r *Referee) linkTo(camp, game Game) rules.Link {
	link := rules.Link{ID: game.ID, CampTeams: slices.Clone(game.CampTeams)}
	for i, team := range link.CampTeams {
		if int(team) > len(camp.Setup.Teams) {
			link.CampTeams[i] = 0
		}
	}
	if kind, leaders := r.KindOf(game), len(r.KindOf(camp).Stations(camp.Setup)); kind.TakesLeaders {
		link.Leaders = make([]int, len(kind.Stations(game.Setup)))
		for i, station := range kind.Stations(game.Setup) {
			if leader := game.LeaderOf(station); leader <= leaders {
				link.Leaders[i] = leader
			}
		}
	}
	return link
}

// exportTables leaves out a table that is yet to be made. An import makes that table from the host's plan.
func (r *Referee) exportTables(ctx context.Context, host Game, log []rules.Record) ([]rules.Exported, error) {
	gameLog, err := r.KindOf(host).Open(host.First, log)
	if err != nil {
		return nil, err
	}
	all := []rules.Exported{}
	for i, id := range tablesOf(host.ID, gameLog.State()) {
		table, err := r.store.Game(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		var exported rules.Exported
		if err == nil {
			exported, err = r.exportGame(ctx, table, rules.Link{Table: i + 1})
		}
		if err != nil {
			return nil, err
		}
		all = append(all, exported)
	}
	return all, nil
}
