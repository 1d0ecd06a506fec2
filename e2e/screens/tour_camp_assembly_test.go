package screens

import (
	"fmt"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// campAssembly shows the assembly, the end and the paper of a fortnight with six teams, and of a scout race with a hundred.
func (tr tour) campAssembly() {
	for teams, contests := range map[int]int{6: 51, 100: 6} {
		g := tr.playedCamp(teams, contests)
		desk, path := tr.openHome(g.Server), g.Server.URL+"/games/"+g.Game.ID
		visit := func(page, name, selector string) {
			tr.visit(desk.Tab, path+page, fmt.Sprint(name, "-", teams), selector)
		}
		visit("/stage/assembly", "table", ".best-children")
		visit("/forms/assembly", "rounds", ".programme")
		g.Record(rig.Fields{"type": "announce", "round": "raft"})
		visit("/stage/assembly", "race", ".announced")
		g.Record(rig.Fields{"type": "announce", "round": "bow", "children": true})
		visit("/stage/assembly", "children", ".announced")
		visit("/print/rounds", "sheet", ".round-result")
		visit("/print/poster", "poster", ".points-chart")
		visit("/print/summary?names=true", "summary", ".rank-charts")
		if teams > 6 {
			visit("/forms/end", "end", ".to-declare")
			g.Record(rig.Fields{"type": "end"}, rig.Fields{"type": "final"}, rig.Fields{"type": "ceremony", "step": 92})
			visit("/stage/ceremony", "tenth", ".called")
			g.Record(rig.Fields{"type": "ceremony", "step": 101})
			visit("/stage/ceremony", "podium", ".podium")
			continue
		}
		visit("/print/childDiplomas", "diplomas", ".diploma")
		g.Record(rig.Fields{"type": "freeze"}, rig.Fields{"type": "dropTeam", "team": 5})
		visit("/forms/unfreeze", "unfreeze", "#save")
		g.RecordAs(g.Game.Stations[0].Key, rig.Fields{"type": "score", "activity": "raft", "team": 1, "value": 5, "adjustment": true})
		visit("/forms/end", "end", ".to-declare")
		g.Record(rig.Fields{"id": "level", "type": "activity", "name": "Bonus"})
		for _, team := range g.Server.Organiser().View(g.Game)["teams"].([]any)[:2] {
			standing := team.(map[string]any)
			g.Record(rig.Fields{"type": "score", "activity": "level", "team": standing["id"], "value": 300 - standing["points"].(float64)})
		}
		visit("/forms/end", "tie", "[name=tie]")
		g.Record(rig.Fields{"type": "end"}, rig.Fields{"type": "final"},
			rig.Fields{"type": "placing", "activity": "level", "ranks": []int{6, 5, 4, 3, 2, 1}})
		visit("/results", "changed", "[data-declaration]")
		g.Record(rig.Fields{"type": "ceremony", "step": 2})
		visit("/stage/ceremony", "left", ".called")
	}
}

// playedCamp has had some contests, four a day, and today a race and archery for each child.
func (tr tour) playedCamp(teams, contests int) *fixture.GameServer {
	animals := []string{"Vydry", "Sovy", "Rychlé šípy", "Bobři", "Vlci", "Stopaři od Černého jezera"}
	names, members := make([]string, teams), make([][]string, teams)
	for i := range teams {
		if names[i] = animals[i%len(animals)]; i >= len(animals) {
			names[i] += fmt.Sprint(" ", i+1)
		}
		members[i] = []string{fmt.Sprint("Anežka Dvořáková ", i+1), fmt.Sprint("Jan ", i+1)}
	}
	g := fixture.NewGame(tr.t, rig.Fields{"kind": "camp", "name": "Tábor 2027", "members": members}, names...)
	var records []rig.Fields
	for contest := range contests {
		id, ranks := fmt.Sprint("contest-", contest), make([]int, teams)
		for i := range ranks {
			ranks[i] = 1 + (7*i+contest*contest)%teams
		}
		records = append(records, rig.Fields{"id": id, "type": "activity", "name": fmt.Sprint("Přetahovaná lanem ", contest+1), "typed": true},
			rig.Fields{"type": "placing", "activity": id, "ranks": ranks, "day": time.Now().AddDate(0, 0, contest/4-contests/4-2).Format(time.DateOnly)})
	}
	records = append(records,
		rig.Fields{"id": "raft", "type": "activity", "name": "Závod vorů", "scoring": "lowest", "unit": "seconds", "results": "single"},
		rig.Fields{"id": "bow", "type": "activity", "name": "Lukostřelba", "scoring": "highest", "results": "best", "perChild": true},
		rig.Fields{"type": "score", "activity": "raft", "team": 2, "value": 30, "adjustment": true})
	for i := range teams {
		records = append(records, rig.Fields{"type": "score", "activity": "raft", "team": i + 1, "value": 250.25 + float64(37*i%200)},
			rig.Fields{"type": "score", "activity": "bow", "team": i + 1, "child": 2*i + 1, "value": 10 + 7*i%23},
			rig.Fields{"type": "score", "activity": "bow", "team": i + 1, "child": 2*i + 2, "value": 10 + 5*i%19})
	}
	g.Record(append(records, rig.Fields{"type": "score", "activity": "raft", "team": 4, "unfinished": true},
		rig.Fields{"type": "showNames", "shown": true})...)
	return g
}
