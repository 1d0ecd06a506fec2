package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views/layout"
)

var statuses = map[rules.Code]int{
	rules.Unauthorised: http.StatusUnauthorized,
	rules.Forbidden:    http.StatusForbidden,
	rules.NotFound:     http.StatusNotFound,
	rules.Limit:        http.StatusRequestEntityTooLarge,
	rules.Unavailable:  http.StatusServiceUnavailable,
	rules.TimeHeld:     http.StatusServiceUnavailable,
}

var errNoPage = rules.Errorf(rules.NotFound, "there is no such route").Because("page.missing")

// statusOf is the one place where a refusal becomes an HTTP status.
func statusOf(err error) int {
	code := rules.CodeOf(err)
	if status, special := statuses[code]; special {
		return status
	}
	if code == "" {
		return http.StatusServiceUnavailable
	}
	return http.StatusBadRequest
}

// renderFailure sends a page that explains err itself.
func (s *server) renderFailure(c echo.Context, err error, page templ.Component) error {
	s.logFailure(c, err)
	return render(c, statusOf(err), page)
}

// logFailure logs why a form failed. For refused input it logs only the code and the reason, because the
// message may quote a secret number.
func (s *server) logFailure(c echo.Context, err error) {
	if refusal, ok := errors.AsType[*rules.Error](err); ok && refusal.Code != rules.Unavailable {
		s.Log.Warn("a form was refused", "route", c.Path(), "code", refusal.Code, "reason", refusal.Reason)
		return
	}
	s.Log.Error("a form failed", "route", c.Path(), "error", err)
}

func (s *server) showError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	refusal := s.refusalFor(err, c)
	forbidCaching(c)
	if strings.HasPrefix(c.Request().URL.Path, "/api/") {
		if refusal.Code == rules.Unauthorised {
			c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
		}
		_ = c.JSON(statusOf(refusal), map[string]any{"error": refusal}) // the caller has hung up if it fails
		return
	}
	if c.Request().Method == http.MethodPost && callerOf(c).Station == rules.Organiser && rules.CodeOf(err) != "" {
		s.logFailure(c, err)
	}
	setPolicy(c, s.pagePolicy(c, inlineSources{}))
	_ = withLanguage(func(c echo.Context) error { return render(c, statusOf(refusal), layout.ErrorPage(refusal)) })(c)
}

// refusalFor turns any error into one that may be shown. An unexpected error is logged, and the caller gets a
// general message.
func (s *server) refusalFor(err error, c echo.Context) *rules.Error {
	if refusal, ok := errors.AsType[*rules.Error](err); ok {
		return refusal
	}
	if errors.Is(err, echo.ErrNotFound) || errors.Is(err, echo.ErrMethodNotAllowed) {
		return errNoPage
	}
	if c.Request().Context().Err() == nil {
		s.Log.Error("a request failed", "route", c.Path(), "error", err)
	}
	return rules.Errorf(rules.Unavailable, "the server could not answer; its console says why").Because("internal")
}
