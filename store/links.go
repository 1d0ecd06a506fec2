package store

import (
	"slices"

	"campref/rules"
)

// Links ties a game to its keys, to the teams of its camp and to its host. An export has none of them.
type Links struct {
	// Keys has the stations whose key is not the series' key of the same name. Such a station has a leader's
	// key, or its team has another number than in the game before.
	Keys map[rules.Station]KeyName `json:"keys,omitempty"`
	// Former has the stations that a key held earlier and may still send records for.
	Former []Holding `json:"former,omitempty"`
	// CampTeams has the camp's id for each of the game's first teams, or 0 for a team that is not the camp's.
	CampTeams []rules.TeamID `json:"campTeams,omitempty"`
	// Host is the evening of which this game is one table.
	Host rules.GameID `json:"host,omitempty"`
}

// Holding is a station with a key that it has had.
type Holding struct {
	Station rules.Station `json:"station"`
	Key     KeyName       `json:"key"`
}

// KeyName says whose a key is. It stays the same when the key is replaced.
type KeyName struct {
	SeriesID rules.GameID  `json:"series"`
	Station  rules.Station `json:"station"`
}

// Name says whose the key is.
func (k Key) Name() KeyName { return KeyName{SeriesID: k.SeriesID, Station: k.Station} }

// KeyOf names the key of one of the game's stations.
func (g Game) KeyOf(station rules.Station) KeyName {
	if name, linked := g.Keys[station]; linked {
		return name
	}
	return KeyName{SeriesID: g.SeriesID, Station: station}
}

// KeySeries lists the series whose keys the game may use: its own, and its camp's.
func (g Game) KeySeries() []rules.GameID {
	if g.Camp == "" {
		return []rules.GameID{g.SeriesID}
	}
	return []rules.GameID{g.SeriesID, g.Camp}
}

// Inherit gives a game that is played again the series and the camp of the earlier game. kept has the id that each
// of its teams had there.
func (g *Game) Inherit(earlier Game, kept []rules.TeamID) {
	g.SeriesID, g.Camp = earlier.SeriesID, earlier.Camp
	for _, team := range kept {
		if team.Index() < len(earlier.CampTeams) {
			g.CampTeams = append(g.CampTeams, earlier.CampTeams[team.Index()])
		}
	}
}

// LeaderOf returns the number of the camp's leader whose key a station has, or 0.
func (g Game) LeaderOf(station rules.Station) int {
	if name := g.KeyOf(station); name.SeriesID == g.Camp {
		return name.Station.Number
	}
	return 0
}

// FormerStations lists the stations that a key held earlier in the game, and holds no longer.
func (g Game) FormerStations(key KeyName) (stations []rules.Station) {
	for _, held := range g.Former {
		if held.Key == key {
			stations = append(stations, held.Station)
		}
	}
	return stations
}

// RememberHolders adds to Former whoever holds or held one of the stations in another version of the game.
func (g *Game) RememberHolders(other Game, stations []rules.Station) {
	all := slices.Concat(g.Former, other.Former)
	for _, station := range stations {
		all = append(all, Holding{Station: station, Key: other.KeyOf(station)})
	}
	g.Former = nil
	for _, held := range all {
		if g.KeyOf(held.Station) != held.Key && !slices.Contains(g.Former, held) {
			g.Former = append(g.Former, held)
		}
	}
}
