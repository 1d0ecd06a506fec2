package firewall_test

import (
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

func (g *game) repeats(sender rules.Station, record string) (rules.Outcome, bool) {
	g.t.Helper()
	sent, err := rules.ParseSubmission([]byte(record), sender)
	if err != nil {
		g.t.Fatalf("parse %s: %v", record, err)
	}
	earlier := slices.IndexFunc(g.records, func(stored rules.Record) bool { return stored.ID == sent.ID })
	return g.gameLog.Repeats(sent, g.records[earlier])
}

func TestRepeatedGuessGetsItsFirstOutcomeWhateverHappenedSince(t *testing.T) {
	g := gameInPlay(t)
	g.fix(10, "fix", firewall.Base(foxes), "guess", `"number":1,"hit":true,"paid":2`)
	again := record(99, "guess", "guess", `"team":1,"by":2,"card":"own","number":0,"hit":true,"paid":9`)
	for _, sender := range []rules.Station{firewall.Base(foxes), rules.Organiser} {
		outcome, repeated := g.repeats(sender, again)
		expect(t, "repeated", repeated, true)
		expect(t, "outcome", outcome, miss(1))
	}
}

func TestOtherContentUnderAKnownIDIsNoRepeat(t *testing.T) {
	g := gameInPlay(t)
	g.fix(10, "fix", firewall.Base(foxes), "guess", `"paid":2`)
	for _, other := range []string{
		record(2, "own", "card", `"team":1,"colour":"red","number":2`),
		record(2, "own", "card", `"team":1,"colour":"red"`),
		record(10, "fix", "fix", `"record":"guess","paid":1`),
		record(0, "start", "end", ``),
	} {
		_, repeated := g.repeats(rules.Organiser, other)
		expect(t, other, repeated, false)
	}
}

func TestRightNumberIsNoRepeatOfAnotherBasesCard(t *testing.T) {
	g := gameInPlay(t)
	same := record(3, "other", "card", `"team":2,"colour":"blue","number":7`)
	for sender, want := range map[rules.Station]bool{firewall.Base(owls): true, firewall.Base(foxes): false, firewall.Vendor: false} {
		_, repeated := g.repeats(sender, same)
		expect(t, sender.String(), repeated, want)
	}
}

func TestStateDoesNotChangeWithLaterRecords(t *testing.T) {
	g := gameInPlay(t)
	state := g.state()
	before := string(rules.Encode(state.OrganiserView(g.viewContext)))
	g.card(10, "new", foxes, "red", 0)
	g.fix(11, "fix", rules.Organiser, "own", `"number":9`)
	expect(t, "row now", g.row(foxes), "red 0, red 9")
	expect(t, "the earlier state", string(rules.Encode(state.OrganiserView(g.viewContext))), before)
}

func TestDamagedLogDoesNotOpen(t *testing.T) {
	setup := newGame(t, `{}`).setup
	for _, fields := range []string{`{"record":"none"}`, `{"record":`} {
		_, err := firewall.Kind.Open(setup, []rules.Record{{ID: "v", Type: gamelog.TypeVoid, Fields: []byte(fields)}})
		if err == nil {
			t.Errorf("a void with the fields %s opened", fields)
		}
	}
}
