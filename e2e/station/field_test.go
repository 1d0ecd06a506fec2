package station

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestAFirstVisitSaysSoAndTriesAgainWhicheverRequestIsDropped(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	// The proxy drops the station's page at first, then the page's own first request, and then nothing.
	var step atomic.Int32
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: g.Server.Addr})
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isPage, isReport := strings.HasPrefix(r.URL.Path, "/s/"), r.URL.Path == "/api/join" && r.ContentLength > 0
		if step.Load() == 0 && isPage || step.Load() < 2 && isReport {
			panic(http.ErrAbortHandler)
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	port := func(address string) string { return address[strings.LastIndex(address, ":"):] }
	link := strings.Replace(g.Game.Base(1).Link, port(g.Server.Addr), port(proxy.URL), 1)

	phone := rig.NewDevice(t, rig.Phone).Open(link)
	phone.WaitText("#unreachable", "keeps trying")
	step.Add(1)
	phone.WaitText("#banner-unreachable", "keeps trying")
	step.Add(1)
	phone.WaitVisible("#new-card")
	phone.WaitGone("#banner-unreachable")
}

func TestALeaderWhoTypedTheKeyIsToldAWayBackThatWorksOutOfRange(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	station, wifi, device := g.Game.Base(1), rig.NewProxy(t, g.Server.Addr), rig.NewDevice(t, rig.Phone)
	desk := fixture.DeskClient(t, g.Server)
	page := func(path string) string {
		return string(desk.Get("/games/" + g.Game.ID + path).Expect(http.StatusOK).Body)
	}
	wayBack := "Page gone? Scan again, or open " + g.Server.URL + "/join"
	expect.Contains(t, page("/print/join"), wayBack, "Control Centre")
	expect.Contains(t, page("/stations/base-1"), wayBack)

	address := wifi.Link(g.Server.URL + "/join")
	phone := pages.Base{Station: pages.Station{Tab: device.Open(strings.TrimSuffix(address, "join")), T: t}}
	phone.Type("#key", station.Key)
	phone.Tap("#key-form button")
	phone.WaitSaved()
	wifi.Refuse()
	phone.WaitText("#banner-lost", "Pick the Wi-Fi again")
	phone.NewCard("blue", 5)
	phone.WaitText("#banner-lost", "Private tab? Do not close it.")
	phone.Menu("offline")
	expect.Contains(t, phone.Text("#choices .steps"), address, "private tab", "home screen")
	phone.Close()
	phone.Tab = device.Open(address)
	phone.WaitRow("blue")
}

func TestAClockSetBackWhileThePageIsClosedMovesNoStamp(t *testing.T) {
	t.Parallel()
	// The phone can tell only a change that is longer than the page was closed. If the page was closed twice, it
	// never learns whether the change came before the hit or after.
	for name, c := range map[string]struct{ noticed, closedAgain bool }{
		"noticed": {noticed: true}, "unnoticed": {}, "unnoticed and closed again": {closedAgain: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			g.Deal(1, "yellow 3", "blue 5")
			phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
			phone.LeaveRange()
			before := g.During(func() { phone.Reveal(1) })
			// The cached /join page can reach the storage, and watches no clock.
			phone.Open(phone.WiFi.Link(g.Server.URL + "/join#?"))
			phone.WaitVisible("#key")
			closed := g.Server.Organiser().Now()
			phone.WaitFor(`performance.now() > 5000`)
			if c.noticed {
				phone.MoveClock(-10 * time.Minute)
			} else {
				phone.MoveClock(time.Duration(closed-g.Server.Organiser().Now()) * time.Millisecond)
			}
			phone.Scan()
			after := g.During(func() { phone.Reveal(2) })
			phone.Menu("history")
			expect.Equal(t, "marked as uncertain", strings.Contains(phone.Text("#choices .entry"), "some time from"), c.noticed)
			if c.closedAgain {
				phone.Close()
				phone.Scan()
			}
			phone.ComeBack()
			fixture.ExpectStamps(t, g.Stamps("reveal"), before, after)
			export := string(g.Server.Organiser().Get(g.Game.Path("export.json")).Body)
			expect.Equal(t, "sent as a span", strings.Contains(export, `"earliest"`), c.closedAgain)
		})
	}
}

