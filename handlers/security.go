package handlers

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/rules"
)

const strictPolicy = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'; " +
	"img-src 'self' data:; manifest-src 'self'"

var plainHost = regexp.MustCompile(`^[\w.:\[\]-]+$`)

// inlineSources name a page's inline style and script in a security policy. Each is empty, or starts with a space.
type inlineSources struct{ style, script string }

// inlineSourcesOf is only for a page that holds no user's text.
func inlineSourcesOf(page []byte) inlineSources {
	hash := func(start, end string) string {
		_, rest, found := strings.Cut(string(page), start)
		if !found {
			return ""
		}
		source, _, _ := strings.Cut(rest, end)
		sum := sha256.Sum256([]byte(source))
		return " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return inlineSources{hash("<style>", "</style>"), hash(`<script type="module">`, "</script>")}
}

// pagePolicy lets a page load only from this server, and run only the given inline script and style.
func (s *server) pagePolicy(c echo.Context, inline inlineSources) string {
	sources := []string{"'self'"}
	// Safari 15 does not count the server's own WebSockets as 'self'.
	for _, host := range s.ownHosts(c) {
		if plainHost.MatchString(host) {
			sources = append(sources, "ws://"+host, "wss://"+host)
		}
	}
	return strictPolicy + "; script-src 'self'" + inline.script + "; style-src 'self'" + inline.style +
		"; font-src 'self'; connect-src " + strings.Join(sources, " ")
}

func setPolicy(c echo.Context, policy string) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, policy)
	header.Set(echo.HeaderReferrerPolicy, "same-origin")
}

// fixedOrigin is the address given with --url, as a browser writes it. A proxy at that address may
// put its own Host on the requests that it passes on.
func fixedOrigin(links *Links) (origin *url.URL, given bool) {
	origin, err := url.Parse(strings.ToLower(links.Fixed))
	if err != nil || origin.Host == "" {
		return nil, false
	}
	origin.Host = strings.TrimSuffix(origin.Host, map[string]string{"http": ":80", "https": ":443"}[origin.Scheme])
	return origin, true
}

// ownHosts lists the names under which the browser may have reached this server.
func (s *server) ownHosts(c echo.Context) []string {
	hosts := []string{c.Request().Host}
	if origin, given := fixedOrigin(s.Links); given {
		hosts = append(hosts, origin.Host)
	}
	return slices.Compact(hosts)
}

func originsOf(links *Links) *http.CrossOriginProtection {
	origins := http.NewCrossOriginProtection()
	if origin, given := fixedOrigin(links); given {
		_ = origins.AddTrustedOrigin(origin.Scheme + "://" + origin.Host) // it has just these two parts
	}
	return origins
}

// securePage refuses a form that another site posts with the organiser's cookie.
func (s *server) securePage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		setPolicy(c, s.pagePolicy(c, inlineSources{}))
		if s.origins.Check(c.Request()) != nil {
			return rules.Errorf(rules.Forbidden, "this form was sent from another site; behind a proxy, give its address with --url")
		}
		return next(c)
	}
}

// noStore marks an answer that no cache may keep.
func noStore(next echo.HandlerFunc) echo.HandlerFunc {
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
