package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// gameInPlay has one record of each kind that a refusal could be about.
func gameInPlay(t *testing.T) *game {
	t.Helper()
	g := startedGame(t)
	g.sale(1, "sale", foxes, "red")
	g.card(2, "own", foxes, "red", 1)
	g.card(3, "other", owls, "blue", 7)
	g.guess(4, "guess", foxes, owls, "own", 0)
	g.reveal(5, "reveal", foxes, "own")
	g.void(6, "void", firewall.Base(foxes), "reveal")
	g.fix(7, "moved", rules.Organiser, "void", newAt(8))
	return g
}

func TestRecordIsRefusedForItsOwnFaultsAndChangesNothing(t *testing.T) {
	base, vendor, organiser := firewall.Base(foxes), firewall.Vendor, rules.Organiser
	type attempt struct {
		sender       rules.Station
		kind, fields string
	}
	refusals := map[rules.Code][]attempt{
		rules.Invalid: {
			{organiser, "whistle", ``},
			{vendor, "sale", `"team":1`},
			{vendor, "sale", `"team":5,"colour":"red"`},
			{vendor, "sale", `"team":1,"colour":"red","number":1`},
			{base, "card", `"team":1,"colour":"pink","number":1`},
			{base, "card", `"team":1,"colour":"red","number":12`},
			{base, "card", `"team":1,"colour":"red","number":-1`},
			{base, "card", `"team":1,"colour":"red","number":"1"`},
			{base, "card", `"team":1,"colour":"red","number":null`},
			{organiser, "card", `"team":0,"colour":"red","number":1`},
			{base, "guess", `"team":1,"by":1,"card":"own","number":1`},
			{base, "guess", `"team":1,"by":5,"card":"own","number":1`},
			{base, "guess", `"team":1,"by":2,"card":"guess","number":1`},
			{base, "guess", `"team":1,"by":2,"card":"own","number":1,"paid":-1`},
			{base, "guess", `"team":1,"by":2,"card":"own","number":1,"hit":1`},
			{organiser, "guess", `"team":1,"by":2,"card":"other","number":1`},
			{base, "reveal", `"team":1`},
			{base, "reveal", `"team":1,"card":"own","hit":false`},
			{base, "count", `"team":1,"unrevealed":-1`},
			{base, "void", ``},
			{base, "void", `"record":7`},
			{base, "void", `"record":"own","number":1`},
			{base, "fix", `"record":"own"`},
			{base, "fix", `"record":"own","team":2`},
			{base, "fix", `"record":"own","number":12`},
			{base, "fix", `"record":"own","by":2`},
			{base, "fix", `"record":"guess","by":1`},
			{organiser, "fix", `"record":"reveal","hit":false`},
			{organiser, "fix", `"record":"void","paid":1`},
			{organiser, "fix", `"record":"moved","paid":1`},
			{organiser, "fix", `"record":"own","newAt":-1`},
			{organiser, "start", `"team":1`},
			{organiser, "length", `"minutes":0`},
			{organiser, "length", `"minutes":1441`},
			{organiser, "ruling", `"team":1,"unrevealed":1`},
			{organiser, "ruling", `"team":1,"reason":" ","unrevealed":1`},
			{organiser, "ruling", `"team":1,"reason":"x","outAt":-1`},
			{organiser, "ruling", `"team":1,"reason":"` + strings.Repeat("x", 501) + `"`},
			{organiser, "dismiss", `"notice":""`},
			{organiser, "recheck", `"team":5`},
		},
		rules.Forbidden: {
			{base, "sale", `"team":1,"colour":"red"`},
			{vendor, "card", `"team":1,"colour":"red","number":1`},
			{rules.Public, "card", `"team":1,"colour":"red","number":1`},
			{base, "card", `"team":2,"colour":"red","number":1`},
			{base, "guess", `"team":2,"by":1,"card":"other","number":7`},
			{base, "reveal", `"team":2,"card":"other"`},
			{base, "count", `"team":2,"unrevealed":1`},
			{base, "fix", `"record":"own","newAt":1`},
		},
		rules.UnknownRecord: {
			{base, "guess", `"team":1,"by":2,"card":"none","number":1`},
			{base, "void", `"record":"sale"`},
			{base, "void", `"record":"start"`},
			{vendor, "void", `"record":"own"`},
			{organiser, "void", `"record":"new"`},
		},
	}
	for kind := range strings.FieldsSeq("start pause resume end length freeze unfreeze ruling final dismiss recheck") {
		refusals[rules.Forbidden] = append(refusals[rules.Forbidden], attempt{base, kind, ``}, attempt{vendor, kind, ``})
	}

	g := gameInPlay(t)
	before := g.view(organiser)
	for code, attempts := range refusals {
		for _, attempt := range attempts {
			_, err := g.send(attempt.sender, record(9, "new", attempt.kind, attempt.fields))
			expect(t, fmt.Sprint(attempt), rules.CodeOf(err), code)
		}
	}
	expect(t, "the game", g.view(organiser), before)
}

func TestRefusalIsTheSameWhetherOrNotAnotherBaseHasTheCard(t *testing.T) {
	with, without := gameInPlay(t), startedGame(t)
	without.card(2, "own", foxes, "red", 1)
	without.guess(4, "guess", foxes, owls, "own", 0)
	for _, attempt := range []string{
		record(9, "x", "guess", `"team":1,"by":2,"card":"other","number":7`),
		record(9, "x", "guess", `"team":2,"by":1,"card":"other","number":7`),
		record(9, "x", "reveal", `"team":1,"card":"other"`),
		record(9, "x", "void", `"record":"other"`),
		record(9, "x", "fix", `"record":"other"`),
		record(9, "x", "fix", `"record":"other","number":7`),
		record(9, "x", "fix", `"record":"other","by":3`),
		record(9, "x", "fix", `"record":"guess","card":"other"`),
	} {
		_, got := with.send(firewall.Base(foxes), attempt)
		_, want := without.send(firewall.Base(foxes), attempt)
		if got == nil || want == nil {
			t.Fatalf("%s was stored", attempt)
		}
		expect(t, attempt, string(rules.Encode(got)), string(rules.Encode(want)))
	}
}
