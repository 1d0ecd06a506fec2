package rig

import (
	"os"
	"testing"
)

// Engine is a browser engine other than Chromium's.
type Engine struct {
	Name string
	// prepare skips the test if the engine is not installed. Otherwise it returns a way to start the browser,
	// which keeps its cache and storage in profile.
	prepare func(t testing.TB, profile string) func() session
}

// The engines. WebKit is WebKitGTK, which shares its core with Safari but not its network layer or its limits.
var (
	Firefox = Engine{Name: "Firefox", prepare: prepareFirefox}
	WebKit  = Engine{Name: "WebKit", prepare: prepareWebKit}
)

// session is one run of an engine's browser, with one tab of a phone's size.
type session interface {
	driver
	// quit closes the browser as its user would, and waits until its processes have ended.
	quit() error
}

// faultScript runs before each page's own scripts. Its list outlasts the page, but not the tab.
const faultScript = `() => {
  const note = (fault) => sessionStorage.setItem("rigFaults", (sessionStorage.rigFaults ?? "") + fault + "\n");
  addEventListener("error", (event) => note(event.filename + ":" + event.lineno + ": " + event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective + " " + event.blockedURI));
}`

// EnginePhone is a phone whose browser has another engine than Chromium's.
// Its tab can open, read, wait, tap and take a [Tab.ViewportPicture]; anything else fails the test.
type EnginePhone struct {
	t       testing.TB
	start   func() session
	session session // nil while the browser is closed
	tab     *Tab
}

// NewEnginePhone returns a phone that has never seen the server. Without the engine the test is skipped.
func NewEnginePhone(t testing.TB, engine Engine) *EnginePhone {
	t.Helper()
	return &EnginePhone{t: t, start: engine.prepare(t, profileFolder(t))}
}

// Open opens url in the phone's one tab, starting the browser if it is closed.
func (p *EnginePhone) Open(url string) *Tab {
	p.t.Helper()
	if p.session == nil {
		p.session = p.start()
		p.tab = &Tab{t: p.t, driver: p.session, screen: Phone}
		p.t.Cleanup(p.Quit)
	}
	p.tab.Open(url)
	return p.tab
}

// Quit closes the browser. An uncaught exception or a Content-Security-Policy violation in it fails the test.
func (p *EnginePhone) Quit() {
	p.t.Helper()
	if p.session == nil {
		return
	}
	session := p.session
	p.session = nil
	var faults string
	if err := session.evaluate(`sessionStorage.rigFaults ?? ""`, &faults); err != nil {
		p.t.Errorf("read the page's faults: %v", err)
	} else if faults != "" {
		p.t.Errorf("a page went wrong:\n%s", faults)
	}
	must(p.t, session.quit())
}

// mouseActions is [driver.mouse] as both WebDriver protocols say it. They keep the mouse on the screen.
func mouseActions(at point, down bool) []Fields {
	button := Fields{"type": "pointerUp", "button": 0}
	if down {
		button["type"] = "pointerDown"
	}
	move := Fields{"type": "pointerMove", "x": max(int(at.X), 0), "y": max(int(at.Y), 0), "duration": 0}
	return []Fields{{
		"type": "pointer", "id": "mouse", "parameters": Fields{"pointerType": "mouse"}, "actions": []Fields{move, button},
	}}
}

func writeFile(t testing.TB, path, content string, mode os.FileMode) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), mode))
}
