package rig

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// Screen is a device's size in CSS pixels.
type Screen struct {
	Width, Height int64
	Touch         bool
}

// The screens of a camp.
var (
	Phone     = Screen{Width: 360, Height: 740, Touch: true}
	Projector = Screen{Width: 1280, Height: 720}
	Laptop    = Screen{Width: 1366, Height: 768}
)

// Device is one person's browser. Its tabs share storage, cookies and cache with each other and with no other device.
type Device struct {
	t         testing.TB
	screen    Screen
	language  string
	scheme    string
	effects   bool
	scripts   []string
	downloads string
	own       []chromedp.ExecAllocatorOption // not nil if the device has a browser to itself

	browser *chromium // nil until a tab is opened
	storage cdp.BrowserContextID
	tabs    []*Tab
}

// DeviceOption changes a device.
type DeviceOption func(*Device)

// Language sets Accept-Language and navigator.language, for example to "cs-CZ". It is "en-GB" otherwise.
func Language(tag string) DeviceOption { return func(d *Device) { d.language = tag } }

// Dark makes the device prefer a dark colour scheme.
func Dark() DeviceOption { return func(d *Device) { d.scheme = "dark" } }

// Effects gives a device animation, sound and video, for the tests that are about them. Other devices go without,
// because a page that plays any of them keeps its browser busy sixty times a second.
func Effects() DeviceOption { return func(d *Device) { d.effects = true } }

const withoutSoundAndVideo = "delete window.AudioContext; delete HTMLCanvasElement.prototype.captureStream"

// InitScript runs JavaScript in every page before the page's own, to set the clock wrong or break the storage.
func InitScript(source string) DeviceOption {
	return func(d *Device) { d.scripts = append(d.scripts, source) }
}

// OwnBrowser gives the device a Chromium of its own, with further options if any, and a profile on disk that
// outlives [Device.Kill] and [Device.Quit].
func OwnBrowser(options ...chromedp.ExecAllocatorOption) DeviceOption {
	return func(d *Device) {
		d.own = append([]chromedp.ExecAllocatorOption{chromedp.UserDataDir(profileFolder(d.t))}, options...)
	}
}

// profileFolder is not t.TempDir because a browser's last processes may still be writing as it is removed.
func profileFolder(t testing.TB) string {
	folder, err := os.MkdirTemp(tempDir, "profile-") //nolint:usetesting // See above.
	must(t, err)
	return folder
}

// NewDevice returns a device that has never seen the server. Without a browser the test is skipped.
func NewDevice(t testing.TB, screen Screen, options ...DeviceOption) *Device {
	t.Helper()
	findChromium(t)
	d := &Device{t: t, screen: screen, language: "en-GB", scheme: "light", downloads: t.TempDir()}
	for _, option := range options {
		option(d)
	}
	if !d.effects {
		d.scripts = append(d.scripts, withoutSoundAndVideo)
	}
	t.Cleanup(d.discard)
	return d
}

// Open opens url in a new tab.
func (d *Device) Open(url string) *Tab {
	d.t.Helper()
	tab := d.NewTab()
	tab.Open(url)
	return tab
}

// Kill ends the device's [OwnBrowser] with no chance to save. The next tab starts it again.
func (d *Device) Kill() {
	d.t.Helper()
	d.stop((*chromium).kill)
}

// Quit closes the device's [OwnBrowser] in good order. The next tab starts it again.
func (d *Device) Quit() {
	d.t.Helper()
	d.stop((*chromium).quit)
}

func (d *Device) stop(end func(*chromium)) {
	d.t.Helper()
	if d.own == nil || d.browser == nil {
		d.t.Fatal("only a device made with rig.OwnBrowser, and with a tab opened, can be stopped")
	}
	end(d.browser)
	d.browser = nil
}

func (d *Device) start() {
	d.t.Helper()
	var err error
	if d.own != nil {
		d.browser, err = launchChromium(findChromium(d.t), d.own...)
	} else {
		d.browser = sharedChromium(d.t)
		var created target.CreateBrowserContextResult
		created, err = chromedp.CallBrowser(d.browser.ctx, target.CreateBrowserContext, target.CreateBrowserContextParams{})
		d.storage = created.BrowserContextID
	}
	must(d.t, err)
	_, err = chromedp.CallBrowser(d.browser.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: d.storage, DownloadPath: d.downloads,
	})
	must(d.t, err)
}

func (d *Device) discard() {
	for _, tab := range d.tabs {
		tab.Close()
	}
	switch {
	case d.browser == nil:
	case d.own != nil:
		d.browser.kill()
	default:
		ctx, cancel := context.WithTimeout(d.browser.ctx, Timeout)
		defer cancel()
		storage := target.DisposeBrowserContextParams{BrowserContextID: d.storage}
		if _, err := chromedp.CallBrowser(ctx, target.DisposeBrowserContext, storage); err != nil {
			d.t.Errorf("discard a device: %v", err)
		}
	}
}
