package referee

import (
	"context"
	"slices"

	"campref/rules"
	"campref/store"
)

// Destinations are the pages that a station's key opens.
type Destinations struct {
	// Games begins with the game that the key leads to now. For a leader the camp follows, and then the rest of
	// their unfinished games.
	Games []rules.GameID
	// Timetable is nil unless the key is a leader's.
	Timetable []rules.Call
}

// DestinationsOf returns where a key leads. A leader's goes by rules.CampContext.Timetable, and any other to the
// newest game in which it has a station.
func (r *Referee) DestinationsOf(ctx context.Context, caller Caller) (Destinations, error) {
	games, err := r.gamesOfSeries(ctx, caller.SeriesID)
	if err != nil {
		return Destinations{}, err
	}
	games = slices.DeleteFunc(games, func(game Game) bool {
		_, has := stationOf(caller, game, r.KindOf(game).DescribeStations(game.Setup))
		return !has
	})
	if len(games) == 0 {
		return Destinations{}, ErrNoGame
	}
	if r.campOf(games[0]) != caller.SeriesID {
		return Destinations{Games: []rules.GameID{games[0].ID}}, nil
	}
	// The newest game takes the place of a camp that was deleted.
	camp := &rules.CampContext{ID: games[0].ID}
	for _, game := range games {
		if r.KindOf(game).IsCamp {
			camp.ID = game.ID
		} else {
			camp.Games = append(camp.Games, describePlay(game))
		}
	}
	found := Destinations{Timetable: camp.Timetable(caller.Station.Number, r.Now())}
	found.add(found.Timetable[0].Game)
	found.add(camp.ID)
	for _, game := range camp.Games {
		if !game.Final {
			found.add(game.ID)
		}
	}
	return found, nil
}

func (d *Destinations) add(game rules.GameID) {
	if !slices.Contains(d.Games, game) {
		d.Games = append(d.Games, game)
	}
}

// StoredAhead is a station that a leader's phone could open without the server.
type StoredAhead struct {
	Game    rules.GameID `json:"game"`
	Station string       `json:"station"`
	Plan    rules.Stamp  `json:"plan"`
}

// noteStoredAhead lets a phone's report speak for its leader's other stations too, since they share one outbox.
// A series has one line for a device: that of the game which is being played, or else of its latest.
func (r *Referee) noteStoredAhead(caller Caller, device store.Device, shown Game, ahead []StoredAhead) {
	for _, stored := range ahead {
		g := r.loadedByID(stored.Game) // a game whose desk is open is in memory
		if g == nil {
			continue
		}
		game := g.latest.Load().Game
		station, has := g.stationOf(caller)
		superseded := game.Next != "" || game.SeriesID == shown.SeriesID && shown.Stage(r.Now()) != rules.Ended
		if has && station.String() == stored.Station && !superseded {
			device.Station, device.Game, device.Plan = station, game.ID, stored.Plan
			r.devices.note(game.SeriesID, device)
		}
	}
}
