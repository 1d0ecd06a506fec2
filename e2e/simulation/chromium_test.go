package simulation_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/chromedp/cdproto/page"

	"campref/e2e/rig"
)

// chromium shows the phones' pages and the desk in a real browser, which loads them over loopback.
type chromium struct {
	t *testing.T
	// batches counts the batches of records that the desk's script has had answered.
	batches atomic.Int64
}

func startChromium(t *testing.T) *chromium { return &chromium{t: t} }

func (c *chromium) startLaptop(now moment) *laptop {
	server := httptest.NewUnstartedServer(nil)
	l := startLaptop(c.t, fmt.Sprintf("http://%s:%d", rig.Host, server.Listener.Addr().(*net.TCPAddr).Port), now)
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.ServeHTTP(w, r); strings.HasSuffix(r.URL.Path, "/records") {
			c.batches.Add(1)
		}
	})
	server.Start()
	c.t.Cleanup(server.Close)
	return l
}

func (c *chromium) newTab() tab {
	harness, err := os.ReadFile("page.js")
	must(c.t, err)
	return chromiumTab{rig.NewDevice(c.t, rig.Phone, rig.InitScript(string(harness))).NewTab()}
}

type chromiumTab struct{ *rig.Tab }

func (c chromiumTab) open(url, _ string, now moment) stepResult {
	rig.Call(c.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: fmt.Sprintf("window.simulatedNow = %d", now),
	})
	if url == "reload" {
		c.Reload()
		return stepResult{}
	}
	c.Open("about:blank") // or a new fragment would load nothing
	c.Open(url)
	return stepResult{}
}

func (c chromiumTab) step(values map[string]any) (result stepResult) {
	encoded, _ := json.Marshal(values)
	c.Eval(fmt.Sprintf("simulation.step(%s)", encoded), &result)
	return result
}

func (c chromiumTab) close() { c.Close() }

// chromiumDesk types into the desk's fields by script, and clicks with the mouse.
type chromiumDesk struct {
	*chromium
	*rig.Tab
	origin string
}

func (c *chromium) newDeskBrowser(l *laptop) deskBrowser {
	desk := chromiumDesk{c, rig.NewDevice(c.t, rig.Laptop).Open(l.origin + "/join#" + organiserKey), l.origin}
	desk.WaitFor(`location.pathname !== "/join"`)
	return desk
}

func (c chromiumDesk) open(path string) (*goquery.Document, error) {
	c.Open(c.origin + path)
	return c.read()
}

func (c chromiumDesk) read() (*goquery.Document, error) {
	var html string
	// The desk may be loading itself again.
	rig.Eventually(c.t, func() error {
		return c.TryEval(`(document.readyState === "complete" ? document.documentElement : null).outerHTML`, &html)
	})
	return goquery.NewDocumentFromReader(strings.NewReader(html))
}

const fillInScript = `((selector, typed) => {
	if (document.readyState !== "complete") throw new Error("the page is loading");
	dispatchEvent(new Event("pointerdown")); // a page that is in use does not load itself again
	for (const [name, value] of Object.entries(typed ?? {})) {
		for (const field of document.getElementsByName(name)) {
			if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.value === value;
			else field.value = value;
		}
	}
	const button = document.querySelector(selector);
	button.closest("details")?.setAttribute("open", "");
	window.simulatedPageIsOld = true;
	return Boolean(button.dataset.records);
})(...%s)`

func (c chromiumDesk) press(selector string, typed fields) (*goquery.Document, error) {
	values, _ := json.Marshal([]any{selector, typed})
	var writesRecords bool
	rig.Eventually(c.t, func() error { return c.TryEval(fmt.Sprintf(fillInScript, values), &writesRecords) })
	batches := c.batches.Load()
	if c.Tap(selector); writesRecords {
		rig.Eventually(c.t, func() error {
			if c.batches.Load() == batches {
				return errors.New("the desk has sent nothing")
			}
			return nil
		})
		c.Reload()
	}
	c.WaitFor(`!window.simulatedPageIsOld && document.readyState === "complete"`)
	return c.read()
}
