package handlers

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"campref/app"
	"campref/internal/camptime"
	"campref/internal/lan"
	"campref/referee"
	"campref/store"
)

const organiserKey = "organiser-key-for-tests"

var (
	wifi = lan.Address{IP: netip.MustParseAddr("192.0.2.1"), Interface: "wlan0"}
	vpn  = lan.Address{IP: netip.MustParseAddr("198.51.100.1"), Interface: "tun0", Virtual: true}
)

type linkedApp struct {
	*Links
	app *app.App
}

// linksOn starts a server on a folder, on a machine with these adapters. Nothing listens or connects.
func linksOn(t *testing.T, dir string, adapters ...lan.Address) linkedApp {
	t.Helper()
	data, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = data.Close() })
	parts, err := app.Open(t.Context(), referee.Config{
		Store: data, Time: camptime.System(), Log: slog.Default(), OrganiserKey: organiserKey,
	}, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(parts.Close)
	scan := func() ([]lan.Address, error) { return adapters, nil }
	return linkedApp{&Links{Referee: parts.Referee, Scheme: "http", Bound: netip.MustParseAddrPort("[::]:8080"), Scan: scan}, parts}
}

// pick posts the form of the server's page, from a browser that reached it as camp.test.
func pick(t *testing.T, links linkedApp, address string) *httptest.ResponseRecorder {
	t.Helper()
	form := strings.NewReader(url.Values{"url": {address}}.Encode())
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://camp.test/server/address", form)
	request.AddCookie(&http.Cookie{Name: organiserCookie, Value: organiserKey})
	answer := httptest.NewRecorder()
	New(Config{App: links.app, Links: links.Links, Log: slog.Default()}).ServeHTTP(answer, request)
	return answer
}

func expectLinks(t *testing.T, links linkedApp, base string) {
	t.Helper()
	if got, want := links.Join("KEY"), base+"/join#KEY"; got != want {
		t.Errorf("the link is %s, want %s", got, want)
	}
}

func TestLinksUseTheBestAdapterUnlessAFlagSaysOtherwise(t *testing.T) {
	dir := t.TempDir()
	expectLinks(t, linksOn(t, dir), "http://localhost:8080")
	links := linksOn(t, dir, wifi, vpn)
	expectLinks(t, links, "http://192.0.2.1:8080")
	links.Bound = netip.AddrPortFrom(vpn.IP, 80)
	expectLinks(t, links, "http://198.51.100.1:80")
	links.Fixed = "https://camp.test"
	expectLinks(t, links, "https://camp.test")
}

func TestPickedAdapterHoldsAfterARestartWhileTheMachineHasIt(t *testing.T) {
	dir := t.TempDir()
	links := linksOn(t, dir, wifi, vpn)
	refused := pick(t, links, "http://other.test")
	if refused.Code < 400 || !strings.Contains(refused.Body.String(), "tun0") {
		t.Errorf("an address that was not offered got %d %s", refused.Code, refused.Body)
	}
	expectLinks(t, links, "http://192.0.2.1:8080")

	pick(t, links, "http://198.51.100.1:8080")
	expectLinks(t, links, "http://198.51.100.1:8080")
	expectLinks(t, linksOn(t, dir, wifi, vpn), "http://198.51.100.1:8080")
	expectLinks(t, linksOn(t, dir, wifi), "http://192.0.2.1:8080")
}

// inContainer is linksOn behind a bridge, whose adapter looks like any other.
func inContainer(t *testing.T, dir string) linkedApp {
	t.Helper()
	links := linksOn(t, dir, lan.Address{IP: netip.MustParseAddr("172.17.0.2"), Interface: "eth0"})
	links.InContainer = true
	return links
}

func TestAContainersOwnAddressIsNeitherUsedNorOffered(t *testing.T) {
	links := inContainer(t, t.TempDir())
	page := pick(t, links, "http://172.17.0.2:8080").Body.String()
	if strings.Contains(page, "172.17.0.2") || !strings.Contains(page, `data-alert="unreachable"`) {
		t.Errorf("the server's page offers the bridge, or gives no warning:\n%s", page)
	}
	expectLinks(t, links, "http://localhost:8080")
}

func TestInAContainerTheOrganiserCanPickTheAddressOfTheirBrowser(t *testing.T) {
	dir := t.TempDir()
	pick(t, inContainer(t, dir), "http://camp.test")
	expectLinks(t, inContainer(t, dir), "http://camp.test")
}
