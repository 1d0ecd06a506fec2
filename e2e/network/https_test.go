package network

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestOverHTTPSTheBasePageIsInstallableStaysAwakeAndReloadsWithoutTheServer(t *testing.T) {
	t.Parallel()
	g := &fixture.GameServer{T: t, Server: rig.Start(t, rig.Flags("--https"))}
	g.CreateGame(nil)
	g.Record(rig.Fields{"type": "start"})
	const noteWakeLock = `if (window.WakeLock) {
		WakeLock.prototype.request = async (type) => { window.wakeLockAsked = type; };
	}`
	station := g.Game.Base(1)
	station.Link = fixture.OverHTTPS(station.Link)
	phone := g.PhoneOnWiFi(station, fixture.Trusting(fixture.Authority(t, g.Server)), rig.InitScript(noteWakeLock))
	phone.WaitFor(`window.wakeLockAsked === "screen"`)
	phone.WaitFor(`navigator.serviceWorker.controller`)
	for _, problem := range rig.Call(phone.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("the page cannot be installed: %s", problem.ErrorID)
	}
	rig.Eventually(t, func() error {
		return phone.TryEval(`caches.match(location.pathname).then((stored) => stored.status)`, nil)
	})
	var start string
	phone.Eval(`fetch(document.querySelector("[rel=manifest]").href).then((answer) => answer.json())
		.then((manifest) => new URL(manifest.start_url, location).href)`, &start)

	phone.LeaveRange()
	phone.NewCard("blue", 5)
	rig.Call(phone.Tab, network.ClearBrowserCache, cdp.Empty{})
	phone.Reload()
	phone.WaitRow("blue")
	phone.Link = start
	phone.Scan().WaitRow("blue")
	phone.ComeBack()

	plain := pages.Base{Station: pages.Station{Tab: phone.Device.Open(g.Game.Base(1).Link), T: t}}
	plain.WaitRow("blue")
	if len(rig.Call(plain.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors) == 0 {
		t.Error("this browser finds even a plain HTTP page installable, so its verdict means nothing")
	}
}

func TestTheGuideOffersAnAuthorityThatOutlivesARestart(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Flags("--https"))
	server.WaitOutput(server.URL + "/certificate")
	authority := fixture.Authority(t, server)
	server.Restart()

	guide := rig.NewDevice(t, rig.Phone).Open(server.URL + "/certificate")
	guide.WaitText(".steps", authority.Subject.CommonName)
	guide.WaitText("p", fmt.Sprintf("% X", sha256.Sum256(authority.Raw)))
	saved, err := os.ReadFile(guide.Download("#download"))
	if err != nil || !bytes.Equal(saved, authority.Raw) {
		t.Errorf("the download is not the authority (%v)", err)
	}
	if err := guide.TryOpen(fixture.OverHTTPS(server.URL)); err == nil || !strings.Contains(err.Error(), "ERR_CERT_AUTHORITY_INVALID") {
		t.Errorf("a phone without the authority gets %v", err)
	}
}

func TestTheOrganiserSignsInOverHTTPSAndThenOverHTTP(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Flags("--https"))
	tab := rig.NewDevice(t, rig.Phone, fixture.Trusting(fixture.Authority(t, server))).NewTab()
	const signOut = `[action="/leave"] button`
	for _, address := range []string{fixture.OverHTTPS(server.URL), server.URL} {
		tab.Open(address + "/join#" + rig.OrganiserKey)
		tab.WaitVisible(signOut)
		tab.WaitFor(`location.origin === "` + address + `"`)
	}
	tab.Open(fixture.OverHTTPS(server.URL))
	tab.Tap(signOut)
	tab.WaitVisible("#key-form")
	tab.Open(server.URL)
	tab.WaitVisible("#key-form")
}
