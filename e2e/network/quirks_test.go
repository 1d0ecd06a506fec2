package network

// Chromium stands in for real phones here. The tests show what a page does about each quirk, not that a phone has it.

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestASavedCopyOfAPageSaysThatItIsDeadAndLinksToTheLiveOne(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1), rig.OwnBrowser())
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	phone.WaitGone("#dead-copy")
	saved := filepath.Join(t.TempDir(), "base.mhtml")
	if err := os.WriteFile(saved, []byte(rig.Call(phone.Tab, page.CaptureSnapshot, page.CaptureSnapshotParams{}).Data), 0o600); err != nil {
		t.Fatal(err)
	}
	phone.Close()

	dead := phone.Device.Open("file://" + filepath.ToSlash(saved))
	dead.WaitText("#dead-copy", "only a picture")
	var link string
	dead.Eval(`document.querySelector("#dead-copy a[target=_blank]").href`, &link)
	phone.Tab = phone.Device.Open(link)
	phone.WaitRow("blue")
	phone.WaitWaiting(1)
}

func TestOverPlainHTTPAVideoPlaysOnlyWhileAGameIsOn(t *testing.T) {
	t.Parallel()
	const playing = `[...document.querySelectorAll("video")].some((video) => !video.paused && video.readyState >= 2)`
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	base := g.Base(1, rig.Effects())
	base.WaitFor(`!navigator.wakeLock && !` + playing)
	g.Record(rig.Fields{"type": "start"})
	base.WaitFor(playing)
	g.Record(rig.Fields{"type": "end"})
	base.WaitFor(`!` + playing)

	g.CreateGame(rig.Fields{"kind": "camp"})
	g.Record(rig.Fields{"type": "activity", "name": "Tidy tents"})
	points := pages.Points{Station: pages.OpenStation(t, g.Game.Stations[0].Link, rig.Effects())}
	points.Choose("Tidy tents")
	points.Give("Owls", 3)
	points.WaitSaved()
	var videos int
	points.Eval(`document.querySelectorAll("video").length`, &videos)
	expect.Equal(t, "videos on the points page", videos, 0)
}

func TestAPageWhoseSocketNeverConnectsNorClosesStillHearsNews(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	hanging := rig.InitScript(`window.WebSocket = class { static OPEN = 1; readyState = 0; close() {} };`)
	base, board := g.Base(1, hanging), g.Board(hanging)
	g.Deal(1, "blue 5")
	base.WaitRow("blue")
	board.WaitRanking("1 Foxes 1", "– Owls ?")
}

func TestRecordsAreKeptAfterTheBrowserHasDroppedItsDatabaseConnection(t *testing.T) {
	t.Parallel()
	const noteConnections = `{
		window.connections = [];
		const open = IDBFactory.prototype.open;
		IDBFactory.prototype.open = function (...names) {
			const opening = open.apply(this, names);
			opening.addEventListener("success", () => connections.push(opening.result));
			return opening;
		};
	}`
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1), rig.InitScript(fullLocalStorage+noteConnections))
	phone.LeaveRange()
	phone.Eval(`connections.splice(0).forEach((connection) => connection.close())`, nil)
	phone.NewCard("blue", 5)
	phone.WaitFor(`new Promise((resolve) => {
		connections[0].transaction("items").objectStore("items").getAllKeys().onsuccess = ({ target }) =>
			resolve(target.result.some((name) => name.includes(":slip:")));
	})`)
	phone.WaitGone("#banner-volatile")
	phone.Close()
	phone.Scan().WaitRow("blue")
}
