package handlers

import (
	"campref/referee"
	"campref/views"
)

// pagesOf returns the pages of a kind of game.
func (s *server) pagesOf(kind string) (views.Pages, error) {
	for _, pages := range s.Games {
		if pages.Kind.Name == kind {
			return pages, nil
		}
	}
	return views.Pages{}, errNoPage
}

// open returns the pages of one game.
func (s *server) open(game referee.Snapshot) views.GamePages {
	pages, _ := s.pagesOf(game.Game.Setup.Kind) // the referee loads no game of an unknown kind
	shown := gameOf(game)
	shown.BoardAddress = s.Links.Board
	return pages.Open(shown)
}

// gameOf converts a snapshot to the views.Game that pages are made from.
func gameOf(snapshot referee.Snapshot) views.Game {
	game := views.Game{Setup: snapshot.Game.Setup, State: snapshot.State, ViewContext: snapshot.ViewContext}
	for _, station := range snapshot.Stations {
		shown := views.Station{StationInfo: station, Bots: game.Setup.Practice && !snapshot.Attended(station.Station)}
		for _, device := range snapshot.Devices {
			if device.Station != station.Station {
				continue
			}
			shown.Devices = append(shown.Devices, views.Device{
				ID:         device.ID,
				Label:      device.Label,
				InContact:  device.InContact,
				SeenAt:     device.SeenAt,
				Waiting:    device.Waiting,
				Refused:    device.Refused,
				OnGame:     device.Game == snapshot.Game.ID || device.Game == snapshot.Game.Next,
				Stored:     device.Stored,
				Plan:       device.Plan,
				Timed:      device.Timed,
				Rehearsed:  device.Rehearsed,
				OldAddress: device.OldAddress,
				Elsewhere:  device.Elsewhere,
			})
		}
		game.Stations = append(game.Stations, shown)
	}
	return game
}
