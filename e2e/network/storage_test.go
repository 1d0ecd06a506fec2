package network

import (
	"fmt"
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// Scripts that break one of a browser's stores.
const (
	fullLocalStorage = `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };`
	fullDatabase     = `IDBObjectStore.prototype.put = function () { this.transaction.abort(); };`
	forbiddenStorage = `for (const name of ["localStorage", "indexedDB"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
	}`
)

// waitInDatabase waits until IndexedDB holds so many records that wait to be sent.
func waitInDatabase(phone *fixture.Phone, records int) {
	phone.T.Helper()
	phone.WaitFor(fmt.Sprintf(`new Promise((resolve) => {
		indexedDB.open("campref").onsuccess = ({ target }) => {
			const reading = target.result.transaction("items").objectStore("items").getAll();
			reading.onsuccess = () => resolve(reading.result.filter(({ value }) => value?.state === "waiting").length === %d);
		};
	})`, records))
}

func TestWaitingRecordsAndTheClockOutliveAKilledBrowser(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1), rig.OwnBrowser(), pages.SettableClock(3*time.Hour))
	phone.NewCard("blue", 5)
	phone.WaitSaved()
	phone.LeaveRange()
	phone.NextCard("red", 2)
	phone.Guess(2, "Owls", 5)
	phone.WaitWaiting(2)
	// A killed browser keeps only what is in IndexedDB, which takes a tap once its answer is painted.
	waitInDatabase(phone, 2)
	phone.Device.Kill()
	phone.Scan()
	phone.WaitRow("red", "blue 5")
	phone.WaitWaiting(2)
	phone.WaitFor(`/^≈\d:\d\d$/.test(document.querySelector("#clock").textContent)`)
	phone.ComeBack()
	g.ExpectCount("card", 2)
	g.ExpectCount("guess", 1)
}

func TestEightTabsStayLiveAndTwoOfOneBaseKeepEachOthersRecords(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	first := phone.Base
	second := phone.Scan()
	others := map[int]pages.Base{}
	var boards []pages.Board
	for team := 2; team <= 4; team++ {
		others[team] = pages.Base{Station: pages.Station{Tab: phone.Device.Open(phone.WiFi.Link(g.Game.Base(team).Link)), T: t}}
		others[team].WaitSaved()
		boards = append(boards, pages.Board{Tab: phone.Device.Open(phone.WiFi.URL + "/board"), T: t})
	}

	phone.LeaveRange()
	first.NewCard("blue", 5)
	second.NewCard("red", 2)
	others[2].NewCard("green", 1)
	first.WaitRow("red", "blue")
	first.Close()
	second.WaitWaiting(2)
	phone.ComeBack()

	g.Deal(3, "yellow 3")
	g.Deal(4, "yellow 4")
	others[2].WaitRow("green")
	others[3].WaitRow("yellow")
	others[4].WaitRow("yellow")
	for _, board := range boards {
		board.WaitRanking("1 Foxes 2", "2 Owls 1", "2 Wolves 1", "2 Bears 1")
	}
}

func TestAPhoneThatCannotKeepRecordsSaysSoAndWorksInRange(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"full": fullLocalStorage + fullDatabase, "forbidden": forbiddenStorage} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			leader := g.Base(1, rig.InitScript(script))
			leader.WaitText("#banner-volatile", "cannot keep records")
			leader.NewCard("blue", 5)
			leader.WaitSaved()
			leader.Reload()
			leader.WaitRow("blue")
			desk := g.Desk()
			desk.TapText(`[data-station="base-1"] .contact`, "Check the phone")
			desk.WaitText(`[data-station="base-1"] .tag`, "cannot work out of range")
		})
	}
}

func TestEitherStoreAloneKeepsWaitingRecords(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"localStorage is full": fullLocalStorage, "IndexedDB is full": fullDatabase} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := fixture.StartedGame(t)
			phone := g.PhoneOnWiFi(g.Game.Base(1), rig.InitScript(script))
			phone.LeaveRange()
			phone.NewCard("blue", 5)
			phone.WaitWaiting(1)
			phone.Scan()
			phone.WaitRow("blue")
			phone.WaitGone("#banner-volatile")
		})
	}
}

func TestADatabaseThatIsSlowToOpenStillBringsBackWhatLocalStorageLost(t *testing.T) {
	t.Parallel()
	const slowDatabase = `if (location.pathname !== "/join") {
		const open = IDBFactory.prototype.open;
		IDBFactory.prototype.open = function (...names) {
			return Object.defineProperty(open.apply(this, names), "onsuccess", { set(answer) {
				this.addEventListener("success", (event) => setTimeout(answer, Number(localStorage.slowness ?? 0), event));
			} });
		};
	}`
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1), rig.InitScript(slowDatabase))
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	waitInDatabase(phone, 1)
	phone.Open(phone.WiFi.Link(g.Server.URL + "/join#?"))
	phone.Eval(`localStorage.clear(); localStorage.slowness = 1500`, nil)
	phone.Scan().WaitRow("blue")
	phone.WaitWaiting(1)
}
