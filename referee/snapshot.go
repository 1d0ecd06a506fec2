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
	Stations []Station
	rules.ViewContext
	// Viewer is the station that the caller who asked is in this game.
	Viewer rules.Station
	// Former lists the stations that the caller held earlier in this game. A caller with no other is the public.
	Former []rules.Station

	version int // counts the commits since the game was loaded
}

// Snapshot returns a game as it stands, without waiting for a write in progress.
func (r *Referee) Snapshot(ctx context.Context, caller Caller, id rules.GameID) (Snapshot, error) {
	g, err := r.authorise(ctx, caller, id)
	if err != nil {
		return Snapshot{}, err
	}
	snapshot := r.snapshot(g)
	snapshot.Viewer, _ = snapshot.stationOf(caller)
	if snapshot.Former = snapshot.FormerStations(caller.Name()); snapshot.Former != nil {
		snapshot.FormerWriter = caller.Station
	}
	return snapshot, nil
}

// snapshot adds the time and the devices to what has been committed.
func (r *Referee) snapshot(g *loadedGame) Snapshot {
	s := *g.latest.Load()
	s.ViewContext = rules.ViewContext{Now: r.Now(), Calendar: r.LocalTime, Info: rules.GameInfo{
		ID: s.ID, Kind: s.Setup.Kind, Name: s.Setup.Name, Practice: s.Setup.Practice, SeriesID: s.SeriesID, Next: s.Next, Host: s.Host,
	}}
	s.Stations = slices.Clone(s.Stations)
	devices := r.devices.of(s.SeriesID, s.Now)
	for _, device := range devices {
		device.OnGame = device.Game == s.ID || device.Game == s.Next
		if i := s.indexOf(device.Station); i >= 0 {
			s.Stations[i].Devices = append(s.Stations[i].Devices, device)
		}
	}
	addDevices(&s.ViewContext, devices)
	return s
}

func (s *Snapshot) indexOf(station rules.Station) int {
	return slices.IndexFunc(s.Stations, func(other Station) bool { return other.Station == station })
}

// stationOf returns the station that a caller is in the game. The organiser and the public are that in every game.
func (s *Snapshot) stationOf(caller Caller) (rules.Station, bool) {
	if caller.SeriesID == "" {
		return caller.Station, true
	}
	for _, station := range s.Stations {
		if s.KeyOf(station.Station) == caller.Name() {
			return station.Station, true
		}
	}
	return rules.Public, false
}

// Attended reports whether a person is at a station now.
func (s Snapshot) Attended(station rules.Station) bool {
	i := s.indexOf(station)
	return i >= 0 && slices.ContainsFunc(s.Stations[i].Devices, func(device Device) bool { return device.InContact && device.Game == s.ID })
}

// PublicSetup returns the setup from which another game takes its teams: see rules.PublicSetup.
func (s Snapshot) PublicSetup() rules.Setup { return rules.PublicSetup(s.State, s.Now) }
