package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// pairOfVersion opens a started game of Foxes and Owls in a format version.
func pairOfVersion(t tester, version int) *game {
	t.Helper()
	g := openGame(t, rules.Setup{Version: version, Kind: firewall.Kind.Name, Teams: []string{"Foxes", "Owls"}}, nil)
	g.organise(0, "start", "start", ``)
	return g
}

func TestANewGameIsOfVersion3AndAnImportedGameKeepsItsVersion(t *testing.T) {
	for given, want := range map[int]int{0: 3, 1: 1, 2: 2, 3: 3} {
		g := pairOfVersion(t, given)
		file, _ := rules.Exported{Played: rules.Played{Setup: g.setup, Records: g.records, End: at(10)}}.File()
		expect(t, "version in the export", strings.Contains(string(file), fmt.Sprint(`"version":`, want)), true)
		imported, err := rules.ReadExport(file, []rules.Kind{firewall.Kind})
		expect(t, "import", fmt.Sprint(imported.Setup.Version, err), fmt.Sprint(want, nil))
	}
}

func TestFromVersion3ASpanNeverBeginsBeforeAMissAtItsCard(t *testing.T) {
	for version, want := range map[int]string{
		2: "Foxes 0:10–10:00, Owls 4:00, time_decides: [hit owls-out]",
		3: "Foxes 6:00–10:00, Owls 4:00, time_decides: ",
	} {
		g := pairOfVersion(t, version)
		g.card(10, "f", foxes, "red", 1)
		g.card(10, "o", owls, "red", 2)
		g.reveal(240, "owls-out", owls, "o")
		g.guess(360, "miss", foxes, owls, "f", 5)
		g.organise(600, "end", "end", ``)
		g.vagueHit(0, 620, "hit", "f")
		expect(t, fmt.Sprint("version ", version), g.times()+", time_decides: "+g.notices(firewall.TimeDecides), want)
	}
}

func TestOnlyAMissAtTheSameCardAndBeforeTheHitNarrowsItsSpan(t *testing.T) {
	g := pair(t, `{}`)
	g.card(10, "f", foxes, "red", 1)
	g.card(10, "other", foxes, "red", 2)
	g.guess(100, "elsewhere", foxes, owls, "other", 5)
	g.guess(110, "undone", foxes, owls, "f", 5)
	g.void(111, "undo", firewall.Base(foxes), "undone")
	g.atBase(150, "vague", "guess", foxes, fmt.Sprintf(`"by":2,"card":"f","number":6,"earliest":%d`, at(30)))
	g.guess(250, "afterwards", foxes, owls, "f", 7)
	g.vagueHit(0, 200, "hit", "f")
	expect(t, "earliest turn", g.state().Tally.Team(foxes).Row[0].TurnedEarliest, rules.Some(at(30)))
}

func TestFromVersion3APenaltyDisputesAnEarlierRulingEvenIfTheRowNowEqualsIt(t *testing.T) {
	for version, want := range map[int]string{2: "", 3: "[ruling penalty]"} {
		g := owlsWithAForgottenHit(t, version)
		g.rule(120, "ruling", owls, `"unrevealed":2`)
		g.organise(100, "penalty", "reveal", `"team":2,"card":"o1","penalty":true`)
		expect(t, fmt.Sprint("version ", version), g.notices(firewall.RulingOverrides), want)
		g.rule(130, "lowered", owls, `"unrevealed":1`)
		expect(t, "after the lowered ruling", g.notices(firewall.RulingOverrides), "")
	}
}

// owlsWithAForgottenHit ends at 1:40. Foxes have 2 cards and Owls 3, and both have counted 2.
func owlsWithAForgottenHit(t tester, version int) *game {
	g := pairOfVersion(t, version)
	g.card(10, "f1", foxes, "red", 1)
	g.card(10, "f2", foxes, "red", 2)
	for number := 1; number <= 3; number++ {
		g.card(10, fmt.Sprint("o", number), owls, "blue", number)
	}
	g.organise(100, "end", "end", ``)
	g.count(110, "foxes-count", foxes, 2)
	g.count(110, "owls-count", owls, 2)
	return g
}
