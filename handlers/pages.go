package handlers

import (
	"github.com/labstack/echo/v4"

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

// openAs is open for pages that not every game has.
func openAs[Pages any](s *server, game referee.Snapshot) (Pages, error) {
	pages, has := s.open(game).(Pages)
	if !has {
		return pages, errNoPage
	}
	return pages, nil
}

// snapshotWithPages returns the game in the address, with those of its pages that a handler needs.
func snapshotWithPages[Pages any](s *server, c echo.Context) (game referee.Snapshot, pages Pages, err error) {
	if game, err = s.snapshot(c); err == nil {
		pages, err = openAs[Pages](s, game)
	}
	return game, pages, err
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
