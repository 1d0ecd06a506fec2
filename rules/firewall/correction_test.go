package firewall_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

func TestUndoneHitLeavesEverythingAsBefore(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 7)
	snapshot := func() string { return string(rules.Encode(g.state().OrganiserView(g.viewContext).Teams)) }
	before := snapshot()
	g.guess(60, "g", foxes, owls, "a", 7)
	expect(t, "after the hit", g.standings(rules.Public).Teams[0].OutAt, rules.Some(at(60)))
	g.void(70, "v", firewall.Base(foxes), "g")
	expect(t, "rows, balances and times", snapshot(), before)
}

func TestCorrectedNumberResortsTheRowAndMovesNoTiebreakTime(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", foxes, "red", 5)
	g.guess(30, "g1", foxes, owls, "b", 5)
	g.guess(60, "g2", foxes, owls, "a", 1)
	g.fix(660, "f", firewall.Base(foxes), "a", `"number":9`)
	expect(t, "row", g.row(foxes), "(red 5), (red 9)")
	expect(t, "out at", g.standings(rules.Public).Teams[0].OutAt, rules.Some(at(60)))
	expect(t, "credits of the guesser", g.state().Balance(owls).Credits, 7)
}

func TestRecordIsVoidWhileAnyVoidOfItStands(t *testing.T) {
	g := startedGame(t)
	base := firewall.Base(foxes)
	g.card(1, "a", foxes, "red", 1)
	g.void(2, "v1", base, "a")
	g.void(3, "v2", base, "a")
	g.void(4, "v3", base, "v1")
	expect(t, "one of two voids undone", g.row(foxes), "")
	g.void(5, "v4", base, "v2")
	expect(t, "both undone", g.row(foxes), "red 1")
	g.void(6, "v5", base, "v4")
	expect(t, "an undo undone", g.row(foxes), "")
}

func TestFixWithTheLatestStampWinsFieldByField(t *testing.T) {
	g := startedGame(t)
	base := firewall.Base(foxes)
	g.card(1, "a", foxes, "red", 1)
	g.fix(30, "f1", base, "a", `"number":3`)
	g.fix(20, "f2", base, "a", `"number":2,"colour":"blue"`)
	expect(t, "two fixes", g.row(foxes), "blue 3")
	g.fix(40, "f3", base, "f2", `"colour":"green"`)
	expect(t, "a fix of a fix", g.row(foxes), "green 3")
	g.fix(50, "f4", rules.Organiser, "f2", newAt(35))
	expect(t, "a fix moved later", g.row(foxes), "green 2")
	g.void(60, "v", rules.Organiser, "f2")
	expect(t, "a fix undone", g.row(foxes), "red 3")
}

func TestFixChangesOnlyTheVerdictOrPayoutThatItNames(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.guess(2, "g", foxes, owls, "a", 7)
	g.fix(3, "f1", firewall.Base(foxes), "g", `"number":1,"by":3`)
	expect(t, "row after a new number", g.row(foxes), "red 1")
	g.fix(4, "f2", firewall.Base(foxes), "g", `"hit":true`)
	expect(t, "row after a new verdict", g.row(foxes), "(red 1)")
	expect(t, "Wolves", g.state().Balance(wolves), firewall.Balance{Credits: 4, ShortCircuiters: 2, BonusLeft: 3})
}

func TestVendorCanMoveASaleToAnotherTeam(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s", foxes, "red")
	g.fix(2, "f", firewall.Vendor, "s", `"team":2`)
	expect(t, "Foxes", g.state().Balance(foxes).Credits, 3)
	expect(t, "Owls", g.state().Balance(owls).Credits, 2)
}

func TestCorrectionsCountAfterTheEnd(t *testing.T) {
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", foxes, "red", 2)
	g.organise(10, "end", "end", ``)
	g.void(20, "v", firewall.Base(foxes), "a")
	g.fix(21, "f", firewall.Base(foxes), "b", `"number":0`)
	expect(t, "row", g.row(foxes), "red 0")
}

func TestOnlyTheOrganiserChangesWhatTheOrganiserCorrected(t *testing.T) {
	g := startedGame(t)
	base := firewall.Base(foxes)
	g.card(1, "fixed", foxes, "red", 1)
	g.fix(2, "own-fix", base, "fixed", `"number":3`)
	g.fix(3, "fix", rules.Organiser, "fixed", `"number":2`)
	g.card(4, "restored", foxes, "red", 5)
	g.void(5, "own-void", base, "restored")
	g.void(6, "void", rules.Organiser, "own-void")
	for _, target := range []string{"fixed", "own-fix", "fix", "restored", "own-void", "void"} {
		_, err := g.send(base, record(9, "x", "void", `"record":"`+target+`"`))
		expect(t, "void of "+target, rules.CodeOf(err), rules.Forbidden)
	}
	_, err := g.send(base, record(9, "x", "fix", `"record":"fixed","number":4`))
	expect(t, "fix", rules.CodeOf(err), rules.Forbidden)
	expect(t, "row", g.row(foxes), "red 2, red 5")
}

func TestBaseCanCorrectWhatTheOrganiserWroteInItsPlace(t *testing.T) {
	g := startedGame(t)
	g.organise(1, "a", "card", `"team":1,"colour":"red","number":1`)
	g.fix(2, "f", firewall.Base(foxes), "a", `"number":2`)
	expect(t, "row", g.row(foxes), "red 2")
}

func TestAVerdictIsTheSameWhetherOrNotTheLogWasJustReopened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := startedGame(t)
		g.card(1, "a", foxes, "red", 1)
		g.card(1, "b", foxes, "red", 2)
		for i := range 40 {
			id, second := fmt.Sprint("r", i), float64(i+rapid.IntRange(0, 3).Draw(t, "lag"))
			number := rapid.IntRange(0, 2).Draw(t, "number")
			target := string(g.records[max(1, len(g.records)-rapid.IntRange(1, 6).Draw(t, "back"))].ID)
			sender := rapid.SampledFrom([]rules.Station{firewall.Base(foxes), firewall.Base(foxes), rules.Organiser}).Draw(t, "sender")
			// A correction that is refused, such as a number for a void, changes nothing.
			switch fields := fmt.Sprintf(`"record":%q`, target); rapid.IntRange(0, 5).Draw(t, "kind") {
			case 0:
				_, _ = g.send(sender, record(second, id, "void", fields))
			case 1:
				_, _ = g.send(sender, record(second, id, "fix", fields+","+newAt(float64(number*15))))
			case 2, 3:
				_, _ = g.send(sender, record(second, id, "fix", fmt.Sprintf(`%s,"number":%d`, fields, number)))
			default:
				card, reopened := rapid.SampledFrom([]string{"a", "b"}).Draw(t, "card"), openGame(t, g.setup, g.records)
				expect(t, "outcome", g.guess(second, id, foxes, owls, card, number), reopened.guess(second, id, foxes, owls, card, number))
			}
		}
		expect(t, "view", g.view(rules.Organiser), openGame(t, g.setup, g.records).view(rules.Organiser))
	})
}
