package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/views"
)

func (s *server) deskShow(c echo.Context) error {
	game, pages, err := s.snapshotWithPages(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeskPage(views.Live{
		Game:    game.ViewContext.Game,
		Key:     callerOf(c).Secret,
		Query:   url.Values{"page": {"desk"}},
		Regions: s.deskRegions(pages, game),
	}))
}

func (s *server) deskRegions(pages views.Pages, game referee.Snapshot) []views.Region {
	alerts := s.alerts()
	alerts.Next = game.Game.Next
	if s.Referee.Current() != game.Game.ID {
		alerts.NotProjected = game.Game.ID
	}
	return append([]views.Region{{ID: "alerts", Content: views.AlertList(alerts)}}, pages.Desk(gameOf(game))...)
}

func (s *server) historyShow(c echo.Context) error {
	game, pages, err := s.snapshotWithPages(c)
	if err != nil {
		return err
	}
	filter := filterOf(c)
	query := filter.Query()
	query.Set("page", "history")
	return render(c, http.StatusOK, views.HistoryPage(views.Live{
		Game:    game.ViewContext.Game,
		Key:     callerOf(c).Secret,
		Query:   query,
		Regions: historyRegions(pages, game, filter),
	}))
}

func historyRegions(pages views.Pages, game referee.Snapshot, filter views.Filter) []views.Region {
	return []views.Region{{ID: "history", Content: pages.History(gameOf(game), filter)}}
}

func (s *server) presenterShow(c echo.Context) error {
	game, pages, err := s.snapshotWithPages(c)
	if err != nil {
		return err
	}
	regions, exists := pages.PresenterPage(gameOf(game), c.Param("stage"))
	if !exists {
		return errNoPage
	}
	return render(c, http.StatusOK, views.PresenterPage(views.Live{
		Game:    game.ViewContext.Game,
		Key:     callerOf(c).Secret,
		Query:   url.Values{"page": {"stage"}, "stage": {c.Param("stage")}},
		Regions: regions,
	}))
}

func (s *server) gameProject(c echo.Context) error {
	if err := s.Referee.Project(c.Request().Context(), gameID(c)); err != nil {
		return err
	}
	return seeOther(c, views.GamePath(gameID(c)))
}

// gameOf hands a game to its pages.
func gameOf(snapshot referee.Snapshot) views.Game {
	game := views.Game{Setup: snapshot.Game.Setup, State: snapshot.State, ViewContext: snapshot.ViewContext}
	for _, station := range snapshot.Stations {
		shown := views.Station{Station: station, Bots: game.Setup.Practice && !snapshot.Attended(station)}
		for _, device := range snapshot.Devices {
			if device.Station != station {
				continue
			}
			shown.Devices = append(shown.Devices, views.Device{
				ID:        device.ID,
				Label:     device.Label,
				InContact: device.InContact,
				SeenAt:    device.SeenAt,
				Waiting:   device.Waiting,
				OnGame:    device.Game == snapshot.Game.ID || device.Game == snapshot.Game.Next,
				Stored:    device.Stored,
				Timed:     device.Timed,
			})
		}
		game.Stations = append(game.Stations, shown)
	}
	return game
}
