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
	callerKey = "caller"
	// A browser lets no page over HTTP replace a Secure cookie, so each scheme has its own.
	organiserCookie = "organiser"
	plainCookie     = "organiser-http"
	// A page sets sharedCookie when its device begins to go from player to player, which it can do without the server.
	sharedCookie   = "shared-device"
	cookieLifetime = 365 * 24 * 60 * 60
	protocolHeader = "Sec-WebSocket-Protocol"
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

// withCookie identifies the organiser by their cookie. A stale cookie counts as no key.
func (s *server) withCookie(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		for _, key := range organiserKeys(c) {
			if s.identify(c, key) == nil && callerOf(c).Station == rules.Organiser {
				break
			}
			c.Set(callerKey, nil)
		}
		return next(c)
	}
}

// organiserKeys returns what the browser's cookies offer as the organiser's key. A shared device offers none.
func organiserKeys(c echo.Context) (keys []string) {
	if isShared(c) {
		return nil
	}
	for _, cookie := range c.Cookies() {
		if cookie.Name == organiserCookie || cookie.Name == plainCookie {
			keys = append(keys, cookie.Value)
		}
	}
	return keys
}

func isShared(c echo.Context) bool {
	_, err := c.Cookie(sharedCookie)
	return err == nil
}

// identify returns the caller that a key stands for. It also accepts the key percent-encoded, as pages send it: a key
// chosen by hand may hold characters that a header or a cookie may not.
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

// rememberOrganiser lets a browser open the organiser's pages.
func rememberOrganiser(c echo.Context, key string) {
	name := plainCookie
	if c.IsTLS() {
		name = organiserCookie
	}
	setKeyCookie(c, name, key, cookieLifetime)
	if isShared(c) {
		setKeyCookie(c, sharedCookie, "", -1)
	}
}

func setKeyCookie(c echo.Context, name, key string, maxAge int) {
	c.SetCookie(&http.Cookie{
		Name:     name,
		Value:    escapeKey(key),
		Path:     "/",
		MaxAge:   maxAge,
		HttpOnly: true,
		Secure:   c.IsTLS() && name == organiserCookie,
		SameSite: http.SameSiteLaxMode,
	})
}

func leave(c echo.Context) error {
	setKeyCookie(c, plainCookie, "", -1)
	setKeyCookie(c, organiserCookie, "", -1)
	return seeOther(c, "/")
}
