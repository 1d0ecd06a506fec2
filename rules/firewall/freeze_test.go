package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestHiddenPlayChangesNoViewButTheOrganisersAndItsOwnStations(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.organise(10, "freeze", "freeze", ``)
	viewers := []rules.Station{rules.Public, firewall.Vendor, firewall.Base(owls)}
	seen := func(viewer rules.Station) string {
		return g.view(viewer) + string(rules.Encode(g.standings(viewer)))
	}
	before := map[rules.Station]string{}
	for _, viewer := range viewers {
		before[viewer] = seen(viewer)
	}

	g.guess(20, "g", foxes, owls, "a", 1)
	g.card(21, "b", wolves, "red", 2)
	g.fix(22, "f", firewall.Base(wolves), "b", `"number":3`)
	g.rule(23, "r", bears, `"unrevealed":5`)
	for _, viewer := range viewers {
		expect(t, "view of "+viewer.String(), seen(viewer), before[viewer])
	}
	expect(t, "own row", g.state().View(firewall.Base(foxes), g.viewContext).(firewall.StationView).Row.Unrevealed(), 0)
	expect(t, "purses in the notebook", len(g.state().StationSnapshot(firewall.Vendor, g.viewContext).Credits), 0)

	const truth = "1 Bears 5, 2 Wolves 1, 3 Foxes 0 at 0:20, 4 Owls 0"
	expect(t, "organiser", g.ranking(rules.Organiser), truth)
	g.organise(30, "unfreeze", "unfreeze", ``)
	expect(t, "unfrozen", g.ranking(rules.Public), truth)
}

func TestFreezeGoesByStampsAndASecondOneShowsNothingMore(t *testing.T) {
	g := startedGame(t)
	g.organise(10, "f1", "freeze", ``)
	g.card(15, "a", foxes, "red", 1)
	g.organise(20, "f2", "freeze", ``)
	g.card(10, "late", owls, "red", 2)
	expect(t, "ranking", g.ranking(rules.Public), "1 Owls 1, 2 Foxes 0, 2 Wolves 0, 2 Bears 0")
}

func TestStateAndClockStayLiveButClosingCountsTellNothingWhileFrozen(t *testing.T) {
	g := startedGame(t)
	g.organise(10, "freeze", "freeze", ``)
	g.organise(60, "end", "end", ``)
	for i, id := range []string{"c1", "c2", "c3", "c4"} {
		g.count(70, id, rules.TeamID(i+1), 0)
	}
	expectClock(g, 80, rules.Ended, "1:00")
	expect(t, "provisional for the public", g.standings(rules.Public).Provisional, true)
	expect(t, "provisional for the organiser", g.standings(rules.Organiser).Provisional, false)
}

func TestHiddenStandingsShowNoPlayUntilUnfrozen(t *testing.T) {
	g := newGame(t, `{"hideStandings":true}`)
	g.card(1, "a", bears, "red", 1)
	expect(t, "hidden", g.ranking(rules.Public), "1 Foxes 0, 1 Owls 0, 1 Wolves 0, 1 Bears 0")
	g.organise(2, "unfreeze", "unfreeze", ``)
	expect(t, "shown", g.ranking(rules.Public), "1 Bears 1, 2 Foxes 0, 2 Owls 0, 2 Wolves 0")
}

func TestLastMinutesFreezeByThemselves(t *testing.T) {
	g := newGame(t, `{"minutes":10,"freezeMinutes":2}`)
	g.organise(0, "start", "start", ``)
	g.organise(100, "early", "unfreeze", ``)
	g.viewContext.Now = at(479)
	expect(t, "frozen at 7:59", g.standings(rules.Public).Frozen, false)
	g.card(481, "a", bears, "red", 1)
	g.viewContext.Now = at(700)
	expect(t, "frozen after the end", g.standings(rules.Public).Frozen, true)
	expect(t, "hidden", g.ranking(rules.Public), "1 Foxes 0, 1 Owls 0, 1 Wolves 0, 1 Bears 0")
	g.organise(700, "unfreeze", "unfreeze", ``)
	expect(t, "shown", g.ranking(rules.Public), "1 Bears 1, 2 Foxes 0, 2 Owls 0, 2 Wolves 0")
}

func TestAddedTimeDoesNotLiftAFreezeThatHasBegun(t *testing.T) {
	g := newGame(t, `{"minutes":10,"freezeMinutes":2}`)
	g.organise(0, "start", "start", ``)
	g.card(490, "a", bears, "red", 1)
	g.organise(500, "longer", "length", `"minutes":15`)
	g.viewContext.Now = at(510)
	expect(t, "frozen", g.standings(rules.Public).Frozen, true)
	expect(t, "hidden", g.ranking(rules.Public), "1 Foxes 0, 1 Owls 0, 1 Wolves 0, 1 Bears 0")

	g.organise(520, "unfreeze", "unfreeze", ``)
	g.viewContext.Now = at(779)
	expect(t, "frozen at 12:59", g.standings(rules.Public).Frozen, false)
	g.viewContext.Now = at(780)
	expect(t, "frozen at 13:00", g.standings(rules.Public).Frozen, true)

	g.organise(850, "unfreeze2", "unfreeze", ``)
	g.organise(851, "a-minute-more", "length", `"minutes":16`)
	g.viewContext.Now = at(860)
	expect(t, "frozen by last minutes that began before the unfreezing", g.standings(rules.Public).Frozen, false)
}

func TestTimeAddedBeforeTheLastMinutesPutsTheFreezeOff(t *testing.T) {
	g := newGame(t, `{"minutes":10,"freezeMinutes":2}`)
	g.organise(0, "start", "start", ``)
	g.organise(400, "longer", "length", `"minutes":15`)
	g.card(490, "a", bears, "red", 1)
	g.viewContext.Now = at(500)
	expect(t, "frozen", g.standings(rules.Public).Frozen, false)
	expect(t, "shown", g.ranking(rules.Public), "1 Bears 1, 2 Foxes 0, 2 Owls 0, 2 Wolves 0")
}
