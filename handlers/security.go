package handlers

import (
	"net/http"
	"net/url"
	"regexp"

	"github.com/labstack/echo/v4"

	"campref/rules"
)

const strictPolicy = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'; " +
	"img-src 'self' data:; manifest-src 'self'"

var plainHost = regexp.MustCompile(`^[\w.:\[\]-]+$`)

// pagePolicy lets a page load only from this server, and run no inline script or style.
func pagePolicy(c echo.Context) string {
	policy := strictPolicy + "; script-src 'self'; style-src 'self'; connect-src 'self'"
	// Safari 15 does not count the server's own WebSockets as 'self'.
	if host := c.Request().Host; plainHost.MatchString(host) {
		policy += " ws://" + host + " wss://" + host
	}
	return policy
}

func setPolicy(c echo.Context, policy string) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, policy)
	header.Set(echo.HeaderReferrerPolicy, "same-origin")
}

// guardPage refuses a form that another site posts with the organiser's cookie. It goes by Origin,
// because browsers send Sec-Fetch-Site only to secure addresses.
func guardPage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		setPolicy(c, pagePolicy(c))
		request := c.Request()
		if origin := request.Header.Get(echo.HeaderOrigin); request.Method != http.MethodGet && origin != "" {
			if from, err := url.Parse(origin); err != nil || from.Host != request.Host {
				return rules.Errorf(rules.Forbidden, "this form was sent from another site")
			}
		}
		return next(c)
	}
}

// fresh marks an answer that no cache may keep.
func fresh(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		forbidCaching(c)
		return next(c)
	}
}

func forbidCaching(c echo.Context) {
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderXContentTypeOptions, "nosniff")
}
