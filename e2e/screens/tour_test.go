package screens

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// tour goes through every page and every state that looks different, and has each one looked at.
type tour struct {
	t        *testing.T
	language rig.DeviceOption
	// screen is for the organiser's pages and the scoreboard. Stations are always on phones.
	screen rig.Screen
	look   func(t *testing.T, tab *rig.Tab, name string)
}

func takeTour(t *testing.T, language string, screen rig.Screen, look func(*testing.T, *rig.Tab, string)) {
	t.Helper()
	for name, leg := range map[string]func(tour){
		"arriving": tour.arriving, "preparing": tour.preparing, "running": tour.running, "stations": tour.stations,
		"afterwards": tour.afterwards, "breach desk": tour.breachDesk, "breach play": tour.breachPlay,
		"practice": tour.practice,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			leg(tour{t, rig.Language(language), screen, look})
		})
	}
}

// see waits for the mark of a state, which tells it from an error page and from the state before.
func (tr tour) see(tab *rig.Tab, name, mark string) {
	tr.t.Helper()
	tab.WaitVisible(mark)
	tab.WaitFor(`document.readyState === "complete"`)
	tr.look(tr.t, tab, name)
}

func (tr tour) visit(tab *rig.Tab, address, name, mark string) {
	tr.t.Helper()
	tab.Open(address)
	tr.see(tab, name, mark)
}

func (tr tour) organiser(server *rig.Server) pages.Desk {
	tr.t.Helper()
	desk := pages.OpenHome(tr.t, server, tr.language)
	desk.Resize(tr.screen)
	return desk
}

func (tr tour) board(g *fixture.GameServer) *rig.Tab {
	tr.t.Helper()
	return rig.NewDevice(tr.t, tr.screen, tr.language).Open(g.Server.URL + "/board")
}

func (tr tour) arriving() {
	server := rig.Start(tr.t)
	guest := rig.NewDevice(tr.t, tr.screen, tr.language).NewTab()
	tr.visit(guest, server.URL, "no game", "#key-form")
	tr.visit(guest, server.URL+"/join#WRONG", "wrong key", "#wrong")
	tr.visit(guest, server.URL+"/server", "error", "#problem")
	tr.visit(guest, server.URL+"/help/firewall", "firewall help", "h2")
	tr.visit(guest, server.URL+"/help/breach", "breach help", "h2")
	secure := rig.Start(tr.t, rig.Flags("--https"))
	tr.visit(guest, "http://"+secure.Addr+"/certificate", "certificate", `[href$=".crt"]`)

	desk := tr.organiser(server)
	tr.visit(desk.Tab, server.URL+"/new/firewall", "firewall setup", "#setup")
	desk.Fill("teams", "Owls\nOwls")
	desk.Tap("#create")
	desk.WaitVisible("#problem")
	desk.Tap("summary")
	tr.see(desk.Tab, "refused setup", "[name=minutes]")
	desk.Fill("teams", "Team\tName\nOwls\tVěra\nOwls\tOta\nFoxes\tEva")
	desk.Tap("#create")
	tr.see(desk.Tab, "roster check", "#roster")
	desk.Upload("#roster-file", fixture.RosterFile(tr.t, fixture.AmbiguousRoster))
	tr.see(desk.Tab, "roster in doubt", "[name=encoding]")
	desk.Open(server.URL + "/new/breach")
	desk.Fill("teams", "Ada\nBea")
	desk.Tap("summary")
	desk.Fill("pack", `{"format": "campref-pack", "version": 1}`)
	desk.Tap("#create")
	tr.see(desk.Tab, "breach setup", "#problem")
}

func (tr tour) preparing() {
	g := fixture.NewGame(tr.t, rig.Fields{"maxNumber": 3, "credits": 1, "shortCircuiters": 1}, "Foxes", "Owls")
	desk, path := tr.organiser(g.Server), g.Server.URL+"/games/"+g.Game.ID
	tr.see(desk.Tab, "home", ".games")
	tr.visit(desk.Tab, path, "desk before the start", "[data-action=start]")
	tr.visit(desk.Tab, path+"/stations/base-1", "code", "#qr")
	tr.visit(desk.Tab, path+"/stations/base-1/replace", "replace a key", "#confirm")
	tr.visit(desk.Tab, path+"/print", "kit", ".kit")
	tr.sheets(desk, "firewall")
	desk.Open(path + "/print")
	desk.Fill("network", "Camp")
	desk.Tap("#join-sheets")
	tr.see(desk.Tab, "join sheets", ".page, .flowing")
	tr.visit(desk.Tab, g.Server.URL+"/server/key", "organiser's code", "#qr")
	tr.visit(desk.Tab, path+"/delete", "delete", "#confirm")
	desk.Tap("#confirm")
	desk.WaitVisible(".kinds")
	tr.visit(desk.Tab, g.Server.URL+"/server", "server", "[data-action=recover]")
	desk.Do("restore")
	tr.see(desk.Tab, "restore", "#confirm")
}

