package handlers

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/layout"
)

// withCalendar has pages and spreadsheets show the organiser's dates.
func (s *server) withCalendar(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.SetRequest(c.Request().WithContext(views.WithCalendar(c.Request().Context(), s.Referee.LocalTime)))
		return next(c)
	}
}

// withTimeReport has each page that the organiser opens report their browser's time.
func (s *server) withTimeReport(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if request := c.Request(); callerOf(c).Station == rules.Organiser && request.Method == http.MethodGet {
			c.SetRequest(request.WithContext(layout.WithTimeReport(request.Context(), s.timeVersion())))
		}
		return next(c)
	}
}

// timeVersion changes when a page would show other dates, or would begin or cease to ask about a held step.
func (s *server) timeVersion() string {
	now := s.Referee.Now()
	local := s.Referee.LocalTime(now)
	_, zoneSeconds := local.Zone()
	offset := local.Sub(time.UnixMilli(int64(now))) + time.Duration(zoneSeconds)*time.Second
	return fmt.Sprint(offset.Round(time.Minute), s.Referee.Time().Held > 0)
}

// timeReport takes the estimate of camp time, and the date, from the organiser's browser.
func (s *server) timeReport(c echo.Context) error {
	body, err := readBody(c, maxReport)
	if err != nil {
		return err
	}
	local, err := localTimeIn(body)
	if err != nil {
		return err
	}
	var report referee.Report
	if json.Unmarshal(body, &report) != nil {
		return rules.Errorf(rules.Invalid, "the request is not a heartbeat")
	}
	ctx := c.Request().Context()
	status := s.Referee.Heartbeat(ctx, callerOf(c), rules.Organiser, report)
	if err := s.Referee.SetLocalTime(ctx, local); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"time": status, "version": s.timeVersion()})
}

// dayRecord receives the date and time of the organiser's browser, and stores the date on which the game was played.
func (s *server) dayRecord(c echo.Context) error {
	body, err := readBody(c, maxReport)
	if err != nil {
		return err
	}
	local, err := localTimeIn(body)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	day, stored, err := s.Referee.RecordDay(ctx, gameID(c), local)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"day": views.CalendarDay(ctx, day), "stored": stored})
}

func localTimeIn(body []byte) (time.Time, error) {
	var clock struct {
		Local rules.Optional[int64] `json:"local"` // milliseconds since 1970 began in the browser's time zone
	}
	if json.Unmarshal(body, &clock) != nil || !clock.Local.Set {
		return time.Time{}, rules.Errorf(rules.Invalid, `the request needs "local", a whole number of milliseconds`)
	}
	return time.UnixMilli(clock.Local.Value).UTC(), nil
}
