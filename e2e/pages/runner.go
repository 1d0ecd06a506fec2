package pages

import (
	"fmt"
	"strconv"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

// WaitRunnerScript waits until the phone has the script that makes a runner's codes, which comes after the page.
func (s Station) WaitRunnerScript() {
	s.T.Helper()
	s.WaitFor(`"loaded" in document.querySelector("#runner-template").dataset`)
}

// PhotographCodes shows the station's codes for a runner, and returns the link that a screenshot of each one holds.
func (s Station) PhotographCodes() (links []string) {
	s.T.Helper()
	s.WaitRunnerScript()
	s.Menu("runner")
	s.WaitVisible("#runner-code")
	var parts string
	s.Eval(`document.querySelector("#runner-code").dataset.parts`, &parts)
	count, err := strconv.Atoi(parts)
	expect.NoError(s.T, err)
	for part := range count {
		s.WaitVisible(fmt.Sprintf(`#runner-code[data-part="%d"]`, part+1))
		expect.StaysWithin(s.T, s.Tab, "#choices", "#runner-code")
		// The reader misses some perfect codes if the rest of the screen is in the picture.
		link, err := rig.ReadQR(s.Picture("#runner-code"))
		expect.NoError(s.T, err)
		links = append(links, link)
		s.Tap("#runner-next")
	}
	s.WaitGone("#runner-code")
	return links
}

// Runner is a phone on the camp's Wi-Fi that has no key.
type Runner struct {
	*rig.Tab
	T *testing.T
	// Server replaces the address in a link, since a station out of range is behind a proxy that is cut.
	Server string
}

// NewRunner returns a phone that has never seen the server.
func NewRunner(t *testing.T, server *rig.Server, options ...rig.DeviceOption) Runner {
	t.Helper()
	return Runner{Tab: rig.NewDevice(t, rig.Phone, options...).NewTab(), T: t, Server: server.URL}
}

// Deliver opens a code's link in the runner's one tab, and returns what the page says of it.
func (r Runner) Deliver(link string) string {
	r.T.Helper()
	code := expect.Submatch(r.T, link, `/r#(.*)`)
	r.Open(r.Server + "/r#" + code)
	return r.Text(fmt.Sprintf(`#deliveries li:first-child[data-code=%q]:not([data-state="sending"])`, code))
}
