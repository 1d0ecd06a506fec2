package screens

import (
	"fmt"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// points is a leader's phone, in a camp of 2 teams that grows to 24.
func (tr tour) points() {
	camp := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Summer 2027", "leaders": []string{"Ada"}}, "Foxes", "Owls")
	wifi := rig.NewProxy(tr.t, camp.Server.Addr)
	phone := pages.Points{Station: pages.OpenStation(tr.t, wifi.Link(camp.Game.Stations[0].Link), tr.language)}
	tr.show(phone.Tab, "points-empty", "#given")
	camp.Record(
		rig.Fields{"type": "activity", "name": "Tidy tents"},
		rig.Fields{"type": "activity", "name": "The long trail round the lake by night", "scoring": "lowest", "unit": "seconds", "results": "best"},
	)
	phone.Choose("Tidy tents")
	phone.TapText("#teams .team", "Owls")
	phone.Tap("#other-value")
	phone.Key("25")
	tr.show(phone.Tab, "points-teams", "#teams small:not(:empty)")
	phone.TapText("#teams .team", "Owls")
	tr.show(phone.Tab, "points-usual", ".recent")
	phone.Tap(`[data-number="3"]`)
	phone.Tap("#all-activities")
	for number := 3; number <= 24; number++ {
		camp.Record(rig.Fields{"type": "addTeam", "name": fmt.Sprint("Badgers ", number)})
	}
	phone.Choose("The long trail")
	phone.Tap(`#teams [data-team="24"]`)
	phone.Key("12:")
	tr.show(phone.Tab, "points-time", `[aria-invalid="true"]`)
	phone.Key("05")
	tr.show(phone.Tab, "points-crowded", ".scored")
	phone.WaitSaved()
	wifi.Refuse()
	tr.show(phone.Tab, "points-out-of-range", "#banner-lost")
	phone.Tap("#undo")
	tr.show(phone.Tab, "points-advice", "#banner-lost.warn")
	wifi.Heal()
	phone.WaitSaved()
	wifi.Refuse()
	phone.Tap("#undo")
	phone.Tap(`#teams [data-team="1"]`)
	phone.Key("9:30")
	tr.show(phone.Tab, "points-waiting", "#banner-lost:not(.warn)")
	phone.Menu("history")
	tr.show(phone.Tab, "points-history", ".entry")
}
