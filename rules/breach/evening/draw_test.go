package evening

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"campref/rules"
)

func TestEveryDrawSeatsEachPlayerOnceAtThreesAndFoursWithTeamMatesSpreadEvenly(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for players := 2; players <= MaxPlayers; players++ {
		for range 10 {
			teams, here := 1+dice.IntN(maxTeams), make([]Player, players)
			for i := range here {
				here[i] = Player{Team: rules.TeamID(1 + dice.IntN(1+dice.IntN(teams))), Number: i + 1}
			}
			tables, err := Draw(here, fmt.Sprint(dice.Int()))
			if err != nil || checkDraw(tables, teams) != nil || len(slices.Concat(tables...)) != players {
				t.Fatalf("%d players were drawn as %v, %v", players, tables, err)
			}
			for _, table := range tables {
				if len(table) < 3 && players != 2 && players != 5 {
					t.Fatalf("%d players have a table of %d", players, len(table))
				}
			}
			for team := range rules.TeamID(teams) {
				var counts []int
				for _, table := range tables {
					counts = append(counts, len(slices.DeleteFunc(slices.Clone(table), func(p Player) bool { return p.Team != team+1 })))
				}
				if slices.Max(counts)-slices.Min(counts) > 1 {
					t.Fatalf("team %d sits at the tables as %v", team+1, counts)
				}
			}
		}
	}
}

func TestEachOfSixTeamsMeetsAllTheOthers(t *testing.T) {
	tables, _ := Draw(Members(newEvening(t, 8, 8, 8, 8, 8, 8).setup), "seed")
	met := map[[2]rules.TeamID]bool{}
	for _, table := range tables {
		for _, a := range table {
			for _, b := range table {
				met[[2]rules.TeamID{a.Team, b.Team}] = true
			}
		}
	}
	equal(t, "tables", len(tables), 12)
	equal(t, "pairs of teams that meet", len(met), 6*6)
}

func TestADrawWithoutTablesSeatsTheMembersOfTheTeamsThatStayAndIsStored(t *testing.T) {
	e := newEvening(t, 4, 3, 2)
	e.write("dropTeam", `"team":3`)
	e.write("draw", "")
	replayed, err := Kind.Open(e.setup, e.records)
	equal(t, "the error", err, nil)
	equal(t, "players", len(e.state().Expected()), 7)
	equal(t, "the replayed tables", fmt.Sprint(replayed.State().(*State).Tables), fmt.Sprint(e.state().Tables))
}

func TestWhatCannotBePlayedOrScoredIsRefused(t *testing.T) {
	const player = `{"team":1,"number":1}`
	fresh, started := newEvening(t, 1), newEvening(t, 2, 2)
	started.seat("a1 b1 a2")
	started.write("result", `"table":1,"ranks":[1,2,3],"money":[9,8,7]`)
	for _, c := range []struct {
		evening      *played
		kind, fields string
	}{
		{fresh, "draw", ""},
		{fresh, "draw", `"tables":[]`},
		{fresh, "draw", `"tables":[[` + player + `]]`},
		{fresh, "draw", `"tables":[[` + player + `,{"team":1,"number":1,"name":"Ada"}]]`},
		{fresh, "draw", `"tables":[[` + player + `,{"team":2,"number":1}]]`},
		{fresh, "start", ""},
		{fresh, "absent", `"table":1,"seat":1`},
		{fresh, "result", `"table":1,"ranks":[1,2]`},
		{started, "draw", ""},
		{started, "freeze", ""},
		{started, "void", `"record":"r2"`},
		{started, "fix", `"record":"r1","newAt":5`},
		{started, "swap", `"table":1,"seat":1,"withTable":1,"withSeat":4`},
		{started, "result", `"table":2,"ranks":[1,2,3]`},
		{started, "result", `"table":1,"ranks":[1,2]`},
		{started, "result", `"table":1,"ranks":[1,2,4]`},
		{started, "result", `"table":1,"ranks":[1,null,null]`},
		{started, "result", `"table":1,"ranks":[1,2,3],"money":[1,2]`},
		{started, "result", `"table":1,"ranks":[1,2,3],"money":[100,null,200]`},
		{started, "fix", `"record":"r3","ranks":[3,2,1]`},
	} {
		equal(t, c.kind+" "+c.fields, rules.CodeOf(c.evening.try(c.kind, c.fields)), rules.Invalid)
	}
}
