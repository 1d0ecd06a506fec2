package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"
	"github.com/skip2/go-qrcode"

	"campref/referee"
	"campref/views"
	"campref/views/desk"
)

const qrModulePixels = 10

// stationOf returns the game that the URL names, its stations' keys, and the index of the station that the URL
// names.
func (s *server) stationOf(c echo.Context) (game views.Game, keys []referee.Caller, index int, err error) {
	if game, err = s.snapshot(c); err != nil {
		return game, nil, 0, err
	}
	if keys, err = s.Referee.Keys(c.Request().Context(), game.Game); err != nil {
		return game, nil, 0, err
	}
	index = slices.IndexFunc(game.Stations, func(station referee.Station) bool { return station.String() == c.Param("station") })
	if index < 0 {
		return game, nil, 0, errNoPage
	}
	return s.withNames(game), keys, index, nil
}

func (s *server) codeShow(c echo.Context) error {
	return s.renderCode(c, *cmp.Or(s.network.Load(), &views.Network{}), nil)
}

// networkSubmit takes the Wi-Fi whose code is shown beside every station's. A blank name removes the network.
func (s *server) networkSubmit(c echo.Context) error {
	values, err := readForm(c)
	if err != nil {
		return err
	}
	network := views.Network{Name: values.Get("network"), Password: values.Get("password")}
	if err := network.Check(); err != nil {
		return s.renderCode(c, network, err)
	}
	s.network.Store(&network)
	return seeOther(c, c.Request().URL.Path)
}

func (s *server) renderCode(c echo.Context, network views.Network, fault error) error {
	game, keys, index, err := s.stationOf(c)
	if err != nil {
		return err
	}
	stations := game.Stations
	page := desk.CodePage(desk.Code{
		Network:          network,
		Err:              fault,
		Game:             game.Info,
		Station:          stations[index],
		Key:              keys[index].Secret,
		Address:          s.Links.Base(),
		NeedsCertificate: s.Authority != nil,
		Previous:         stations[(index+len(stations)-1)%len(stations)],
		Next:             stations[(index+1)%len(stations)],
	})
	if fault != nil {
		return s.renderFailure(c, fault, page)
	}
	return render(c, http.StatusOK, page)
}

func (s *server) codeImage(c echo.Context) error {
	_, keys, index, err := s.stationOf(c)
	if err != nil {
		return err
	}
	return sendQR(c, s.Links.issue(c.Request().Context(), keys[index].Secret))
}

func sendQR(c echo.Context, text string) error {
	image, err := qrcode.Encode(text, qrcode.Medium, -qrModulePixels)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/png", image)
}

// standIn opens a station's own page with the organiser's key, so that the history says who wrote what.
func (s *server) standIn(c echo.Context) error {
	game, _, index, err := s.stationOf(c)
	if err != nil {
		return err
	}
	page, err := s.pageFor(c, game.Game, game.Stations[index].Station)
	if err != nil {
		return err
	}
	return seeOther(c, page)
}
