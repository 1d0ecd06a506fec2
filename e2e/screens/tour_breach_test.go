package screens

import (
	"fmt"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func (tr tour) breachDesk() {
	g := fixture.BreachServer{GameServer: fixture.NewGame(tr.t, rig.Fields{"kind": "breach", "seed": 5, "rounds": 2}, "Ada", "Bea")}
	g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
	desk.Open(path)
	desk.Tap("#secrets")
	tr.show(desk.Tab, "breach-desk", ".secret-hand")
	tr.visit(desk.Tab, path+"/history", "breach-history", ".story")
	tr.visit(desk.Tab, path+"/forms/end", "breach-end-form", "#save")
	tr.visit(desk.Tab, path+"/print", "breach-kit", ".kit")
	tr.sheets(desk, "breach")
	tr.visit(desk.Tab, path+"/shared", "shared-code", "#qr")
	shared, _ := g.SharedDevice(tr.language)
	tr.show(shared, "cover", "#uncover")
	shared.Close()
	g.PlayUntil(fixture.Passive, fixture.AtTheEnd)
	tr.visit(desk.Tab, path+"/results", "breach-results", "#diplomas")
	tr.visit(desk.Tab, path+"/print/result", "breach-sheet-result", ".money-chart")
}

// breachPlay looks at the first step of each phase, and at each step of an attack.
func (tr tour) breachPlay() {
	g := fixture.NewBreach(tr.t, "Ada", "Bea", "Cyril")
	board, phones := tr.openBoard(g.GameServer), []*rig.Tab{g.Phone(1, tr.language), g.Phone(2, tr.language), g.Phone(3, tr.language)}
	tr.show(board, "table-at-first", ".powers")
	seen := map[string]bool{}
	isNew := func(s fixture.SeatView) bool { return !seen[s.Phase+" "+fixture.Raid(s).Type] }
	for view := g.Mover(); view.ToMove != 0; view = g.PlayUntil(fixture.Raid, isNew) {
		phone, move := phones[view.Team-1], fixture.Raid(view)
		seen[view.Phase+" "+move.Type] = true
		tr.show(phone, "seat-"+view.Phase+"-"+move.Type, fmt.Sprintf(`[data-step="%d"] ~ .mine`, view.Step))
		switch {
		case move.Type == "attack":
			fixture.TapSeat(phone, ".tile")
			tr.show(phone, "targets", "dialog")
			fixture.TapSeat(phone, "[data-closes]")
		case view.Phase == "defend" && move.Type == "done":
			tr.show(board, "table-in-an-attack", ".battle")
			tr.show(phones[0], "seat-waiting", ".battle[data-stage=open]")
			for _, sheet := range []string{"cards-sheet", "table-sheet"} {
				fixture.TapSeat(phones[0], "[data-opens="+sheet+"]")
				tr.show(phones[0], "seat-"+sheet, "#"+sheet)
				fixture.TapSeat(phones[0], "[data-closes]")
			}
		}
	}
	tr.show(board, "table-at-the-end", ".finale")
	tr.show(phones[0], "seat-at-the-end", ".places")
	g.Server.Kill()
	tr.show(phones[0], "seat-without-the-server", "#lost")
}
