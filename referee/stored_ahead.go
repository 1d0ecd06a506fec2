package referee

import (
	"campref/rules"
	"campref/store"
)

// StoredAhead is a station that a phone could open without the server.
type StoredAhead struct {
	Game    rules.GameID `json:"game"`
	Station string       `json:"station"`
	Plan    rules.Stamp  `json:"plan"`
}

// noteStoredAhead lets a phone's report speak for its key's other stations too, since they share one outbox.
// A device has one report in a series, for the game that is being played, or else for the latest game.
func (r *Referee) noteStoredAhead(caller Caller, device store.DeviceReport, shown *Snapshot, ahead []StoredAhead) {
	for _, stored := range ahead {
		g := r.loadedByID(stored.Game) // a game whose desk is open is in memory
		if g == nil {
			continue
		}
		game := g.latest.Load().Game
		station, has := g.latest.Load().stationOf(caller)
		superseded := game.Next != "" || game.SeriesID == shown.SeriesID && shown.State.Stage(r.Now()) != rules.Ended
		if has && station.String() == stored.Station && !superseded {
			device.Station, device.Game, device.Plan = station, game.ID, stored.Plan
			r.devices.note(game.SeriesID, device)
		}
	}
}
