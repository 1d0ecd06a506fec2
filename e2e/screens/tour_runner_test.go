package screens

import (
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// runner carries what waits at a station that is out of range.
func (tr tour) runner(server *rig.Server, station pages.Station) {
	link := station.PhotographCodes()[0]
	station.Menu("runner")
	tr.show(station.Tab, "runner-code", "#runner-code")
	station.Tap("#sheet-back")

	runner := pages.NewRunner(tr.t, server, tr.language)
	runner.Deliver(link[:len(link)-1])
	runner.Deliver(link)
	tr.show(runner.Tab, "runner-delivery", `[data-state="arrived"]`)
}
