package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"campref/referee"
	"campref/rules"
)

// Played lists the setups of the other games of this kind, in the game's camp or series, that have been started.
// Whatever they were played with exists. A game that was only created proves nothing: it may never have been printed.
func (a *App) Played(ctx context.Context, game referee.Snapshot) (setups []rules.Setup, _ error) {
	others, err := a.Referee.GamesOfSeries(ctx, cmp.Or(game.Camp, game.SeriesID))
	for _, other := range others {
		if other.ID != game.ID && other.Setup.Kind == game.Setup.Kind && !other.Setup.Practice && other.Status.Stage(game.Now) != rules.Ready {
			setups = append(setups, other.Setup)
		}
	}
	return setups, err
}

// WithCodes lists the stations whose leaders have their codes from before this game: from the camp, or from an earlier
// game of the series. A code counts once a phone has joined with it at the server's present address, unless its key
// has ever been replaced, because nothing tells whether the phone has scanned the new key.
func (a *App) WithCodes(ctx context.Context, game referee.Snapshot) (stations []rules.Station, _ error) {
	keys, errKeys := a.Referee.Keys(ctx, game.Game)
	replacing, errReplaced := a.store.ReplacingKeys(ctx)
	leaders, errLeaders := a.leadersOf(ctx, game)
	if err := errors.Join(errKeys, errReplaced, errLeaders); err != nil {
		return nil, err
	}
	for i, station := range game.Stations {
		leader := game.LeaderOf(station.Station)
		inCamp := leader > 0 && leader <= len(leaders) && hasJoined(leaders[leader-1])
		outlastsGame := leader > 0 || game.SeriesID != game.ID
		if (inCamp || outlastsGame && hasJoined(station)) && !slices.Contains(replacing, keys[i].Secret) {
			stations = append(stations, station.Station)
		}
	}
	return stations, nil
}

// leadersOf returns the stations of a game's camp, if it has a camp.
func (a *App) leadersOf(ctx context.Context, game referee.Snapshot) ([]referee.Station, error) {
	if game.Camp == "" {
		return nil, nil
	}
	parent, err := a.Referee.Snapshot(ctx, referee.Caller{}, game.Camp)
	if errors.Is(err, referee.ErrNoGame) {
		return nil, nil
	}
	return parent.Stations, err
}

func hasJoined(station referee.Station) bool {
	return len(station.Devices) > 0 && !station.MustRescan()
}
