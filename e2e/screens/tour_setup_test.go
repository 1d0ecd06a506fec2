package screens

import (
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func (tr tour) setup() {
	server := rig.Start(tr.t)
	guest := rig.NewDevice(tr.t, tr.screen, tr.language).NewTab()
	tr.visit(guest, server.URL, "no-game", "#key-form")
	tr.visit(guest, server.URL+"/join#WRONG", "wrong-key", "#wrong")
	tr.visit(guest, server.URL+"/server", "error", "#problem")
	tr.visit(guest, server.URL+"/help/firewall", "firewall-help", "h2")
	tr.visit(guest, server.URL+"/help/breach", "breach-help", "h2")
	tr.visit(guest, server.URL+"/help/guide", "guide", ".contents")
	tr.visit(guest, server.URL+"/help/troubleshooting#there-is-a-paper-log-to-type-in", "troubleshooting", ":target")
	secure := rig.Start(tr.t, rig.Flags("--https"))
	tr.visit(guest, "http://"+secure.Addr+"/certificate", "certificate", `[href$=".crt"]`)

	desk := tr.openHome(server)
	tr.visit(desk.Tab, server.URL+"/new/firewall", "firewall-setup", "#setup")
	desk.Fill("teams", "Owls\nOwls")
	desk.Tap("#create")
	desk.WaitVisible("#problem")
	desk.Tap("summary")
	tr.show(desk.Tab, "refused-setup", "[name=minutes]")
	desk.Fill("teams", "Team\tName\nOwls\tVěra\nOwls\tOta\nFoxes\tEva")
	desk.Tap("#create")
	tr.show(desk.Tab, "roster-check", "#roster")
	desk.Fill("teams", "Summer camp\nTeam\tName\tRole\nOwls\tKvětoslava Nováková\nOwls\tOta\nOwls\tOta\nOwls\tPetr\tStaff\nFoxes\tEva\nFoxes\tJan Malý\nFoxes\tIva\n\tZdeněk")
	desk.Tap("#create")
	tr.show(desk.Tab, "roster-notes", "#roster-notes")
	desk.Tap(`[data-why="repeated"] button`)
	tr.show(desk.Tab, "roster-mend", "#mend")
	desk.Tap("#mend-cancel")
	desk.Fill("teams", "Owls: Jan Malý Eva Nová\nFoxes: Ota Král Iva Bílá")
	desk.Tap("#create")
	tr.show(desk.Tab, "roster-names", "[name=words]")
	desk.Upload("#roster-file", fixture.RosterFile(tr.t, fixture.AmbiguousRoster))
	tr.show(desk.Tab, "roster-in-doubt", "[name=encoding]")
	desk.Open(server.URL + "/new/breach")
	desk.Fill("teams", "Ada\nBea")
	desk.Tap("summary")
	desk.Upload("#pack-file", fixture.WriteFile(tr.t, []byte(`{"format": "campref-pack", "version": 1}`)))
	desk.WaitVisible("#pack-loaded")
	desk.Tap("#create")
	tr.show(desk.Tab, "breach-setup", "#problem")
}

func (tr tour) beforeStart() {
	g := fixture.NewGame(tr.t, rig.Fields{"maxNumber": 3, "credits": 1, "shortCircuiters": 1}, "Foxes", "Owls")
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	tr.show(desk.Tab, "home", ".games")
	tr.visit(desk.Tab, path+"/prepare", "prepare", "[data-action=code]")
	tr.visit(desk.Tab, path+"/results", "no-result", ".headline")
	tr.visit(desk.Tab, path, "desk-before-the-start", "[data-action=start]")
	tr.visit(desk.Tab, path+"/stations/base-1", "code", "#qr")
	tr.visit(desk.Tab, path+"/stations/base-1/replace", "replace-a-key", "#confirm")
	tr.visit(desk.Tab, path+"/print", "kit", ".kit")
	tr.sheets(desk, "firewall")
	desk.Open(path + "/print")
	desk.Fill("network", "Camp")
	desk.Tap("#join-sheets")
	tr.show(desk.Tab, "join-sheets", ".page, .flowing")
	tr.visit(desk.Tab, path+"/print/all", "print-everything", ".toolbar p")
	tr.secondKit(desk, g.Server)
	tr.visit(desk.Tab, g.Server.URL+"/server/key", "organiser-code", "#qr")
	tr.visit(desk.Tab, g.Server.URL+"/server/key/replace", "given-key", "#given-key")
	tr.visit(desk.Tab, path+"/delete", "delete", "#confirm")
	desk.Tap("#confirm")
	desk.WaitVisible(".kinds")
	tr.visit(desk.Tab, g.Server.URL+"/server", "server", "[data-action=recover]")
	desk.Do("restore")
	tr.show(desk.Tab, "restore", "#confirm")
}

// secondKit is the kit of a camp's second game, which has one more team than the first.
func (tr tour) secondKit(desk pages.Desk, server *rig.Server) {
	g := &fixture.GameServer{T: tr.t, Server: server}
	g.CreateGame(rig.Fields{"kind": "camp"}, "Foxes", "Owls", "Bats")
	inCamp := rig.Fields{"camp": g.Game.ID}
	g.CreateGame(inCamp, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "start"})
	g.CreateGame(inCamp, "Foxes", "Owls", "Bats")
	tr.visit(desk.Tab, server.URL+"/games/"+g.Game.ID+"/print", "second-kit", ".kit-stock")
	tr.visit(desk.Tab, server.URL+"/games/"+g.Game.ID+"/print/all", "second-print-job", "#in-stock")
}

func (tr tour) practice() {
	server := rig.Start(tr.t)
	desk := tr.openHome(server)
	desk.Tap(`[action^="/practice/firewall"] button`)
	desk.WaitDesk()
	tr.show(desk.Tab, "practice-desk", ".practice")
	desk.Resize(rig.Phone)
	tr.show(desk.StandIn("vendor").Tab, "standing-in", "#banner-stand-in")
}
