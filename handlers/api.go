package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
)

// deviceHeader lets a page say which browser it runs in, so that the organiser can tell two phones
// of one base apart.
const deviceHeader = "Campref-Device"

func (s *server) health(c echo.Context) error {
	return c.JSON(http.StatusOK, map[string]string{"program": "campref", "version": s.Version})
}

func (s *server) timeShow(c echo.Context) error {
	return c.JSON(http.StatusOK, s.Referee.Time())
}

func (s *server) currentShow(c echo.Context) error {
	return c.JSON(http.StatusOK, map[string]any{"game": s.Projector.Current()})
}

func (s *server) standingsShow(c echo.Context) error {
	standings, err := s.Referee.Standings(c.Request().Context(), callerOf(c), gameID(c))
	if err != nil {
		return err
	}
	return c.JSONBlob(http.StatusOK, standings)
}

func (s *server) viewShow(c echo.Context, game views.Game) error {
	return c.JSON(http.StatusOK, game.State.View(game.Viewer, game.ViewContext))
}

func (s *server) noticesList(c echo.Context, game views.Game) error {
	return c.JSON(http.StatusOK, map[string]any{"notices": game.State.Notices(game.ViewContext)})
}

func (s *server) recordsSubmit(c echo.Context) error {
	batch, err := s.readBatch(c)
	if err != nil {
		return err
	}
	results, err := s.Referee.Submit(c.Request().Context(), callerOf(c), batch)
	if err != nil {
		return err
	}
	answer := map[string]any{"results": results}
	if game, err := s.snapshot(c); err == nil && game.Former != nil {
		answer["former"] = game.Former
	}
	return c.JSON(http.StatusOK, answer)
}

func (s *server) recordsPreview(c echo.Context) error {
	batch, err := s.readBatch(c)
	if err != nil {
		return err
	}
	preview, err := s.Referee.Preview(c.Request().Context(), callerOf(c), batch)
	if err != nil {
		return err
	}
	after := s.gameOf(preview.After)
	return c.JSON(http.StatusOK, map[string]any{
		"results":   preview.Results,
		"standings": after.State.Standings(rules.Organiser, after.Now),
		"notices":   after.State.Notices(after.ViewContext),
	})
}

func (s *server) readBatch(c echo.Context) (referee.Batch, error) {
	batch := referee.Batch{Game: gameID(c)}
	// A key that is not for this game is refused before the body is read.
	if _, err := s.snapshot(c); err != nil {
		return batch, err
	}
	body, err := readBody(c, maxBody)
	if err != nil {
		return batch, err
	}
	object, err := rules.ParseObject(body, "the request")
	if err != nil {
		return batch, err
	}
	if device := c.Request().Header.Get(deviceHeader); rules.RecordID(device).Valid() {
		batch.Device = device
	}
	err = cmp.Or(object.Require("records"), object.Take("records", &batch.Records))
	return batch, err
}
