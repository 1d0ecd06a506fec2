package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/admin"
	"campref/views/desk"
)

const organiserCodePath = "/server/key"

func (s *server) keyAsk(c echo.Context) error {
	game, _, index, err := s.stationOf(c)
	if err != nil {
		return err
	}
	station := game.Stations[index]
	return render(c, http.StatusOK, desk.ReplaceKeyPage(station.StationInfo, views.StationPath(game.ID, station.Station)))
}

func (s *server) keyReplace(c echo.Context) error {
	game, keys, index, err := s.stationOf(c)
	if err != nil {
		return err
	}
	_, err = s.Referee.ReplaceKey(c.Request().Context(), keys[index])
	if err != nil {
		return err
	}
	return seeOther(c, views.StationPath(game.ID, game.Stations[index].Station))
}

func (s *server) organiserCodeShow(c echo.Context) error {
	return render(c, http.StatusOK, desk.OrganiserCodePage(s.Links.Base(), callerOf(c).Secret))
}

func (s *server) organiserCodeImage(c echo.Context) error {
	return sendQR(c, s.Links.Join(callerOf(c).Secret))
}

func (s *server) organiserKeyAsk(c echo.Context) error {
	if s.Referee.OrganiserKeyIsGiven() {
		return render(c, http.StatusOK, admin.GivenKeyPage(organiserCodePath))
	}
	return render(c, http.StatusOK, desk.ReplaceKeyPage(rules.StationInfo{Station: rules.Organiser}, organiserCodePath))
}

func (s *server) organiserKeyReplace(c echo.Context) error {
	if s.Referee.OrganiserKeyIsGiven() {
		return render(c, http.StatusConflict, admin.GivenKeyPage(organiserCodePath))
	}
	key, err := s.Referee.ReplaceKey(c.Request().Context(), callerOf(c))
	if err != nil {
		return err
	}
	rememberOrganiser(c, key.Secret)
	return seeOther(c, organiserCodePath)
}
