package store

import "campref/rules"

// Links ties a game to its keys, to the teams of its camp and to its host. An export has none of them.
type Links struct {
	// Keys has the stations whose key is not the series' key of the same name. Such a station has a leader's
	// key, or its team has another number than in the game before.
	Keys map[rules.Station]KeyName `json:"keys,omitempty"`
	// CampTeams has the camp's id for each of the game's first teams, or 0 for one that is not the camp's.
	CampTeams []rules.TeamID `json:"campTeams,omitempty"`
	// Host is the game of which this is one table: see rules.Host.
	Host rules.GameID `json:"host,omitempty"`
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

// LeaderOf returns the number of the camp's leader whose key a station has, or 0.
func (g Game) LeaderOf(station rules.Station) int {
	if name := g.KeyOf(station); name.SeriesID == g.Camp {
		return name.Station.Number
	}
	return 0
}
