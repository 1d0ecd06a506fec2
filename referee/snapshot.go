package referee

import (
	"context"
	"slices"

	"campref/rules"
)

// Snapshot is a game at one moment. It holds every secret: State.View decides who sees what.
type Snapshot struct {
	Game
	Kind  rules.Kind
	State rules.State
	// Log has the records that State was computed from. It must not be changed.
	Log      []rules.Record
	Stations []rules.StationInfo
	Devices  []Device
	rules.ViewContext
	// Viewer is the station that the caller who asked is in this game.
	Viewer rules.Station
	// Former lists the stations that the caller held earlier in this game. A caller with no other is the public.
	Former []rules.Station
}

// Snapshot returns a game as it stands, without waiting for a write in progress.
func (r *Referee) Snapshot(ctx context.Context, caller Caller, id rules.GameID) (Snapshot, error) {
	g, err := r.authorise(ctx, caller, id)
	if err != nil {
		return Snapshot{}, err
	}
	snapshot := r.snapshot(g)
	snapshot.Viewer, _ = stationOf(caller, snapshot.Game, snapshot.Stations)
	if snapshot.Former = snapshot.Game.FormerStations(caller.Name()); snapshot.Former != nil {
		snapshot.ViewContext.FormerWriter = caller.Station
	}
	return snapshot, nil
}

func (r *Referee) snapshot(g *loadedGame) Snapshot {
	snapshot := *g.latest.Load()
	game, now := snapshot.Game, r.Now()
	snapshot.Devices = r.devices.of(game.SeriesID, now)
	snapshot.ViewContext = rules.ViewContext{
		Game: rules.GameInfo{
			ID:       game.ID,
			Kind:     game.Setup.Kind,
			Name:     game.Setup.Name,
			Practice: game.Setup.Practice,
			SeriesID: game.SeriesID,
			Next:     game.Next,
			Host:     game.Host,
		},
		Now:    now,
		Tables: r.hostedTables(g, tablesOf(game.ID, snapshot.State), now),
	}
	if camp := r.camps.of(r.campOf(game)); camp != nil {
		snapshot.addCamp(camp)
	}
	addDevices(&snapshot.ViewContext, snapshot.Devices)
	return snapshot
}

// addCamp names the camp, and the leader at each station.
func (s *Snapshot) addCamp(camp *rules.CampContext) {
	if s.ViewContext.Camp = camp; s.Game.Camp == "" {
		return
	}
	s.ViewContext.Game.Camp, s.ViewContext.Game.CampName = camp.ID, camp.Name
	s.Stations = slices.Clone(s.Stations)
	for i, info := range s.Stations {
		if leader := s.Game.LeaderOf(info.Station); leader > 0 && leader <= len(camp.Leaders) {
			s.Stations[i].Leader, s.Stations[i].LeaderName = leader, camp.Leaders[leader-1]
		}
	}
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

// PublicSetup returns the setup from which another game takes its teams: see rules.PublicSetup.
func (s Snapshot) PublicSetup() rules.Setup { return rules.PublicSetup(s.State, s.ViewContext.Now) }
