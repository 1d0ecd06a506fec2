package handlers

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
)

const (
	callerKey       = "caller"
	organiserCookie = "organiser"
	cookieLifetime  = 365 * 24 * 60 * 60
	protocolHeader  = "Sec-WebSocket-Protocol"
)

func callerOf(c echo.Context) referee.Caller {
	caller, _ := c.Get(callerKey).(referee.Caller)
	return caller
}

// withKey identifies the caller by the key in the request. A wrong key is refused even where none is
// needed, so that a program does not take the public view for its own.
func (s *server) withKey(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Request().Header
		key := header.Get(protocolHeader)
		if given := header.Get(echo.HeaderAuthorization); given != "" {
			scheme, token, _ := strings.Cut(given, " ")
			if key = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") || key == "" {
				return rules.Errorf(rules.Unauthorised, `give the key as "Authorization: Bearer KEY"`)
			}
		}
		if key != "" {
			if err := s.identify(c, key); err != nil {
				return err
			}
		}
		return next(c)
	}
}

// withCookie identifies the organiser on their pages. With a stale cookie they are anyone.
func (s *server) withCookie(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		cookie, err := c.Cookie(organiserCookie)
		if err == nil && s.identify(c, cookie.Value) == nil && callerOf(c).Station != rules.Organiser {
			c.Set(callerKey, nil)
		}
		return next(c)
	}
}

// identify also takes a key percent-encoded, as pages send it: one chosen by hand may hold characters
// that a header or a cookie may not.
func (s *server) identify(c echo.Context, key string) error {
	ctx := c.Request().Context()
	caller, err := s.Referee.Identify(ctx, key)
	if decoded, _ := url.PathUnescape(key); err != nil && decoded != key && decoded != "" {
		caller, err = s.Referee.Identify(ctx, decoded)
	}
	c.Set(callerKey, caller)
	return err
}

func needsKey(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if callerOf(c).Station == rules.Public {
			return rules.Errorf(rules.Unauthorised, "this needs a key").Because("key.needed")
		}
		return next(c)
	}
}

func needsOrganiser(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if callerOf(c).Station != rules.Organiser {
			return errNotOrganiser
		}
		return next(c)
	}
}

var errNotOrganiser = rules.Errorf(rules.Forbidden, "this needs the organiser's key")

// rememberOrganiser lets a browser open the organiser's pages, or with no key stops that.
func rememberOrganiser(c echo.Context, key string) {
	cookie := &http.Cookie{
		Name:     organiserCookie,
		Value:    escapeKey(key),
		Path:     "/",
		MaxAge:   cookieLifetime,
		HttpOnly: true,
		Secure:   c.IsTLS(),
		SameSite: http.SameSiteLaxMode,
	}
	if key == "" {
		cookie.MaxAge = -1
	}
	c.SetCookie(cookie)
}

func leave(c echo.Context) error {
	rememberOrganiser(c, "")
	return seeOther(c, "/")
}