// sheets opens each sheet that the open print kit lists.
func (tr tour) sheets(desk pages.Desk, kind string) {
	var sheets []struct{ Name, Address string }
	desk.Eval(`[...document.querySelectorAll('[data-sheet][href*="/print/"]')].map((link) =>
		({ name: link.dataset.sheet, address: link.href }))`, &sheets)
	if len(sheets) == 0 {
		tr.t.Error("the print kit lists no sheets")
	}
	for _, sheet := range sheets {
		tr.visit(desk.Tab, sheet.Address, kind+" sheet "+sheet.Name, ".page, .flowing")
	}
}

func (tr tour) running() {
	g := fixture.NewGame(tr.t, rig.Fields{"minutes": 20})
	playSixMinutes(g)
	g.Deal(2, "blue 5") // Foxes have it too, which raises a notice.
	desk, path := tr.organiser(g.Server), g.Server.URL+"/games/"+g.Game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	desk.Tap("#paper-logs summary")
	tr.see(desk.Tab, "desk", "[data-notice]")
	tr.visit(desk.Tab, path+"/history", "history", "#history li")
	for form, subject := range map[string]string{"end": "", "length": "", "ruling": "/1", "penalty": "/1", "record": "/g1", "paper": "/base-1"} {
		tr.visit(desk.Tab, path+"/forms/"+form+subject, form+" form", "#save")
	}
	board := tr.board(g)
	tr.see(board, "board with rows", ".feed li")
	g.Record(rig.Fields{"type": "show", "rows": false, "feed": false}, rig.Fields{"type": "pause"})
	board.WaitVisible(".backs")
	desk.Open(path)
	g.Server.Kill()
	tr.see(board, "board without the server", "#lost")
	desk.Do("resume")
	tr.see(desk.Tab, "desk without the server", "#unsent")
}

func (tr tour) stations() {
	g := fixture.StartedGame(tr.t)
	wifi := rig.NewProxy(tr.t, g.Server.Addr)
	leader := pages.Base{Station: pages.OpenStation(tr.t, wifi.Link(g.Game.Base(1).Link), tr.language)}
	tr.see(leader.Tab, "empty base", "#new-card")
	leader.Tap("#new-card")
	tr.see(leader.Tab, "which colour", "#choices .colour")
	leader.Tap("#choices [data-colour=yellow]")
	tr.see(leader.Tab, "which number", "#choices [data-number]")
	leader.Number(3)
	leader.NextCard("blue", 5)
	tr.see(leader.Tab, "new card", "[data-answer=card]")
	leader.TapCard(1)
	tr.see(leader.Tab, "who guesses", "#reveal")
	leader.TapText("#choices .team", "Owls")
	leader.Number(4)
	tr.see(leader.Tab, "miss", "[data-answer=miss]")
	leader.Guess(1, "Owls", 3)
	tr.see(leader.Tab, "hit", "[data-answer=hit]")
	leader.Tap("#overrule")
	tr.see(leader.Tab, "overrule", "#choices [data-option=remove]")
	leader.Tap("#sheet-back")
	wifi.Refuse()
	leader.Tap("#undo")
	tr.see(leader.Tab, "base out of contact", "#banner-lost")
	wifi.Heal()
	leader.Tap("#menu")
	tr.see(leader.Tab, "menu", "#choices [data-option=history]")
	leader.Pick("history")
	tr.see(leader.Tab, "base history", "#choices .entry")
	leader.Tap("#sheet-back")
	leader.Menu("job")
	tr.see(leader.Tab, "job", "#choices li")
	leader.Pick("noted")

	vendor := g.Vendor(tr.language)
	tr.see(vendor.Tab, "vendor", "#teams .team")
	vendor.Sell("Owls", "green", "red")
	tr.see(vendor.Tab, "sale", "#sales li")

	g.Record(rig.Fields{"type": "end"})
	leader.Tap("#close-base")
	tr.see(leader.Tab, "closing count", "#count")
	leader.Type("#count", "5")
	leader.Tap("#count-done")
	tr.see(leader.Tab, "count differs", "[data-answer=differs]")
	leader.TapAnswerAction()
	tr.see(leader.Tab, "causes", "#choices [data-option=recount]")
	leader.Pick("hit")
	tr.see(leader.Tab, "which card", "#choices .card")
	leader.Tap("#choices .card:enabled")
	tr.see(leader.Tab, "when", "#choices [data-option=unknown]")
	leader.Pick("between")
	tr.see(leader.Tab, "between which entries", "#choices [data-option=gap-0]")
	leader.Tap("#sheet-back")
	leader.Reveal(1)
	tr.see(leader.Tab, "hit after the end", "[data-answer=late]")
}

