package screens

import "campref/e2e/fixture"

// paperLog mends a line of a log that a notice leads to, and then corrects the clock under that log.
func (tr tour) paperLog() {
	g := fixture.NewGame(tr.t, nil)
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 10, 1, "blue", 5), fixture.Record("end", "end", 600))
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	const rest = "\n0:25 red 7\n0:30 yellow 2\n2:00 Foxes 2 7\n3:00 Owls 3 8"
	desk.Open(path + "/forms/paper/base-3")
	desk.Fill("lines", "0:20 blue 5"+rest)
	desk.SaveAndConfirm()
	desk.Tap(`.notice [data-record^="paperlog-"] a`)
	tr.show(desk.Tab, "at-a-line", "#paper-at-line")
	desk.Fill("lines", "0:20 blue 8"+rest)
	desk.Tap("#save")
	tr.show(desk.Tab, "mended", "#confirm")
	desk.Confirm()
	desk.Open(path + "/forms/record/start")
	desk.Fill("newAt", "-1:00")
	desk.Tap("#save")
	tr.show(desk.Tab, "clock-corrected", "#confirm")
}
