package screens

import (
	"fmt"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// leaderDay is a leader's phone on the fifth day of a camp with every kind of activity.
func (tr tour) leaderDay() {
	teams := []string{"Lišky", "Sovy", "Vlci", "Medvědi", "Vydry", "Bobři z dolního toku"}
	camp := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Summer 2027", "leaders": []string{"Ada", "Ben"}}, teams...)
	daysAgo := func(days int) string { return time.Now().Add(-4*time.Hour).AddDate(0, 0, -days).Format(time.DateOnly) }
	camp.Record(
		rig.Fields{"type": "members", "team": 1, "names": []string{"Eva Nováková", "Jan", "Kryštof Procházka", "Ema", "Matěj"}},
		rig.Fields{"id": "tents", "type": "activity", "name": "Tents", "scoring": "highest", "results": "single", "daily": true},
		rig.Fields{"id": "bonus", "type": "activity", "name": "Bonus points"},
		rig.Fields{"id": "quiz", "type": "activity", "name": "Quiz", "scoring": "highest", "results": "single"},
		rig.Fields{"id": "rafts", "type": "activity", "name": "Raft race", "scoring": "lowest", "unit": "seconds", "results": "single"},
		rig.Fields{"id": "archery", "type": "activity", "name": "Archery", "scoring": "highest", "results": "best", "perChild": true},
		rig.Fields{"type": "score", "activity": "quiz", "team": 2, "value": 12, "day": daysAgo(4)},
	)
	for team, value := range []int{8, 9, 7} {
		camp.RecordAs(camp.Game.Stations[1].Key, rig.Fields{"type": "score", "activity": "tents", "team": team + 1, "value": value, "day": daysAgo(0)})
	}
	phone := pages.Points{Station: pages.OpenStation(tr.t, camp.Game.Stations[0].Link, tr.language)}
	show := func(name, selector string) { tr.show(phone.Tab, "leader-"+name, selector) }

	phone.Choose("Tents")
	phone.TapTeams("Medvědi")
	show("value", "#unfinished")
	phone.Tap("#other-value")
	phone.Key("775")
	show("odd", "[data-option=odd]")
	phone.Pick("odd")
	phone.Give("Sovy", 6)
	show("second", "[data-option=replace]")
	phone.Pick("keep")
	show("keys", ".scored")
	phone.Back()

	phone.Choose("Raft race")
	phone.Tap("#start")
	show("start", "#go")
	phone.Tap("#go")
	phone.TapTeams("Sovy")
	phone.ByHand("Vlci")
	show("time", "#unfinished")
	phone.Key("2" + phone.Text(`.digits > :nth-last-child(5)`) + "30")
	show("which-time", `[data-option="150"]`)
	phone.Pick("150")
	phone.ByHand("Vlci")
	phone.Tap("#adjust")
	show("penalty", "#give-bonus")
	phone.Key("30")
	phone.ByHand("Vydry")
	phone.Tap("#unfinished")
	show("race", "[data-since]")
	phone.Back()

	phone.Choose("Archery")
	phone.TapTeams("Lišky")
	phone.Give("Jan", 7)
	phone.Give("Jan", 9)
	show("children", ".scored")
	phone.Back()
	phone.Back()
	show("list", "#activities small")

	phone.Tap("#new-contest")
	show("new-contest", "#contest-name")
	phone.Type("#contest-name", "Tug of war")
	phone.Tap("[data-kind=order]")
	phone.TapTeams("Vlci", "Lišky", "Vydry")
	show("order", ".scored")
	phone.TapTeams("Lišky")
	show("move", "[data-option=tie]")
	phone.Pick("tie")
	phone.Back()
	phone.Tap("#table")
	show("table", ".standings")
	phone.Tap("#sheet-back")
	phone.Tap("#earlier")
	show("days", "[data-day]")
	phone.Tap("[data-day]")
	show("yesterday", "#today")
	phone.Choose("Tents")
	phone.TapTeams("Sovy")
	show("yesterdays-value", "#unfinished")
	phone.Tap("#sheet-back")
	phone.Back()
	phone.Tap("#today")
	for _, name := range []string{"Night trail", "Sketches by the camp fire", "Knots", "Relay"} {
		camp.Record(rig.Fields{"type": "activity", "name": name, "typed": true})
	}
	phone.WaitText("#activities", "Relay")
	show("planned", "#activities .quiet")
	phone.Menu("history")
	show("history", ".entry")
	phone.TapText("#choices .entry", "Medvědi")
	show("correct", "[data-option=day]")
}

// leaderCrowd is a race of 100 teams that start one after another.
func (tr tour) leaderCrowd() {
	teams := make([]string, 100)
	for i := range teams {
		teams[i] = fmt.Sprint(i+1, " ", []string{"Lišky Brno", "Sovy", "Vlci z Horní Lhoty"}[i%3])
	}
	camp := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, teams...)
	phone := pages.Points{Station: pages.OpenStation(tr.t, camp.Game.Stations[0].Link, tr.language)}
	phone.NewContest("Svojsík", "race")
	phone.Start(teams[0], teams[1], teams[2])
	phone.TapTeams(teams[1])
	tr.show(phone.Tab, "leader-crowd", ".scored")
	phone.Tap("#by-hand")
	tr.show(phone.Tab, "leader-crowd-by-hand", "#choices .team")
	phone.TapText("#choices .team", teams[2])
	phone.Tap("#unfinished")
	phone.Type("#search", "7 lis")
	tr.show(phone.Tab, "leader-search", `#teams [data-team="97"]`)
	phone.Tap("#start")
	phone.TapText("#choices .team", teams[96])
	tr.show(phone.Tab, "leader-crowd-start", `[aria-pressed="true"]`)
	phone.Tap("#go")
	phone.Back()
	phone.Tap("#table")
	tr.show(phone.Tab, "leader-crowd-table", ".standings")
	phone.Tap("#sheet-back")

	// With 24 teams there is no search, and the keys are at their smallest.
	var drops []rig.Fields
	for team := 25; team <= len(teams); team++ {
		drops = append(drops, rig.Fields{"type": "dropTeam", "team": team})
	}
	camp.Record(drops...)
	phone.Choose("Svojsík")
	phone.WaitGone("#search")
	tr.show(phone.Tab, "leader-crowd-24", ".scored")
}