func (tr tour) afterwards() {
	g := fixture.NewGame(tr.t, rig.Fields{"hideStandings": true, "members": [][]string{{"Věra"}, {"Ota"}, {}, {}}})
	g.PlayExample()
	desk, board, path := tr.organiser(g.Server), tr.board(g), g.Server.URL+"/games/"+g.Game.ID
	tr.see(board, "frozen board", ".frozen")
	tr.visit(desk.Tab, path, "desk after the end", "[data-action=ceremony]")
	tr.visit(desk.Tab, path+"/forms/final", "final without counts", "[name=without]")
	tr.visit(desk.Tab, path+"/forms/undo-end", "did play go on", ".answer")
	desk.Answer("stopped")
	tr.see(desk.Tab, "review", "#confirm")
	g.Record(fixture.Guess("late", 310, 1, 2, "f2", 5))
	tr.visit(desk.Tab, path+"/forms/count-in/late", "when was the hit", "[name=about]")
	g.Record(rig.Fields{"type": "void", "record": "late"}, rig.Fields{"type": "final"})
	desk.Open(path + "/stage/ceremony")
	desk.Do("next")
	tr.see(desk.Tab, "ceremony's opening", ".opening")
	g.Record(rig.Fields{"type": "ceremony", "step": 4})
	tr.see(desk.Tab, "ceremony", ".so-far li + li")
	g.Record(rig.Fields{"type": "ceremony", "step": 5})
	tr.see(board, "winner", ".wins")
	tr.visit(desk.Tab, path+"/results", "results", "#diplomas")
	for _, sheet := range []string{"result", "diplomas", "members"} {
		tr.visit(desk.Tab, path+"/print/"+sheet, "sheet "+sheet, ".page, .flowing")
	}
	for _, page := range []string{"chart", "replay", "teams", "guesses", "guess?record=g1", "awards"} {
		tr.visit(desk.Tab, path+"/debrief/"+page, "debrief "+page, "[aria-keyshortcuts]")
	}
	tr.visit(desk.Tab, path+"/again", "play again", "#create")
}

func (tr tour) practice() {
	server := rig.Start(tr.t)
	desk := tr.organiser(server)
	desk.Tap(`[action^="/practice/firewall"] button`)
	desk.WaitDesk()
	tr.see(desk.Tab, "practice desk", ".practice")
	desk.Resize(rig.Phone)
	tr.see(desk.StandIn("vendor").Tab, "standing in", "#banner-stand-in")
}

func (tr tour) breachDesk() {
	g := fixture.BreachServer{GameServer: fixture.NewGame(tr.t, rig.Fields{"kind": "breach", "seed": 5, "rounds": 2}, "Ada", "Bea")}
	g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	desk, path := tr.organiser(g.Server), g.Server.URL+"/games/"+g.Game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	tr.see(desk.Tab, "breach desk", ".secret-hand")
	tr.visit(desk.Tab, path+"/history", "breach history", ".story")
	tr.visit(desk.Tab, path+"/forms/end", "breach end form", "#save")
	tr.visit(desk.Tab, path+"/print", "breach kit", ".kit")
	tr.sheets(desk, "breach")
	tr.visit(desk.Tab, path+"/shared", "shared code", "#qr")
	desk.Tap("#play-here")
	tr.see(desk.Tab, "cover", "#uncover")
	g.PlayUntil(fixture.Passive, fixture.AtTheEnd)
	tr.visit(desk.Tab, path+"/results", "breach results", "#diplomas")
	tr.visit(desk.Tab, path+"/print/result", "breach sheet result", ".money-chart")
}

// breachPlay looks at the first step of each phase, and at each step of an attack.
func (tr tour) breachPlay() {
	g := fixture.NewBreach(tr.t, "Ada", "Bea", "Cyril")
	board, phones := tr.board(g.GameServer), []*rig.Tab{g.Phone(1, tr.language), g.Phone(2, tr.language), g.Phone(3, tr.language)}
	tr.see(board, "table at first", ".powers")
	seen := map[string]bool{}
	isNew := func(s fixture.SeatView) bool { return !seen[s.Phase+" "+fixture.Raid(s).Type] }
	for view := g.Mover(); view.ToMove != 0; view = g.PlayUntil(fixture.Raid, isNew) {
		phone, move := phones[view.Team-1], fixture.Raid(view)
		seen[view.Phase+" "+move.Type] = true
		tr.see(phone, "seat "+view.Phase+" "+move.Type, fmt.Sprintf(`[data-step="%d"] ~ .mine`, view.Step))
		switch {
		case move.Type == "attack":
			phone.Tap("[data-opens]")
			tr.see(phone, "targets", "dialog")
			phone.Tap("dialog form button")
		case view.Phase == "defend" && move.Type == "done":
			tr.see(board, "table in an attack", ".battle")
			tr.see(phones[0], "seat waiting", ".battle[data-stage=open]")
		}
	}
	tr.see(board, "table at the end", ".finale")
	tr.see(phones[0], "seat at the end", ".fortunes")
	g.Server.Kill()
	tr.see(phones[0], "seat without the server", "#lost")
}
