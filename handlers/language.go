package handlers

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/views/i18n"
)

const languageCookie = "lang"

// languageOf returns the language that was chosen in this browser, or else the browser's own.
func languageOf(c echo.Context) *i18n.Language {
	if chosen, known := i18n.ByCode(c.QueryParam("lang")); known {
		return chosen
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		if chosen, known := i18n.ByCode(cookie.Value); known {
			return chosen
		}
	}
	return i18n.Match(c.Request().Header.Get("Accept-Language"))
}

func withLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.SetRequest(c.Request().WithContext(i18n.With(c.Request().Context(), languageOf(c))))
		return next(c)
	}
}

func (s *server) languageChoose(c echo.Context) error {
	language, known := i18n.ByCode(c.Param("lang"))
	if !known {
		return errNoPage
	}
	c.SetCookie(&http.Cookie{
		Name: languageCookie, Value: language.Code, Path: "/", MaxAge: cookieLifetime, SameSite: http.SameSiteLaxMode,
	})
	return seeOther(c, s.returnPath(c))
}

// returnPath is the page of this server that the request came from, or else the first page.
func (s *server) returnPath(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || !slices.Contains(s.ownHosts(c), from.Host) || strings.HasPrefix(from.EscapedPath(), "//") {
		return "/"
	}
	query := from.Query()
	query.Del("lang")
	from.RawQuery = query.Encode()
	return from.RequestURI()
}
