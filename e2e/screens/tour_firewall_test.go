package screens

import (
	"strings"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func (tr tour) running() {
	g := fixture.NewGame(tr.t, rig.Fields{"minutes": 20})
	tr.show(tr.openBoard(g), "board-before-the-start", ".lobby")
	playSixMinutes(g)
	g.Deal(2, "blue 5") // Foxes have it too, which raises a notice.
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	tr.show(desk.Tab, "desk", "[data-notice]")
	desk.Tap(`[data-station="base-1"] summary`)
	tr.show(desk.Tab, "station-menu", "[data-action=penalty]")
	desk.Tap("#menu summary")
	tr.show(desk.Tab, "desk-menu", "#delete")
	desk.Tap("#menu summary")
	desk.GoTo("history")
	desk.Tap("#paper-logs summary")
	tr.show(desk.Tab, "history", "#history li")
	for form, subject := range map[string]string{"end": "", "length": "", "ruling": "/1", "penalty": "/1", "record": "/g1", "paper": "/base-1"} {
		tr.visit(desk.Tab, path+"/forms/"+form+subject, form+"-form", "#save")
	}
	for _, slide := range []string{"1", "2", "5", "9", "10"} {
		tr.visit(desk.Tab, path+"/stage/slides?"+slide+"#"+slide, "slide-"+slide, ".slide:nth-child("+slide+")")
	}
	board := tr.openBoard(g)
	tr.show(board, "board-with-rows", ".feed li")
	g.Record(rig.Fields{"type": "show", "rows": false, "feed": false}, rig.Fields{"type": "pause"})
	board.WaitVisible(".backs")
	desk.Open(path)
	g.Server.Kill()
	tr.show(board, "board-without-the-server", "#lost")
	desk.Do("resume")
	tr.show(desk.Tab, "desk-without-the-server", "#unsent")
}

func (tr tour) stations() {
	g := fixture.StartedGame(tr.t)
	wifi := rig.NewProxy(tr.t, g.Server.Addr)
	leader := pages.Base{Station: pages.OpenStation(tr.t, wifi.Link(g.Game.Base(1).Link), tr.language)}
	tr.show(leader.Tab, "empty-base", "#new-card")
	leader.Tap("#new-card")
	tr.show(leader.Tab, "which-colour", "#choices .colour")
	leader.Tap("#choices [data-colour=yellow]")
	tr.show(leader.Tab, "which-number", "#choices [data-number]")
	leader.Number(3)
	leader.NextCard("blue", 5)
	tr.show(leader.Tab, "new-card", "[data-answer=card]")
	leader.TapCard(1)
	tr.show(leader.Tab, "who-guesses", "#reveal")
	leader.TapText("#choices .team", "Owls")
	leader.Number(4)
	tr.show(leader.Tab, "miss", "[data-answer=miss]")
	leader.Guess(1, "Owls", 3)
	tr.show(leader.Tab, "hit", "[data-answer=hit]")
	leader.Tap("#overrule")
	tr.show(leader.Tab, "overrule", "#choices [data-option=remove]")
	leader.Tap("#sheet-back")
	wifi.Refuse()
	leader.Tap("#undo")
	tr.show(leader.Tab, "base-out-of-contact", "#banner-lost")
	tr.runner(g.Server, leader.Station)
	wifi.Heal()
	leader.Tap("#menu")
	tr.show(leader.Tab, "menu", "#choices [data-option=history]")
	leader.Pick("history")
	tr.show(leader.Tab, "base-history", "#choices .entry")
	leader.Tap("#sheet-back")
	leader.Menu("job")
	tr.show(leader.Tab, "job", "#choices li")
	leader.Pick("noted")

	vendor := g.Vendor(tr.language)
	tr.show(vendor.Tab, "vendor", "#teams .team")
	vendor.Sell("Owls", "green", "red")
	tr.show(vendor.Tab, "sale", "#sales li")

	g.Record(rig.Fields{"type": "end"})
	leader.Tap("#close-base")
	tr.show(leader.Tab, "closing-count", "#count")
	leader.Type("#count", "5")
	leader.Tap("#count-done")
	tr.show(leader.Tab, "count-differs", "[data-answer=differs]")
	leader.TapAnswerAction()
	tr.show(leader.Tab, "causes", "#choices [data-option=recount]")
	leader.Pick("hit")
	tr.show(leader.Tab, "which-card", "#choices .slot")
	leader.PickCard(2)
	tr.show(leader.Tab, "when", "#choices [data-option=unknown]")
	leader.Pick("between")
	tr.show(leader.Tab, "between-which-entries", "#choices [data-option=gap-0]")
	leader.Tap("#sheet-back")
	leader.Reveal(1)
	tr.show(leader.Tab, "hit-after-the-end", "[data-answer=late]")
}

// disputes shows a game that has ended with three notices, and then with a ruling.
func (tr tour) disputes() {
	g := fixture.ThreeNotices(tr.t)
	desk, board, path := tr.openHome(g.Server), tr.openBoard(g), g.Server.URL+"/games/"+g.Game.ID
	tr.visit(desk.Tab, path, "three-notices", "[data-notice]")
	tr.visit(desk.Tab, path+"/forms/forgotten-hit/2", "forgotten-hit-card", "[name=card]")
	desk.Tap("[name=card]")
	desk.Tap("#save")
	tr.show(desk.Tab, "forgotten-hit-when", "[name=about]")
	desk.Open(path + "/forms/forgotten-card/2")
	desk.Tap("[name=turned]")
	tr.show(desk.Tab, "forgotten-card", "[name=about]")
	g.Record(rig.Fields{"type": "ruling", "team": 2, "unrevealed": 4, "reason": "The log is lost"}, rig.Fields{"type": "show", "rows": true})
	tr.visit(desk.Tab, path+"/forms/ruling/2", "ruling-form", "#void")
	tr.visit(desk.Tab, path+"/forms/penalty/2", "penalty-after-a-ruling", "[name=card]")
	tr.show(board, "ruled-board", ".by-ruling")
	for _, page := range []string{"results", "debrief/chart", "debrief/replay", "debrief/teams"} {
		tr.visit(desk.Tab, path+"/"+page, "ruled-"+strings.TrimPrefix(page, "debrief/"), ".by-ruling")
	}
	tr.visit(desk.Tab, path+"/print/diplomas", "ruled-diploma", ".diploma")
	g.Record(rig.Fields{"type": "ceremony", "step": 5})
	tr.show(board, "ruled-winner", ".wins .by-ruling")
	g.Record(fixture.Record("penalty", "reveal", 600, "team", 1, "card", "f2", "penalty", true), rig.Fields{"type": "void", "record": "f2"})
	tr.visit(desk.Tab, path, "lost-penalty", "[data-notice=lost_penalty]")
	tr.visit(desk.Tab, path+"/forms/penalty/1", "penalty-again", "#penalty-replaces")
}

func (tr tour) afterEnd() {
	g := fixture.NewGame(tr.t, rig.Fields{"hideStandings": true, "members": [][]string{{"Věra"}, {"Ota"}, {}, {}}})
	g.PlayExample()
	desk, board, path := tr.openHome(g.Server), tr.openBoard(g), g.Server.URL+"/games/"+g.Game.ID
	tr.show(board, "frozen-board", ".frozen")
	tr.visit(desk.Tab, path, "desk-after-the-end", "[data-action=settle]")
	tr.visit(desk.Tab, path+"/forms/final", "final-without-counts", "[name=without]")
	tr.visit(desk.Tab, path+"/forms/undo-end", "did-play-go-on", ".answer")
	desk.Answer("stopped")
	tr.show(desk.Tab, "review", "#confirm")
	g.Record(fixture.Guess("late", 310, 1, 2, "f2", 5))
	tr.visit(desk.Tab, path+"/forms/count-in/late", "when-was-the-hit", "[name=about]")
	g.Record(rig.Fields{"type": "void", "record": "late"}, rig.Fields{"type": "final"})
	tr.visit(desk.Tab, path+"/stage/ceremony", "ceremony-curtain", ".curtain")
	desk.Do("next")
	tr.show(desk.Tab, "ceremony-opening", ".opening")
	g.Record(rig.Fields{"type": "ceremony", "step": 4})
	tr.show(desk.Tab, "ceremony", ".so-far li + li")
	g.Record(rig.Fields{"type": "ceremony", "step": 5})
	tr.show(board, "winner", ".wins")
	tr.visit(desk.Tab, path+"/results", "results", "#diplomas")
	for _, sheet := range []string{"result", "diplomas", "members"} {
		tr.visit(desk.Tab, path+"/print/"+sheet, "sheet-"+sheet, ".page, .flowing")
	}
	for _, page := range []string{"chart", "replay", "teams", "guesses", "guess?record=g1", "awards"} {
		tr.visit(desk.Tab, path+"/debrief/"+page, "debrief-"+page, "[aria-keyshortcuts]")
	}
	tr.visit(desk.Tab, path+"/again", "play-again", "#create")
}
