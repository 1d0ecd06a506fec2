package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// Snapshot is a game at one moment. It holds every secret: State.View decides who sees what.
type Snapshot struct {
	Game        store.Game
	State       rules.State
	ViewContext rules.ViewContext
	Stations    []rules.StationInfo
	Kind        rules.Kind
	Devices     []Device
}

// Snapshot returns a game as it stands, without waiting for a write in progress.
func (r *Referee) Snapshot(ctx context.Context, caller Caller, id rules.GameID) (Snapshot, error) {
	g, err := r.authorise(ctx, caller, id)
	if err != nil {
		return Snapshot{}, err
	}
	return r.snapshot(g), nil
}

func (r *Referee) snapshot(g *loadedGame) Snapshot {
	latest := g.latest.Load()
	game, now := latest.game, r.Now()
	snapshot := Snapshot{Game: game, State: latest.state, Stations: g.stations, Kind: g.kind, Devices: r.devices.of(game.SeriesID, now)}
	snapshot.ViewContext = rules.ViewContext{
		Game: rules.GameInfo{
			ID:       game.ID,
			Kind:     game.Setup.Kind,
			Name:     game.Setup.Name,
			Practice: game.Setup.Practice,
			SeriesID: game.SeriesID,
			Next:     game.Next,
		},
		Now:  now,
		Cues: latest.cues,
	}
	addDevices(&snapshot.ViewContext, snapshot.Devices)
	if game.Setup.Practice {
		addBots(&snapshot)
	}
	return snapshot
}

// Attended reports whether a person is at a station now.
func (s Snapshot) Attended(station rules.Station) bool {
	for _, device := range s.Devices {
		if device.Station == station && device.InContact && device.Game == s.Game.ID {
			return true
		}
	}
	return false
}
