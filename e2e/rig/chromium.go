package rig

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

const chromiumVariable = "CAMPREF_CHROMIUM"

// findChromium returns the browser's path. Without one the test is skipped, except in CI, where that would hide it.
func findChromium(t testing.TB) string {
	t.Helper()
	if chosen := os.Getenv(chromiumVariable); chosen != "" {
		return chosen
	}
	for _, candidate := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		filepath.Join(os.Getenv("ProgramFiles"), `Google\Chrome\Application\chrome.exe`),
		filepath.Join(os.Getenv("LOCALAPPDATA"), `Google\Chrome\Application\chrome.exe`),
		filepath.Join(os.Getenv("ProgramFiles(x86)"), `Microsoft\Edge\Application\msedge.exe`),
	} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	const remedy = "no browser found: install Chromium or Chrome (on Debian, `apt install chromium " +
		"fonts-noto-color-emoji`), or set " + chromiumVariable + " to its path"
	SkipUnlessInCI(t, remedy)
	return ""
}

// findSharedChromium prefers Debian's headless shell, which is Chromium without windows and profiles, and takes
// much less processor time. The script in /usr/bin would leave it running when killed.
func findSharedChromium(t testing.TB) string {
	t.Helper()
	if path, err := exec.LookPath("/usr/lib/chromium/chromium-headless-shell"); err == nil && os.Getenv(chromiumVariable) == "" {
		return path
	}
	return findChromium(t)
}

// chromium is a running browser.
type chromium struct {
	ctx    context.Context
	cancel context.CancelFunc
}

func launchChromium(path string, extra ...chromedp.ExecAllocatorOption) (*chromium, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root.
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// Processes are most of the cost of a short test: one would wait as a spare, one would serve the network,
		// and one would draw each window's unseen address bar.
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,SpareRendererForSitePerProcess,"+
			"InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"),
		// Like the camp, the tests have no internet.
		chromedp.Flag("host-resolver-rules",
			"MAP "+Host+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"),
	}, extra)
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		cancel()
		return nil, fmt.Errorf("start %s: %w", path, err)
	}
	return &chromium{ctx: ctx, cancel: cancel}, nil
}

// quit closes the browser as its user would, so that it saves what it has.
func (c *chromium) quit() {
	ctx, cancel := context.WithTimeout(c.ctx, Timeout)
	defer cancel()
	_ = chromedp.Cancel(ctx) // If it will not go, it is killed.
	c.kill()
}

func (c *chromium) kill() { c.cancel() }

// shared is the browser that devices use unless they ask for their own, because starting one takes seconds.
var shared struct {
	once    sync.Once
	browser *chromium
	err     error
}

func sharedChromium(t testing.TB) *chromium {
	t.Helper()
	path := findSharedChromium(t)
	shared.once.Do(func() { shared.browser, shared.err = launchChromium(path) })
	must(t, shared.err)
	return shared.browser
}

func quitSharedChromium() {
	if shared.browser != nil {
		shared.browser.quit()
	}
}
