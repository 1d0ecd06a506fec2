package handlers

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"campref/rules"
	"campref/views"
)

const (
	megabyte = 1 << 20
	maxBody  = megabyte
	// bodyWithin ends a request that trickles in. It allows a megabyte over very poor Wi-Fi.
	bodyWithin = 30 * time.Second
	// organiserWithin allows for a backup over poor Wi-Fi, or a long debrief on a Pi.
	organiserWithin = 30 * time.Minute
)

// longWriteTimeout lifts the server's limit on how long an answer may take.
func longWriteTimeout(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		// A recorder in a test has no deadlines.
		_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(organiserWithin))
		return next(c)
	}
}

// limitBody makes a request's body fail past a size, and once it has taken too long.
func limitBody(c echo.Context, limit int64, within time.Duration) error {
	if c.Request().ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	c.Request().Body = http.MaxBytesReader(c.Response(), c.Request().Body, limit)
	// A recorder in a test has no deadlines.
	_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(within))
	return nil
}

// unreadable explains why a body could not be read.
func unreadable(err error) error {
	if refusal, ok := errors.AsType[*rules.Error](err); ok {
		return refusal
	}
	if tooLong, ok := errors.AsType[*http.MaxBytesError](err); ok {
		size := tooLong.Limit / megabyte
		return rules.Errorf(rules.Limit, "the request is over the limit of %d MB", size).Because("body.large", "High", size)
	}
	return rules.Errorf(rules.Invalid, "the request could not be read whole; send it again").Because("body.cut")
}

func readBody(c echo.Context, limit int64) ([]byte, error) {
	if err := limitBody(c, limit, bodyWithin); err != nil {
		drainBody(c)
		return nil, unreadable(err)
	}
	body, err := io.ReadAll(c.Request().Body)
	if err != nil {
		return nil, unreadable(err)
	}
	// Windows tools begin a UTF-8 file with a byte order mark, which is no part of its JSON.
	return bytes.TrimPrefix(body, []byte("\uFEFF")), nil
}

func readForm(c echo.Context) (url.Values, error) {
	body, err := readBody(c, maxBody)
	if err != nil {
		return nil, err
	}
	values, err := url.ParseQuery(string(body))
	if err != nil {
		return nil, unreadable(err)
	}
	return values, nil
}

func gameID(c echo.Context) rules.GameID { return rules.GameID(c.Param("game")) }

// inGame gives a handler the game in the address, if the caller may use that game.
func (s *server) inGame(handle func(echo.Context, views.Game) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := s.snapshot(c)
		if err != nil {
			return err
		}
		return handle(c, game)
	}
}

// snapshot returns the game in the address, if the caller may use it.
func (s *server) snapshot(c echo.Context) (views.Game, error) {
	return s.snapshotOf(c, gameID(c))
}

// snapshotOf returns any game that the caller may use.
func (s *server) snapshotOf(c echo.Context, id rules.GameID) (views.Game, error) {
	game, err := s.Referee.Snapshot(c.Request().Context(), callerOf(c), id)
	if err != nil {
		return views.Game{}, err
	}
	return s.gameOf(game), nil
}

// render sends a page whole or not at all.
func render(c echo.Context, status int, page templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := page.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	return c.HTMLBlob(status, buffer.Bytes())
}

func seeOther(c echo.Context, address string) error { return c.Redirect(http.StatusSeeOther, address) }

var compress = middleware.GzipWithConfig(middleware.GzipConfig{MinLength: 1024})
