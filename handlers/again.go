package handlers

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/desk"
)

// againOf returns the form for playing again, with a warning if the stations still have work to do.
func (s *server) againOf(c echo.Context) (referee.Snapshot, desk.Again, error) {
	game, settings, err := s.settingsOf(c)
	if err != nil {
		return game, desk.Again{}, err
	}
	again := desk.Again{Game: game.ViewContext.Game, Name: game.Game.Setup.Name, Settings: settings}
	left, unfinished, err := s.Referee.Unfinished(c.Request().Context(), game.Game)
	if err != nil {
		return game, again, err
	}
	// Back from the next game leads to this form again.
	stage := left.State.Stage(left.ViewContext.Now)
	if unfinished || game.Game.Next != "" && stage == rules.Ready {
		again.Left, again.LeftStage = left.ViewContext.Game, stage
	}
	return game, again, nil
}

func (s *server) againShow(c echo.Context) error {
	_, again, err := s.againOf(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, desk.AgainPage(again, nil))
}

func (s *server) againSubmit(c echo.Context) error {
	game, again, err := s.againOf(c)
	if err != nil {
		return err
	}
	values, _, err := readSetupForm(c)
	if err != nil {
		return err
	}
	again.Name = values.Get("name")
	var settings json.RawMessage
	if values.Has(desk.SettingsField) {
		settings, err = changedSettings(c.Request().Context(), game, again.Settings, values)
		again.Settings.Values = values
	}
	if err != nil {
		return s.renderFailure(c, err, desk.AgainPage(again, err))
	}
	// The warning may have arisen since the page was opened.
	if redraws(c) || again.Warning() != "" && values.Has("seen") && values.Get("seen") != again.Warning() {
		return render(c, http.StatusOK, desk.AgainPage(again, nil))
	}
	next, err := s.Referee.PlayAgain(c.Request().Context(), again.Game.ID, again.Name, settings)
	if err != nil {
		return s.renderFailure(c, err, desk.AgainPage(again, err))
	}
	return seeOther(c, views.GamePath(next.ID))
}
