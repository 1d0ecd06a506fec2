package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"campref/app"
	"campref/rules"
	"campref/store"
)

const testKey = "organiser-key-for-tests"

// laptop serves one data folder without --addr. Its default port is on loopback.
type laptop struct {
	t      *testing.T
	flags  servingFlags
	folder string
}

func newLaptop(t *testing.T) laptop {
	t.Setenv("CAMPREF_ORGANISER_KEY", testKey)
	// The ports that follow must be in range, and clear of those that the system hands out.
	ports := []uint16{21_100, 22_100, 23_100, 24_100, 25_100}
	listener, port, err := listenOnFirstFree(t.Context(), "127.0.0.1", ports)
	if err != nil {
		t.Fatal(err)
	}
	_ = listener.Close()
	return laptop{t, servingFlags{NoOpen: true, defaultAddr: defaultAddr{"127.0.0.1", port}}, t.TempDir()}
}

// take has another program hold the default port, or the port so many after it.
func (l laptop) take(after uint16) (release func()) {
	l.t.Helper()
	listener, err := listenAt(l.t.Context(), l.address(after))
	if err != nil {
		l.t.Fatal(err)
	}
	release = func() { _ = listener.Close() }
	l.t.Cleanup(release)
	return release
}

func (l laptop) address(after uint16) string {
	return joinPort("127.0.0.1", l.flags.defaultAddr.port+after)
}

// expectServed starts and stops the server. It checks the port, the address that the link command reads, and whether
// the organiser is told of a taken port.
func (l laptop) expectServed(after uint16, told bool) {
	l.t.Helper()
	ctx, stop := context.WithCancel(l.t.Context())
	listening, stopped := make(chan struct{}), make(chan error, 1)
	go func() {
		stopped <- l.flags.serve(ctx, l.folder, "", func(parts *app.App) error {
			defer close(listening)
			// With a game there are codes to keep valid, and something to back up.
			_, err := parts.Create(ctx, rules.Setup{Kind: "firewall", Teams: []string{"Foxes", "Owls"}})
			return err
		})
	}()
	select {
	case err := <-stopped:
		l.t.Fatal(err)
	case <-listening:
	}
	address := "http://" + l.address(after)
	page := l.get(address + "/server")
	stop()
	if err := <-stopped; err != nil {
		l.t.Fatal(err)
	}
	if got := strings.Contains(page, `data-alert="port"`); got != told {
		l.t.Errorf("at %s the organiser is told of a taken port: %t", address, got)
	}

	data, err := store.OpenReadOnly(l.t.Context(), l.folder)
	if err != nil {
		l.t.Fatal(err)
	}
	defer func() { _ = data.Close() }()
	var linked string
	if err := data.ReadSetting(l.t.Context(), store.ServedURL, &linked); err != nil || linked != address {
		l.t.Errorf("the link leads to %s (%v), want %s", linked, err, address)
	}
}

// get opens an organiser's page.
func (l laptop) get(address string) string {
	l.t.Helper()
	request, _ := http.NewRequestWithContext(l.t.Context(), http.MethodGet, address, http.NoBody)
	request.AddCookie(&http.Cookie{Name: "organiser-http", Value: testKey})
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		l.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		l.t.Fatalf("%s answers %s (%v)", address, response.Status, err)
	}
	return string(page)
}

func TestPortThatIsPickedAtTheFirstStartIsKept(t *testing.T) {
	l := newLaptop(t)
	release := l.take(0)
	l.expectServed(1, false)
	release()
	l.expectServed(1, false)

	release = l.take(1)
	l.expectServed(0, true)
	release()
	l.expectServed(1, false)
}

func TestLaterStartMovesOnlyWhileItsOwnPortIsTaken(t *testing.T) {
	l := newLaptop(t)
	l.expectServed(0, false)
	release := l.take(0)
	l.expectServed(1, true)
	l.expectServed(1, true)
	release()
	l.expectServed(0, false)
}

func TestStartAfterALostDatabaseIsNoFirstStart(t *testing.T) {
	l := newLaptop(t)
	l.expectServed(0, false)
	if err := os.Remove(filepath.Join(l.folder, store.FileName)); err != nil {
		t.Fatal(err)
	}
	release := l.take(0)
	l.expectServed(1, true)
	release()
	l.expectServed(0, false)
}

func TestPortThatOthersRelyOnNeverMoves(t *testing.T) {
	l := newLaptop(t)
	l.take(0)
	withAddr, withURL, inContainer := l.flags, l.flags, l.flags
	withAddr.Addr, withURL.URL, inContainer.InContainer = l.address(0), "http://camp.test", true
	for _, flags := range []servingFlags{withAddr, withURL, inContainer} {
		err := flags.serve(t.Context(), l.folder, "", func(*app.App) error { return net.ErrClosed })
		if err == nil || !strings.Contains(err.Error(), "another program is already running") {
			t.Errorf("%+v gets %v", flags, err)
		}
	}
}
