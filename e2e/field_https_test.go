package e2e

import (
	"bytes"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"campref/e2e/rig"
)

// authorityOf downloads a server's certificate authority over plain HTTP, as a phone does.
func authorityOf(t *testing.T, server *rig.Server) *x509.Certificate {
	t.Helper()
	authority, err := x509.ParseCertificate(server.Public().Get("/certificate/campref.crt").Expect(http.StatusOK).Body)
	if err != nil {
		t.Fatal(err)
	}
	return authority
}

func trusting(authority *x509.Certificate) rig.DeviceOption {
	key := sha256.Sum256(authority.RawSubjectPublicKeyInfo)
	return rig.OwnBrowser(chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(key[:])))
}

func overHTTPS(link string) string { return strings.Replace(link, "http://", "https://", 1) }

func TestOverHTTPSTheBasePageIsInstallableStaysAwakeAndReloadsWithoutTheServer(t *testing.T) {
	t.Parallel()
	p := &playground{t: t, server: rig.Start(t, rig.Flags("--https"))}
	p.CreateGame(nil)
	const noteWakeLock = `if (window.WakeLock) {
		WakeLock.prototype.request = async (type) => { window.wakeLockAsked = type; };
	}`
	station := p.game.Base(1)
	station.Link = overHTTPS(station.Link)
	phone := p.InField(station, trusting(authorityOf(t, p.server)), rig.InitScript(noteWakeLock))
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
	phone.link = start
	phone.Scan().WaitRow("blue")
	phone.ComeBack()

	plain := leaderPage{stationPage{phone.device.Open(p.game.Base(1).Link), t}}
	plain.WaitRow("blue")
	if len(rig.Call(plain.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors) == 0 {
		t.Error("this browser finds even a plain HTTP page installable, so its verdict means nothing")
	}
}

func TestTheGuideOffersAnAuthorityThatOutlivesARestart(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, rig.Flags("--https"))
	server.WaitOutput(server.URL + "/certificate")
	authority := authorityOf(t, server)
	server.Restart()

	guide := rig.NewDevice(t, rig.Phone).Open(server.URL + "/certificate")
	guide.WaitText(".steps", authority.Subject.CommonName)
	guide.WaitText("p", fmt.Sprintf("% X", sha256.Sum256(authority.Raw)))
	saved, err := os.ReadFile(guide.Download("#download"))
	if err != nil || !bytes.Equal(saved, authority.Raw) {
		t.Errorf("the download is not the authority (%v)", err)
	}
	if err := guide.TryOpen(overHTTPS(server.URL)); err == nil || !strings.Contains(err.Error(), "ERR_CERT_AUTHORITY_INVALID") {
		t.Errorf("a phone without the authority gets %v", err)
	}
}

func TestWithoutHTTPSThereIsNoCertificateGuide(t *testing.T) {
	t.Parallel()
	public := rig.Start(t).Public()
	for _, path := range []string{"/certificate", "/certificate/campref.crt", "/certificate/qr.png"} {
		public.Get(path).Expect(http.StatusNotFound)
	}
}
