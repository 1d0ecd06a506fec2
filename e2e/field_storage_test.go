package e2e

import (
	"testing"
	"time"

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

func TestWaitingRecordsAndTheClockOutliveAKilledBrowser(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	phone := p.InField(p.game.Base(1), rig.OwnBrowser(), settableClock(3*time.Hour))
	phone.NewCard("blue", 5)
	phone.WaitSaved()
	phone.LeaveRange()
	phone.NextCard("red", 2)
	phone.Guess(2, "Owls", 5)
	phone.WaitWaiting(2)
	// A read is answered only after the writes before it have been committed.
	phone.Eval(`new Promise((resolve) => {
		indexedDB.open("campref").onsuccess = ({ target }) => {
			target.result.transaction("items").objectStore("items").count().onsuccess = () => resolve(true);
		};
	})`, nil)

	phone.device.Kill()
	phone.Scan()
	phone.WaitRow("red", "blue 5")
	phone.WaitWaiting(2)
	phone.WaitFor(`/^≈\d:\d\d$/.test(document.querySelector("#clock").textContent)`)
	phone.ComeBack()
	p.ExpectCount("card", 2)
	p.ExpectCount("guess", 1)
}

func TestEightTabsStayLiveAndTwoOfOneBaseKeepEachOthersRecords(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	phone := p.InField(p.game.Base(1))
	first := phone.leaderPage
	second := phone.Scan()
	others := map[int]leaderPage{}
	var boards []boardPage
	for team := 2; team <= 4; team++ {
		others[team] = leaderPage{stationPage{phone.device.Open(phone.wifi.Link(p.game.Base(team).Link)), t}}
		others[team].WaitSaved()
		boards = append(boards, boardPage{phone.device.Open(phone.wifi.URL + "/board"), t})
	}

	phone.LeaveRange()
	first.NewCard("blue", 5)
	second.NewCard("red", 2)
	others[2].NewCard("green", 1)
	first.WaitRow("red", "blue")
	first.Close()
	second.WaitWaiting(2)
	phone.ComeBack()

	p.Deal(3, "yellow 3")
	p.Deal(4, "yellow 4")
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
			p := startedPlayground(t)
			leader := p.Leader(1, rig.InitScript(script))
			leader.WaitText("#banner-volatile", "cannot keep records")
			leader.NewCard("blue", 5)
			leader.WaitSaved()
			leader.Reload()
			leader.WaitRow("blue")
			p.Desk().WaitText(`[data-station="base-1"] .tag`, "cannot work out of range")
		})
	}
}

func TestEitherStoreAloneKeepsWaitingRecords(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"localStorage is full": fullLocalStorage, "IndexedDB is full": fullDatabase} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := startedPlayground(t)
			phone := p.InField(p.game.Base(1), rig.InitScript(script))
			phone.LeaveRange()
			phone.NewCard("blue", 5)
			phone.WaitWaiting(1)
			phone.Scan()
			phone.WaitRow("blue")
			phone.WaitGone("#banner-volatile")
		})
	}
}
