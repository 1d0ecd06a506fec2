package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestTiedTeamsShareARankInSetupOrderForEveryViewer(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", bears, "red", 1)
	g.card(2, "b", owls, "red", 2)
	for _, viewer := range []rules.Station{rules.Public, rules.Organiser, firewall.Vendor, firewall.Base(bears)} {
		expect(t, "ranking", g.ranking(viewer), "1 Owls 1, 1 Bears 1, 3 Foxes 0, 3 Wolves 0")
	}
}

func TestLaterLastRevealRanksHigherAndEqualTimesTie(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.card(3, "c", wolves, "red", 3)
	g.reveal(60, "r1", foxes, "a")
	g.reveal(60, "r2", owls, "b")
	g.reveal(60.5, "r3", wolves, "c")
	expect(t, "ranking", g.ranking(rules.Public), "1 Wolves 0 at 1:00, 2 Foxes 0 at 1:00, 2 Owls 0 at 1:00, 4 Bears 0")
}

func TestRankingComparesStampsWhileTheClockIsPaused(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.organise(10, "pause", "pause", ``)
	g.reveal(20, "r1", foxes, "a")
	g.reveal(30, "r2", owls, "b")
	expect(t, "ranking", g.ranking(rules.Public), "1 Owls 0 at 0:10, 2 Foxes 0 at 0:10, 3 Wolves 0, 3 Bears 0")
}

func TestTeamAtZeroComesBackWithANewCard(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", bears, "red", 1)
	g.reveal(10, "r1", bears, "a")
	g.card(20, "b", bears, "red", 2)
	expect(t, "back", g.ranking(rules.Public), "1 Bears 1, 2 Foxes 0, 2 Owls 0, 2 Wolves 0")
	g.reveal(30, "r2", bears, "b")
	expect(t, "out again", g.ranking(rules.Public), "1 Bears 0 at 0:30, 2 Foxes 0, 2 Owls 0, 2 Wolves 0")
}

func TestRulingsReplaceCountAndTimeAndTheLatestOfEachWins(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.rule(100, "r1", foxes, `"unrevealed":0,`+outAt(30))
	g.rule(101, "r2", owls, outAt(40))
	g.rule(103, "r3", bears, `"unrevealed":2`)
	g.rule(102, "r4", bears, `"unrevealed":9`)
	expect(t, "ranking", g.ranking(rules.Public), "1 Bears 2, 2 Owls 0 at 0:40, 3 Foxes 0 at 0:30, 4 Wolves 0")
	g.rule(104, "r5", foxes, outAt(50))
	g.void(105, "v", rules.Organiser, "r3")
	expect(t, "ranking", g.ranking(rules.Public), "1 Bears 9, 2 Foxes 0 at 0:50, 3 Owls 0 at 0:40, 4 Wolves 0")
}

func TestPlayoffSplitsATieAndNothingElse(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.card(3, "c", wolves, "red", 3)
	g.rule(10, "r1", wolves, `"playoff":1`)
	g.rule(11, "r2", foxes, `"playoff":-1`)
	g.rule(12, "r3", bears, `"playoff":9`)
	expect(t, "ranking", g.ranking(rules.Public), "1 Wolves 1, 2 Owls 1, 3 Foxes 1, 4 Bears 0")
}

func TestClosingCountCatchesAForgottenHit(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	expect(t, "provisional in play", g.standings(rules.Public).Provisional, false)
	g.organise(60, "end", "end", ``)
	g.count(70, "c1", foxes, 0)
	g.count(70, "c2", owls, 0)
	g.count(70, "c3", wolves, 0)
	g.rule(70, "r", bears, `"unrevealed":0`)
	expect(t, "provisional", g.standings(rules.Public).Provisional, true)
	expect(t, "notice", g.notices(firewall.CountMismatch), "[c1]")

	g.reveal(50, "forgotten", foxes, "a")
	expect(t, "provisional once mended", g.standings(rules.Public).Provisional, false)
	expect(t, "notice once mended", g.notices(firewall.CountMismatch), "")
}

func TestResultIsProvisionalUntilEveryBaseIsClosedOrItIsDeclaredFinal(t *testing.T) {
	g := startedGame(t)
	g.organise(60, "end", "end", ``)
	g.count(70, "c1", foxes, 0)
	g.count(70, "c2", owls, 0)
	g.count(70, "c3", wolves, 0)
	g.rule(70, "r", bears, `"playoff":1`)
	expect(t, "with a ruling that is not on the count", g.standings(rules.Public).Provisional, true)
	g.organise(80, "final", "final", ``)
	expect(t, "once final", g.standings(rules.Public).Provisional, false)
}

func TestStandingsHaveTheFormOfTheAPIAndOfATable(t *testing.T) {
	g := openGame(t, rules.Setup{Teams: []string{"Foxes", "Owls"}}, nil)
	g.organise(0, "start", "start", ``)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 2)
	g.reveal(120, "r", owls, "b")
	g.organise(1200, "end", "end", ``)
	expect(t, "JSON", string(rules.Encode(g.standings(rules.Public))),
		`{"state":"ended","clock":1200000,"frozen":false,"provisional":true,"teams":[`+
			`{"id":1,"name":"Foxes","rank":1,"unrevealed":1,"revealed":0,"outAt":null,"outClock":null},`+
			`{"id":2,"name":"Owls","rank":2,"unrevealed":0,"revealed":1,"outAt":1798185720000,"outClock":120000}]}`)
	expect(t, "ranking", fmt.Sprint(g.state().Ranking(at(1200)).Places), `[{{1 Foxes false} 1 false [1 0   ]} {{2 Owls false} 2 false [0 1 2:00 120000 ]}]`)
}
