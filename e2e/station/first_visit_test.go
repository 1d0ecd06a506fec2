package station

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestAFirstVisitToTheBasePageTransfersAtMost50KBBeforeItIsUsable(t *testing.T) {
	t.Parallel()
	// Russian is the longest of the languages.
	leader := fixture.StartedGame(t).Base(1, rig.Language("ru"), rig.WeighFirstVisit)
	transferred := leader.FirstVisit().Bytes
	t.Logf("transferred %d bytes", transferred)
	if transferred > 50<<10 || transferred < 20<<10 {
		t.Errorf("transferred %d bytes", transferred)
	}
}

func TestAFirstVisitToTheBasePageMakesAtMost8RequestsBeforeItIsUsable(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)

	// The page opens its live connection once it has drawn its controls. The proxy lists every request before that.
	var requests []string
	var mutex sync.Mutex
	usable := make(chan []string, 1)
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: g.Server.Addr})
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		if strings.HasSuffix(r.URL.Path, "/live") {
			select {
			case usable <- slices.Clone(requests):
			default:
			}
		}
		requests = append(requests, r.URL.Path)
		mutex.Unlock()
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	port := func(address string) string { return address[strings.LastIndex(address, ":"):] }
	phone := pages.OpenStation(t, strings.Replace(g.Game.Base(1).Link, port(g.Server.Addr), port(proxy.URL), 1))
	phone.WaitVisible("#new-card")
	phone.WaitFor(`location.port === "` + port(proxy.URL)[1:] + `"`)
	counted := <-usable
	t.Logf("Chromium made %d requests: %q", len(counted), counted)

	// Another browser may also fetch the icons and the manifest that this one leaves until later.
	var linked []string
	phone.Eval(`[...document.querySelectorAll("link[href^='/']")].map((link) => link.getAttribute("href"))`, &linked)
	for _, path := range linked {
		if !slices.Contains(counted, path) {
			counted = append(counted, path)
		}
	}
	if len(counted) > 8 {
		t.Errorf("%d requests: %q", len(counted), counted)
	}
}
