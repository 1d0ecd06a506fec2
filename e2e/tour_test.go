package e2e

import (
	"fmt"
	"testing"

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
func (o tour) see(tab *rig.Tab, name, mark string) {
	o.t.Helper()
	tab.WaitVisible(mark)
	tab.WaitFor(`document.readyState === "complete"`)
	o.look(o.t, tab, name)
}

func (o tour) visit(tab *rig.Tab, address, name, mark string) {
	o.t.Helper()
	tab.Open(address)
	o.see(tab, name, mark)
}

func (o tour) organiser(server *rig.Server) deskPage {
	o.t.Helper()
	desk := openOrganiserPage(o.t, server, o.language)
	desk.Resize(o.screen)
	return desk
}

func (o tour) board(p *playground) *rig.Tab {
	o.t.Helper()
	return rig.NewDevice(o.t, o.screen, o.language).Open(p.server.URL + "/board")
}

func (o tour) arriving() {
	server := rig.Start(o.t)
	guest := rig.NewDevice(o.t, o.screen, o.language).NewTab()
	o.visit(guest, server.URL, "no game", "#key-form")
	o.visit(guest, server.URL+"/join#WRONG", "wrong key", "#wrong")
	o.visit(guest, server.URL+"/server", "error", "#problem")
	o.visit(guest, server.URL+"/help/firewall", "firewall help", "h2")
	o.visit(guest, server.URL+"/help/breach", "breach help", "h2")
	secure := rig.Start(o.t, rig.Flags("--https"))
	o.visit(guest, "http://"+secure.Addr+"/certificate", "certificate", `[href$=".crt"]`)

	desk := o.organiser(server)
	o.visit(desk.Tab, server.URL+"/new/firewall", "firewall setup", "#setup")
	desk.Fill("teams", "Owls\nOwls")
	desk.Tap("#create")
	desk.WaitVisible("#problem")
	desk.Tap("summary")
	o.see(desk.Tab, "refused setup", "[name=minutes]")
	desk.Fill("teams", "Team\tName\nOwls\tVěra\nOwls\tOta\nFoxes\tEva")
	desk.Tap("#create")
	o.see(desk.Tab, "roster check", "#roster")
	desk.Upload("#roster-file", rosterFile(o.t, rosterInDoubt))
	o.see(desk.Tab, "roster in doubt", "[name=encoding]")
	desk.Open(server.URL + "/new/breach")
	desk.Fill("teams", "Ada\nBea")
	desk.Tap("summary")
	desk.Fill("pack", `{"format": "campref-pack", "version": 1}`)
	desk.Tap("#create")
	o.see(desk.Tab, "breach setup", "#problem")
}

func (o tour) preparing() {
	p := newPlayground(o.t, rig.Fields{"maxNumber": 3, "credits": 1, "shortCircuiters": 1}, "Foxes", "Owls")
	desk, path := o.organiser(p.server), p.server.URL+"/games/"+p.game.ID
	o.see(desk.Tab, "home", ".games")
	o.visit(desk.Tab, path, "desk before the start", "[data-action=start]")
	o.visit(desk.Tab, path+"/stations/base-1", "code", "#qr")
	o.visit(desk.Tab, path+"/stations/base-1/replace", "replace a key", "#confirm")
	o.visit(desk.Tab, path+"/print", "kit", ".kit")
	o.sheets(desk, "firewall")
	desk.Open(path + "/print")
	desk.Fill("network", "Camp")
	desk.Tap("#join-sheets")
	o.see(desk.Tab, "join sheets", ".page, .flowing")
	o.visit(desk.Tab, p.server.URL+"/server/key", "organiser's code", "#qr")
	o.visit(desk.Tab, path+"/delete", "delete", "#confirm")
	desk.Tap("#confirm")
	desk.WaitVisible(".kinds")
	o.visit(desk.Tab, p.server.URL+"/server", "server", "[data-action=recover]")
	desk.Do("restore")
	o.see(desk.Tab, "restore", "#confirm")
}

// sheets opens each sheet that the open print kit lists.
func (o tour) sheets(desk deskPage, kind string) {
	var sheets []struct{ Name, Address string }
	desk.Eval(`[...document.querySelectorAll('[data-sheet][href*="/print/"]')].map((link) =>
		({ name: link.dataset.sheet, address: link.href }))`, &sheets)
	if len(sheets) == 0 {
		o.t.Error("the print kit lists no sheets")
	}
	for _, sheet := range sheets {
		o.visit(desk.Tab, sheet.Address, kind+" sheet "+sheet.Name, ".page, .flowing")
	}
}

func (o tour) running() {
	p := newPlayground(o.t, rig.Fields{"minutes": 20})
	p.playSixMinutes()
	p.Deal(2, "blue 5") // Foxes have it too, which raises a notice.
	desk, path := o.organiser(p.server), p.server.URL+"/games/"+p.game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	desk.Tap("#paper-logs summary")
	o.see(desk.Tab, "desk", "[data-notice]")
	o.visit(desk.Tab, path+"/history", "history", "#history li")
	for form, subject := range map[string]string{"end": "", "length": "", "ruling": "/1", "penalty": "/1", "record": "/g1", "paper": "/base-1"} {
		o.visit(desk.Tab, path+"/forms/"+form+subject, form+" form", "#save")
	}
	board := o.board(p)
	o.see(board, "board with rows", ".feed li")
	p.Record(rig.Fields{"type": "show", "rows": false, "feed": false}, rig.Fields{"type": "pause"})
	board.WaitVisible(".backs")
	desk.Open(path)
	p.server.Kill()
	o.see(board, "board without the server", "#lost")
	desk.Do("resume")
	o.see(desk.Tab, "desk without the server", "#unsent")
}

func (o tour) stations() {
	p := startedPlayground(o.t)
	wifi := rig.NewProxy(o.t, p.server.Addr)
	leader := leaderPage{openStationPage(o.t, wifi.Link(p.game.Base(1).Link), o.language)}
	o.see(leader.Tab, "empty base", "#new-card")
	leader.Tap("#new-card")
	o.see(leader.Tab, "which colour", "#choices .colour")
	leader.Tap("#choices [data-colour=yellow]")
	o.see(leader.Tab, "which number", "#choices [data-number]")
	leader.Number(3)
	leader.NextCard("blue", 5)
	o.see(leader.Tab, "new card", "[data-answer=card]")
	leader.TapCard(1)
	o.see(leader.Tab, "who guesses", "#reveal")
	leader.TapText("#choices .team", "Owls")
	leader.Number(4)
	o.see(leader.Tab, "miss", "[data-answer=miss]")
	leader.Guess(1, "Owls", 3)
	o.see(leader.Tab, "hit", "[data-answer=hit]")
	leader.Tap("#overrule")
	o.see(leader.Tab, "overrule", "#choices [data-option=remove]")
	leader.Tap("#sheet-back")
	wifi.Refuse()
	leader.Tap("#undo")
	o.see(leader.Tab, "base out of contact", "#banner-lost")
	wifi.Heal()
	leader.Tap("#menu")
	o.see(leader.Tab, "menu", "#choices [data-option=history]")
	leader.Pick("history")
	o.see(leader.Tab, "base history", "#choices .entry")
	leader.Tap("#sheet-back")
	leader.Menu("job")
	o.see(leader.Tab, "job", "#choices li")
	leader.Pick("noted")

	vendor := p.Vendor(o.language)
	o.see(vendor.Tab, "vendor", "#teams .team")
	vendor.Sell("Owls", "green", "red")
	o.see(vendor.Tab, "sale", "#sales li")

	p.Record(rig.Fields{"type": "end"})
	leader.Tap("#close-base")
	o.see(leader.Tab, "closing count", "#count")
	leader.Type("#count", "5")
	leader.Tap("#count-done")
	o.see(leader.Tab, "count differs", "[data-answer=differs]")
	leader.Act()
	o.see(leader.Tab, "causes", "#choices [data-option=recount]")
	leader.Pick("hit")
	o.see(leader.Tab, "which card", "#choices .card")
	leader.Tap("#choices .card:enabled")
	o.see(leader.Tab, "when", "#choices [data-option=unknown]")
	leader.Pick("between")
	o.see(leader.Tab, "between which entries", "#choices [data-option=gap-0]")
	leader.Tap("#sheet-back")
	leader.Reveal(1)
	o.see(leader.Tab, "hit after the end", "[data-answer=late]")
}

func (o tour) afterwards() {
	p := newPlayground(o.t, rig.Fields{"hideStandings": true, "members": [][]string{{"Věra"}, {"Ota"}, {}, {}}})
	p.playExample()
	desk, board, path := o.organiser(p.server), o.board(p), p.server.URL+"/games/"+p.game.ID
	o.see(board, "frozen board", ".frozen")
	o.visit(desk.Tab, path, "desk after the end", "[data-action=ceremony]")
	o.visit(desk.Tab, path+"/forms/final", "final without counts", "[name=without]")
	o.visit(desk.Tab, path+"/forms/undo-end", "did play go on", ".answer")
	desk.Answer("stopped")
	o.see(desk.Tab, "review", "#confirm")
	p.Record(apiGuess("late", 310, 1, 2, "f2", 5))
	o.visit(desk.Tab, path+"/forms/count-in/late", "when was the hit", "[name=about]")
	p.Record(rig.Fields{"type": "void", "record": "late"}, rig.Fields{"type": "final"})
	desk.Open(path + "/stage/ceremony")
	desk.Do("next")
	o.see(desk.Tab, "ceremony's opening", ".opening")
	p.Record(rig.Fields{"type": "ceremony", "step": 4})
	o.see(desk.Tab, "ceremony", ".so-far li + li")
	p.Record(rig.Fields{"type": "ceremony", "step": 5})
	o.see(board, "winner", ".wins")
	o.visit(desk.Tab, path+"/results", "results", "#diplomas")
	for _, sheet := range []string{"result", "diplomas", "members"} {
		o.visit(desk.Tab, path+"/print/"+sheet, "sheet "+sheet, ".page, .flowing")
	}
	for _, page := range []string{"chart", "replay", "teams", "guesses", "guess?record=g1", "awards"} {
		o.visit(desk.Tab, path+"/debrief/"+page, "debrief "+page, "[aria-keyshortcuts]")
	}
	o.visit(desk.Tab, path+"/again", "play again", "#create")
}

func (o tour) practice() {
	server := rig.Start(o.t)
	desk := o.organiser(server)
	desk.Tap(`[action^="/practice/firewall"] button`)
	desk.WaitDesk()
	o.see(desk.Tab, "practice desk", ".practice")
	desk.Resize(rig.Phone)
	o.see(desk.StandIn("vendor").Tab, "standing in", "#banner-stand-in")
}

func (o tour) breachDesk() {
	c := cardTable{newPlayground(o.t, rig.Fields{"kind": "breach", "seed": 5, "rounds": 2}, "Ada", "Bea")}
	c.PlayUntil(passive, inPhase(1, 2, "upgrade"))
	desk, path := o.organiser(c.server), c.server.URL+"/games/"+c.game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	o.see(desk.Tab, "breach desk", ".secret-hand")
	o.visit(desk.Tab, path+"/history", "breach history", ".story")
	o.visit(desk.Tab, path+"/forms/end", "breach end form", "#save")
	o.visit(desk.Tab, path+"/print", "breach kit", ".kit")
	o.sheets(desk, "breach")
	o.visit(desk.Tab, path+"/shared", "shared code", "#qr")
	desk.Tap("#play-here")
	o.see(desk.Tab, "cover", "#uncover")
	c.PlayUntil(passive, theEnd)
	o.visit(desk.Tab, path+"/results", "breach results", "#diplomas")
	o.visit(desk.Tab, path+"/print/result", "breach sheet result", ".money-chart")
}

// breachPlay looks at the first step of each phase, and at each step of an attack.
func (o tour) breachPlay() {
	c := newCardTable(o.t, "Ada", "Bea", "Cyril")
	board, phones := o.board(c.playground), []*rig.Tab{c.Phone(1, o.language), c.Phone(2, o.language), c.Phone(3, o.language)}
	o.see(board, "table at first", ".powers")
	seen := map[string]bool{}
	isNew := func(s seatSight) bool { return !seen[s.Phase+" "+raid(s).Type] }
	for sight := c.Mover(); sight.ToMove != 0; sight = c.PlayUntil(raid, isNew) {
		phone, move := phones[sight.Team-1], raid(sight)
		seen[sight.Phase+" "+move.Type] = true
		o.see(phone, "seat "+sight.Phase+" "+move.Type, fmt.Sprintf(`[data-step="%d"] ~ .mine`, sight.Step))
		switch {
		case move.Type == "attack":
			phone.Tap("[data-opens]")
			o.see(phone, "targets", "dialog")
			phone.Tap("dialog form button")
		case sight.Phase == "defend" && move.Type == "done":
			o.see(board, "table in an attack", ".battle")
			o.see(phones[0], "seat waiting", ".battle[data-stage=open]")
		}
	}
	o.see(board, "table at the end", ".finale")
	o.see(phones[0], "seat at the end", ".fortunes")
	c.server.Kill()
	o.see(phones[0], "seat without the server", "#lost")
}
