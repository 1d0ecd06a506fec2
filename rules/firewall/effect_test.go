package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

func TestOnlyWhatChangesARankTheEndOrTheCountedPlayNeedsConsent(t *testing.T) {
	g := pair(t, `{"minutes":20}`)
	g.card(10, "f", foxes, "red", 1)
	g.card(20, "o", owls, "red", 3)
	g.sale(5, "sale", owls, "red")
	g.viewContext.Now = at(720)
	state := g.state()
	for name, test := range map[string]struct {
		drafts []rules.Draft
		want   string
	}{
		"more time":       {[]rules.Draft{state.AddTime(5)}, "false false 0 false"},
		"another number":  {g.must(state.Correct(state.Entry("f"), firewall.Fields{Number: rules.Some(2)}, at(720))), "false false 0 false"},
		"a length passed": {[]rules.Draft{state.SetLength(5 * rules.Minute)}, "false true 0 true"},
		"a sale removed":  {gamelog.Void(state.Entry("sale")), "false false 1 true"},
		"an early end":    {g.must(state.EndAt(at(15))), "true true 1 true"},
	} {
		after, err := state.With(test.drafts, at(720))
		g.must(nil, err)
		effect := firewall.Compare(state, after, g.viewContext)
		expect(t, name+": ranks, ends, uncounted, consent",
			fmt.Sprint(effect.RanksChange, effect.Ends, len(effect.Uncounted), effect.NeedsConsent()), test.want)
	}
	expect(t, "the game itself", g.clockText(), "running, 12:00 of 20:00")
}

func TestADevicesRecordsAreVoidedAndRestoredWithoutRevivingWhatItUndid(t *testing.T) {
	g := pair(t, `{}`)
	g.card(10, "theirs", foxes, "red", 1)
	g.card(11, "twice", foxes, "red", 2)
	g.card(12, "mistake", foxes, "red", 3)
	g.void(13, "undo", firewall.Base(foxes), "mistake")
	g.fix(14, "meddling", firewall.Base(foxes), "theirs", `"number":0`)
	for i := 2; i < len(g.records); i++ {
		g.records[i].Device = "second"
	}
	g = openGame(t, g.setup, g.records)
	g.do(20, g.state().VoidDevice("second")...)
	expect(t, "voided", g.row(foxes), "red 1")
	g.do(30, g.state().RestoreDevice("second")...)
	expect(t, "restored", g.row(foxes), "red 0, red 2")
}
