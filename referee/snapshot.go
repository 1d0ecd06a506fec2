package referee

import (
	"context"

	"campref/rules"
	"campref/store"
)

// Snapshot is a game at one moment. It holds every secret: State.View decides who sees what.
type Snapshot struct {
	Game     store.Game
	State    rules.State
	Scene    rules.Scene
	Stations []rules.Station
	Devices  []Device
}

// Look returns a game as it stands, without waiting for a write in progress.
func (r *Referee) Look(ctx context.Context, caller Caller, id rules.GameID) (Snapshot, error) {
	t, err := r.admit(ctx, caller, id)
	if err != nil {
		return Snapshot{}, err
	}
	return r.snapshot(t), nil
}

func (r *Referee) snapshot(t *table) Snapshot {
	latest := t.latest.Load()
	game, now := latest.game, r.Now()
	snapshot := Snapshot{Game: game, State: latest.state, Stations: t.stations, Devices: r.devices.of(game.Crew, now)}
	snapshot.Scene = rules.Scene{
		Game: rules.Heading{
			ID:       game.ID,
			Kind:     game.Setup.Kind,
			Name:     game.Setup.Name,
			Practice: game.Setup.Practice,
			Crew:     game.Crew,
			Next:     game.Next,
		},
		Now:  now,
		Cues: latest.cues,
	}
	noteDevices(&snapshot.Scene, snapshot.Devices)
	if game.Setup.Practice {
		noteBots(&snapshot)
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
