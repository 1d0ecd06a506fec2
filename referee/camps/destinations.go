package camps

import (
	"context"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
)

// Destinations are the pages that a station's key opens.
type Destinations struct {
	// Games begins with the game that the key leads to now. For a leader the camp follows, and then the rest of
	// their unfinished games.
	Games []rules.GameID
	// Timetable is nil unless the key is a leader's.
	Timetable []camp.Call
}

// DestinationsOf returns where a key leads. A leader's key goes by the timetable of their games. Any other key leads
// to the newest game in which it has a station.
func (c *Camps) DestinationsOf(ctx context.Context, caller referee.Caller) (Destinations, error) {
	games, err := c.referee.GamesOfKey(ctx, caller)
	if err != nil {
		return Destinations{}, err
	}
	if idOf(games[0]) != caller.SeriesID {
		return Destinations{Games: []rules.GameID{games[0].ID}}, nil
	}
	// The newest game takes the place of a camp that was deleted.
	overview := &camp.Overview{ID: games[0].ID}
	for _, game := range games {
		if camp.Is(game.Setup.Kind) {
			overview.ID = game.ID
		} else {
			overview.Games = append(overview.Games, listedGame(game))
		}
	}
	found := Destinations{Timetable: overview.Timetable(caller.Station.Number, c.referee.Now())}
	found.add(found.Timetable[0].Game)
	found.add(overview.ID)
	for _, game := range overview.Games {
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
