package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/views"
)

func (s *server) alerts() views.Alerts {
	return views.Alerts{Trouble: s.Referee.Trouble(), Unreachable: isLocal(s.Links.Base())}
}

func (s *server) serverShow(c echo.Context) error { return s.renderServer(c, nil) }

func (s *server) renderServer(c echo.Context, problem error) error {
	status := http.StatusOK
	if problem != nil {
		status = statusOf(problem)
	}
	return render(c, status, views.ServerPage(views.Server{
		Alerts:    s.alerts(),
		Address:   s.Links.Base(),
		Addresses: s.Links.offer(c.Request().Host),
		Fixed:     s.Links.Fixed != "",
		Data:      s.Data,
		Version:   s.Version,
		Problem:   problem,
	}))
}

func (s *server) addressChoose(c echo.Context) error {
	values, err := readForm(c)
	if err != nil {
		return err
	}
	if err := s.Links.choose(c.Request().Context(), s.Links.offer(c.Request().Host), values.Get("url")); err != nil {
		return s.renderServer(c, err)
	}
	return seeOther(c, "/server")
}