func TestEntriesMadeOutOfRangeAfterPlayAgainCanBeMovedToTheNewGame(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(3))
	phone.LeaveRange()
	phone.NewCard("yellow", 1)
	// Without the Foxes, every team has another number in the next game.
	g.Record(rig.Fields{"type": "dropTeam", "team": 1}, rig.Fields{"type": "end", "at": g.Server.Organiser().Now() + 1})
	fixture.DeskClient(t, g.Server).Post("/games/"+g.Game.ID+"/again", "name=Again").Expect(http.StatusSeeOther)
	next := *g
	for _, game := range g.Server.Organiser().Games() {
		if game.ID != g.Game.ID {
			next.Game = game
		}
	}
	next.Record(rig.Fields{"type": "start"})
	phone.NextCard("blue", 5)
	phone.NextCard("red", 7)
	hit := g.During(func() { phone.Guess(2, "Bears", 5) })
	phone.Reveal(1)

	phone.ComeBack()
	phone.TapText("#banner-misplaced", "4 entries went into the previous game")
	phone.Pick("move")
	phone.WaitText("#sheet-title", "this game lacks their card or team: 1.")
	phone.Pick("noted")
	phone.WaitRow("blue 5", "red")
	phone.WaitSaved()
	phone.WaitGone("#banner-misplaced, #banner-refused")
	phone.Menu("history")
	phone.WaitText("#choices .entry", "Bears: 5 for card 1. Hit")
	fixture.ExpectStamps(t, next.Stamps("guess"), hit)
	next.ExpectCount("card", 2)
	g.ExpectCount("void", 3)
}

func TestBackClosesAQuestionAndALanguageChosenOutOfRangeIsPromised(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	for range 2 {
		phone.TapCard(1)
		phone.WaitVisible("#sheet")
		phone.Eval(`history.back()`, nil)
		phone.WaitGone("#sheet")
		phone.WaitRow("blue")
	}

	phone.Tap("#menu")
	phone.Tap(`#choices [lang="cs"]`)
	phone.WaitText("#sheet-title", "Stránka se přepne do češtiny")
	phone.Pick("noted")
	phone.WiFi.Heal()
	phone.WaitFor(`document.documentElement.lang === "cs"`)
	phone.WaitRow("blue")
}

// Chromium stands in for an iPhone here: the test shows what the page asks for, and not what iOS does then.
func TestAPageAsksForTheWakeLockAgainAtATapAndCancelsAPullDown(t *testing.T) {
	t.Parallel()
	phone := fixture.StartedGame(t).Base(1, rig.InitScript(`{
		window.locks = 0;
		navigator.wakeLock = { request: async () => {
			if (window.event?.type !== "click") throw new Error("no gesture");
			locks++;
			return { released: false };
		} };
	}`))
	phone.Menu("history")
	phone.Tap("#sheet-back")
	phone.WaitFor(`locks === 1`)

	phone.Resize(rig.Screen{Width: 360, Height: 400})
	phone.Tap("#menu")
	phone.WaitVisible("#choices button")
	var cancelled []bool
	phone.Eval(`[[0, 40], [0, 3], [0, -40], [20, 40]].map(([scrolled, by]) => {
		const target = document.querySelector("#choices");
		target.scrollTop = scrolled;
		const touch = (type, clientY) => target.dispatchEvent(new TouchEvent(type,
			{ bubbles: true, cancelable: true, touches: [new Touch({ identifier: 1, target, clientY })] }));
		touch("touchstart", 200);
		return !touch("touchmove", 200 + by);
	})`, &cancelled)
	expect.Equal(t, "cancelled: a pull, a tap, scrolling down, scrolling up", cancelled, []bool{true, false, false, false})
}
