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

// weighHeartbeats lists the sizes of the answers to heartbeats. Only the first belongs to a visit; a slow machine gets more.
var weighHeartbeats = rig.InitScript(`{
	window.heartbeats = [];
	window.WebSocket = class extends WebSocket {
		constructor(...options) {
			super(...options);
			this.addEventListener("message", ({ data }) => data.startsWith('{"time"') && heartbeats.push(data.length));
		}
	};
}`)

func TestAFirstVisitToTheBasePageTransfersAtMost50KB(t *testing.T) {
	t.Parallel()
	// Russian is the longest of the languages, and the runner's script is the last thing to be fetched.
	leader := fixture.StartedGame(t).Base(1, rig.Language("ru"), weighHeartbeats)
	leader.WaitFor(`"loaded" in document.querySelector("#runner-template").dataset`)
	transferred := leader.BytesTransferred()
	var heartbeats []int64
	leader.Eval("heartbeats.slice(1)", &heartbeats)
	for _, size := range heartbeats {
		transferred -= size
	}
	t.Logf("transferred %d bytes", transferred)
	if transferred > 50<<10 {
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
