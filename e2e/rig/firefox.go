package rig

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// Like the camp, the tests have no internet: no name resolves but Host. The rest spares the processor.
const firefoxPreferences = `
user_pref("network.dns.localDomains", "` + Host + `");
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("intl.accept_languages", "en-GB");
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtabpage.enabled", false);
`

func prepareFirefox(t testing.TB, profile string) func() session {
	t.Helper()
	for _, candidate := range []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"} {
		if path, err := exec.LookPath(candidate); err == nil {
			writeFile(t, filepath.Join(profile, "user.js"), firefoxPreferences, 0o644)
			return func() session { return startFirefox(t, path, profile) }
		}
	}
	SkipUnlessInCI(t, "Firefox is not installed: on Debian, `apt install firefox-esr`")
	return nil
}

// firefox is driven by WebDriver BiDi (https://www.w3.org/TR/webdriver-bidi/), one command at a time.
type firefox struct {
	process *process
	socket  *websocket.Conn
	lastID  int
	tab     string
}

func startFirefox(t testing.TB, path, profile string) *firefox {
	t.Helper()
	f := &firefox{process: startProcess(t, []string{"MOZ_CRASHREPORTER_DISABLE=1"}, path,
		"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0")}
	address := f.process.waitOutput(t, `WebDriver BiDi listening on (ws://\S+)\s`)

	ctx, cancel := context.WithTimeout(t.Context(), slowStart)
	defer cancel()
	var err error
	f.socket, _, err = websocket.Dial(ctx, address+"/session", nil) //nolint:bodyclose // Dial closes it.
	must(t, err)
	f.socket.SetReadLimit(-1)

	must(t, f.call("session.new", Fields{"capabilities": Fields{}}, nil))
	must(t, f.call("script.addPreloadScript", Fields{"functionDeclaration": faultScript}, nil))
	var created struct{ Context string }
	must(t, f.call("browsingContext.create", Fields{"type": "tab"}, &created))
	f.tab = created.Context
	viewport := Fields{"width": Phone.Width, "height": Phone.Height}
	must(t, f.call("browsingContext.setViewport", Fields{"context": f.tab, "viewport": viewport}, nil))
	return f
}

// call takes the next message for the answer, since the session subscribes to no events.
func (f *firefox) call(method string, params Fields, into any) error {
	ctx, cancel := context.WithTimeout(context.Background(), slowStart)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, Fields{"id": f.lastID, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	answer := struct {
		Error, Message string
		Result         any
	}{Result: into}
	if err := wsjson.Read(ctx, f.socket, &answer); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	if answer.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return nil
}

// navigate does not wait for the page to load, which one that moves on by script never does.
func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", Fields{"context": f.tab, "url": url, "wait": "none"}, nil)
}

func (f *firefox) evaluate(script string, into any) error {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", Fields{
		"expression": "(async () => JSON.stringify(await (" + script + ") ?? null))()",
		"target":     Fields{"context": f.tab}, "awaitPromise": true,
	}, &outcome)
	switch {
	case outcome.ExceptionDetails != nil:
		return errors.New(outcome.ExceptionDetails.Text)
	case err != nil || into == nil:
		return err
	}
	return json.Unmarshal([]byte(outcome.Result.Value), into)
}

func (f *firefox) mouse(at point, down bool) error {
	return f.call("input.performActions", Fields{"context": f.tab, "actions": mouseActions(at, down)}, nil)
}

func (f *firefox) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", Fields{"context": f.tab}, &picture)
	return picture.Data, err
}

func (f *firefox) quit() error {
	_ = f.call("browser.close", Fields{}, nil) // It may hang up before it answers.
	_ = f.socket.CloseNow()
	return f.process.wait()
}
