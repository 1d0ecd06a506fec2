package rig

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Tab is one page of a device. Every tab counts as visible and focused, so all of them stay live.
// An uncaught exception or a Content-Security-Policy violation in it fails the test, and dialogs are accepted.
type Tab struct {
	t      testing.TB
	driver driver

	// Only a tab of Chromium has these.
	device *Device
	ctx    context.Context
	cancel context.CancelFunc

	screen    Screen
	taps      int
	held      point
	received  atomic.Int64
	transfers transfers
	faults    syncBuffer
}

// NewTab opens an empty tab.
func (d *Device) NewTab() *Tab {
	d.t.Helper()
	if d.browser == nil {
		d.start()
	}
	tab := &Tab{t: d.t, device: d}
	tab.driver = devTools{tab}
	options := []chromedp.ContextOption{chromedp.WithListener(tab.handleEvent)}
	if d.storage != "" {
		options = append(options, chromedp.WithExistingBrowserContext(d.storage))
	}
	tab.ctx, tab.cancel = chromedp.NewContext(d.browser.ctx, options...)
	d.tabs = append(d.tabs, tab)
	d.t.Cleanup(tab.reportFaults)
	must(d.t, chromedp.Do(tab.ctx))
	tab.emulate(d)
	return tab
}

// SetScheme makes the tab prefer the colour scheme "light" or "dark".
func (tab *Tab) SetScheme(scheme string) {
	tab.t.Helper()
	motion := "reduce"
	if tab.device.effects {
		motion = "no-preference"
	}
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion}},
	})
}

func (tab *Tab) emulate(d *Device) {
	tab.t.Helper()
	tab.Resize(d.screen)
	Call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.SetScheme(d.scheme)
	var agent string
	tab.Eval("navigator.userAgent", &agent)
	Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: agent, AcceptLanguage: d.language,
	})
	for _, source := range d.scripts {
		Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
}

// Screen is the tab's present screen.
func (tab *Tab) Screen() Screen { return tab.screen }

// Resize gives the tab another screen.
func (tab *Tab) Resize(screen Screen) {
	tab.t.Helper()
	tab.screen = screen
	Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: screen.Width, Height: screen.Height, DeviceScaleFactor: 1, Mobile: screen.Touch,
	})
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: screen.Touch})
}

// Open goes to url and waits until a page has loaded. A page that then moves on by script may not have done so yet.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.must(tab.TryOpen(url))
}

// TryOpen is Open for a page that may be out of reach.
func (tab *Tab) TryOpen(url string) error {
	tab.t.Helper()
	if err := tab.driver.navigate(url); err != nil {
		return fmt.Errorf("open %s: %w", url, err)
	}
	tab.WaitFor(`document.readyState === "complete"`)
	return nil
}

// Reload reloads the page and waits for what comes, which may be the browser's error page.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Eval("window.rigBeforeReload = true", nil)
	Call(tab, page.Reload, page.ReloadParams{})
	tab.WaitFor(`!window.rigBeforeReload && document.readyState === "complete"`)
}

// TakeCookies gives the tab's device the cookies that an answer sets, as if it had come from url.
func (tab *Tab) TakeCookies(url string, answer Answer) {
	tab.t.Helper()
	for _, cookie := range (&http.Response{Header: answer.Header}).Cookies() {
		Call(tab, network.SetCookie, network.SetCookieParams{
			URL: url, Name: cookie.Name, Value: cookie.Value, Path: cookie.Path, HTTPOnly: new(cookie.HttpOnly),
		})
	}
}

// Close closes the tab. The device keeps its storage.
func (tab *Tab) Close() { tab.cancel() }

// Call sends the tab any command of the DevTools protocol, for what the rig has no method for.
func Call[Params, Reply any](tab *Tab, command cdp.Command[Params, Reply], params Params) Reply {
	tab.t.Helper()
	reply, err := tryCall(tab, command, params)
	tab.must(err)
	return reply
}

func tryCall[Params, Reply any](tab *Tab, command cdp.Command[Params, Reply], params Params) (Reply, error) {
	return attempt(tab, func(ctx context.Context, target *chromedp.Target) (Reply, error) {
		reply, err := cdp.Call(ctx, target, command, params)
		if err != nil {
			err = fmt.Errorf("%s: %w", command.Method, err)
		}
		return reply, err
	})
}

func perform[Reply any](tab *Tab, action chromedp.Action[Reply]) Reply {
	tab.t.Helper()
	reply, err := attempt(tab, action)
	tab.must(err)
	return reply
}

func attempt[Reply any](tab *Tab, action chromedp.Action[Reply]) (Reply, error) {
	if tab.ctx == nil {
		tab.t.Fatal("only a tab of Chromium can do this")
	}
	ctx, cancel := context.WithTimeout(tab.ctx, Timeout)
	defer cancel()
	return retryOn(betweenPages, func() (Reply, error) { return chromedp.Run(ctx, action) })
}

// must fails with what the page shows, which mostly explains why.
func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err == nil {
		return
	}
	var shown string
	if readErr := tab.TryEval(`location.href + " shows:\n" + document.body?.innerText`, &shown); readErr != nil {
		shown = "the page cannot be read: " + readErr.Error()
	}
	tab.t.Fatalf("%v\n%s", err, shown)
}
