package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"campref/e2e/rig"
)

const ready = `.joined #link[data-state="live"][data-waiting="0"]`

func BenchmarkFirstVisit(b *testing.B) {
	m := newGame(b, startServer(b), 1)
	wifi := rig.NewProxy(b, m.server.Addr)
	wifi.Shape(1_000_000, 100*time.Millisecond)

	var times samples
	var base int64
	for range 7 {
		// Russian is the longest of the languages.
		tab := rig.NewDevice(b, rig.Phone, rig.Language("ru"), rig.Effects(), rig.WeighFirstVisit).NewTab()
		scannedAt := time.Now().UnixMilli()
		tab.Open(wifi.Link(m.Base(1).Link))
		tab.WaitVisible(ready)
		visit := tab.FirstVisit()
		times = append(times, float64(visit.UsableAt-scannedAt))
		base = max(base, visit.Bytes)
		tab.Close()
	}
	report("Base page, first visit", "at most 50 KB", base <= 50<<10, "%.1f KB", float64(base)/1024)
	report("Base page usable, at 1 Mbit/s and 100 ms", "within 1.05 s", times.median() <= 1050, "%.2f s", times.median()/1000)

	board := settledBytes(rig.NewDevice(b, rig.Projector, rig.Language("ru")).Open(m.server.URL + "/board"))
	report("Scoreboard, first visit", "at most 40 KB", board <= 40<<10, "%.1f KB", float64(board)/1024)
}

// settledBytes allows for what a browser fetches last, such as the icon.
func settledBytes(tab *rig.Tab) int64 {
	time.Sleep(time.Second)
	return tab.BytesTransferred()
}

// timeTaps notes how long each click takes: until the page's scripts are done, and until the next frame is painted.
const timeTaps = `addEventListener("click", ({ timeStamp }) => {
	const tap = (window.lastTap = {});
	addEventListener("click", () => (tap.script = performance.now() - timeStamp), { once: true });
	requestAnimationFrame(() => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => (tap.painted = performance.now() - timeStamp);
		port2.postMessage(null);
	});
}, true);`

func BenchmarkVerdict(b *testing.B) {
	m := newGame(b, startServer(b), 1)
	var records []rig.Fields
	for i := range 38 {
		records = append(records, m.card(1, colours[i%len(colours)], i/len(colours)))
	}
	for len(records) < 1000 {
		records = append(records, m.miss(1))
	}
	m.store(records...)

	tab := rig.NewDevice(b, rig.Phone, rig.Effects(), rig.InitScript(timeTaps)).Open(m.Base(1).Link)
	tab.WaitVisible(ready)
	rig.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	var script, painted, floor samples
	tap := func(selector string) (took struct{ Script, Painted float64 }) {
		time.Sleep(300 * time.Millisecond) // no thumb is quicker
		tab.Tap(selector)
		// Asking the page sooner would take from its time.
		time.Sleep(300 * time.Millisecond)
		tab.WaitFor("window.lastTap.painted")
		tab.Eval("window.lastTap", &took)
		return took
	}
	for turn := range 21 {
		tab.Tap(fmt.Sprintf(`#row [data-position="%d"]`, turn+1))
		tab.Tap("#choices .team")
		// Every other guess is a hit.
		took := tap(fmt.Sprintf(`#choices [data-number="%d"]`, turn/len(colours)+turn%2))
		script, painted = append(script, took.Script), append(painted, took.Painted)
		tab.WaitVisible(fmt.Sprintf(`[data-answer=%q]`, []string{"hit", "miss"}[turn%2]))
		tab.WaitVisible(ready)
		floor = append(floor, tap("#title").Painted)
	}
	report("Tap to verdict, CPU slowed 4×, 38 cards, 1,000 records", "under 50 ms", painted.median() < 50,
		"%.0f ms to the painted frame, %.0f ms to the end of the script; a tap that does nothing, %.0f ms",
		painted.median(), script.median(), floor.median())
}
