package rig

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"
)

//go:embed webkit.py
var webKitBrowser string

func prepareWebKit(t testing.TB, profile string) func() session {
	t.Helper()
	_, noDriver := exec.LookPath("WebKitWebDriver")
	_, noDisplay := exec.LookPath("Xvfb")
	const libraries = `import ctypes, gi; gi.require_version("WebKit2", "4.1"); ctypes.CDLL("libnss_wrapper.so")`
	if errors.Join(noDriver, noDisplay, exec.Command("/usr/bin/python3", "-c", libraries).Run()) != nil {
		SkipUnlessInCI(t, "WebKit is not installed: on Debian, "+
			"`apt install webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb libnss-wrapper`")
	}

	browser, hosts := filepath.Join(profile, "browser"), filepath.Join(profile, "hosts")
	writeFile(t, browser, webKitBrowser, 0o755)
	writeFile(t, hosts, "127.0.0.1 "+Host+"\n", 0o644)
	// Xvfb picks a free display and prints its number. With only an abstract socket it leaves no file behind.
	display := startProcess(t, nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-noreset",
		"-extension", "GLX").waitOutput(t, `(?m)^(\d+)\n`)
	env := []string{
		"DISPLAY=:" + display, "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
		"LD_PRELOAD=libnss_wrapper.so", "NSS_WRAPPER_HOSTS=" + hosts,
		// The browser neither uses the desktop's services nor starts any, which would outlive it.
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
		"GSETTINGS_BACKEND=memory",
	}
	options := Fields{"binary": browser, "args": []string{
		profile, fmt.Sprint(Phone.Width), fmt.Sprint(Phone.Height), "(" + faultScript + ")()",
	}}
	return func() session { return startWebKit(t, env, options) }
}

// webKit is driven by WebDriver (https://www.w3.org/TR/webdriver2/).
type webKit struct {
	process *process // the driver, whose child is the browser
	url     string   // of the session, once there is one
}

func startWebKit(t testing.TB, env []string, options Fields) *webKit {
	t.Helper()
	addr := FreeAddr(t)
	host, port, _ := net.SplitHostPort(addr)
	w := &webKit{process: startProcess(t, env, "WebKitWebDriver", "--host="+host, "--port="+port), url: "http://" + addr}
	must(t, pollWithin(slowStart, func() error { return w.call(http.MethodGet, "/status", nil, nil) }))

	var created struct{ SessionID string }
	wanted := Fields{"webkitgtk:browserOptions": options, "pageLoadStrategy": "none"}
	must(t, w.call(http.MethodPost, "/session", Fields{"capabilities": Fields{"alwaysMatch": wanted}}, &created))
	w.url += "/session/" + created.SessionID
	return w
}

var webDriverClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: slowStart}

func (w *webKit) call(method, path string, body, into any) error {
	content, err := encode(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, w.url+path, content)
	if err != nil {
		return err
	}
	response, err := webDriverClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	if into == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, into)
}

func (w *webKit) navigate(url string) error {
	return w.call(http.MethodPost, "/url", Fields{"url": url}, nil)
}

func (w *webKit) evaluate(script string, into any) error {
	return w.call(http.MethodPost, "/execute/sync", Fields{"script": "return (" + script + ")", "args": []any{}}, into)
}

func (w *webKit) mouse(at point, down bool) error {
	return w.call(http.MethodPost, "/actions", Fields{"actions": mouseActions(at, down)}, nil)
}

func (w *webKit) screenshot() (picture []byte, err error) {
	err = w.call(http.MethodGet, "/screenshot", nil, &picture)
	return picture, err
}

// quit kills only the driver. The browser's other processes save what they have, and end by themselves.
func (w *webKit) quit() error {
	return errors.Join(w.call(http.MethodDelete, "", nil, nil), w.process.command.Process.Kill(), w.process.wait())
}
