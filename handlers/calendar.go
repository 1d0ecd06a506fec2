package handlers

import (
	"github.com/labstack/echo/v4"

	"campref/views"
)

// withCalendar has pages and spreadsheets show the organiser's dates.
func (s *server) withCalendar(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.SetRequest(c.Request().WithContext(views.WithCalendar(c.Request().Context(), s.Referee.LocalTime)))
		return next(c)
	}
}
