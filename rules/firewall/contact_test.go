package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// forest is a started game of two, whose phones were last heard a minute before the start.
func forest(t *testing.T, settings string) *game {
	g := pair(t, settings)
	g.viewContext.Silent = map[rules.Station]bool{firewall.Base(foxes): true, firewall.Base(owls): true}
	g.report(-60)
	return g
}

// news reads "1 ? 2 4:10 leading [1]".
func (g *game) news() (text string) {
	view := g.state().PublicView(g.viewContext)
	for _, base := range view.Behind {
		if text += fmt.Sprint(base.Team, " "); base.AsOf.Set {
			text += base.AsOf.Value.String() + " "
		} else {
			text += "? "
		}
	}
	return text + fmt.Sprint("leading ", view.Leading)
}

func TestNobodyLeadsWhileASilentBaseCould(t *testing.T) {
	g := forest(t, `{}`)
	expect(t, "unheard", g.news(), "1 ? 2 ? leading []")
	g.card(100, "f", foxes, "red", 1)
	expect(t, "part of a runner's codes", g.news(), "1 0:00 2 ? leading []")
	g.report(250, firewall.Base(foxes))
	expect(t, "all of them", g.news(), "1 4:10 2 ? leading []")
	g.viewContext.Silent[firewall.Base(foxes)] = false
	expect(t, "back, and still sending", g.news(), "1 4:10 2 ? leading []")
	g.report(3599, firewall.Base(foxes))
	expect(t, "in contact", g.news(), "2 ? leading []")

	g.organise(600, "end", "end", ``)
	g.report(599, firewall.Base(owls))
	expect(t, "heard before the end", g.news(), "2 9:59 leading []")
	g.report(601, firewall.Base(owls))
	expect(t, "heard after it", g.news(), "leading [1]")
}

func TestTeamLeadsOnceTheDeckHasTooFewCardsToCatchIt(t *testing.T) {
	g := forest(t, `{"colours":["red","blue"],"maxNumber":3}`)
	g.viewContext.Silent[firewall.Base(foxes)] = false
	g.viewContext.UpToDate = map[rules.Station]bool{firewall.Base(foxes): true}
	for number := range 4 {
		g.card(1, fmt.Sprint("red", number), foxes, "red", number)
	}
	expect(t, "four of eight", g.news(), "2 ? leading []")
	g.card(3, "c", foxes, "blue", 0)
	expect(t, "five of eight", g.news(), "2 ? leading [1]")
}

func TestSilenceTellsNothingThroughAFreeze(t *testing.T) {
	g := forest(t, `{}`)
	g.report(100, firewall.Base(foxes))
	g.organise(200, "freeze", "freeze", ``)
	before := g.view(rules.Public)
	g.card(300, "f", foxes, "red", 1)
	g.card(300, "o", owls, "red", 2)
	expect(t, "hidden play", g.view(rules.Public), before)
	g.report(400)
	expect(t, "heard since the freeze", g.news(), "leading []")
}

func TestTheOrganiserSeesNoLeaderWhileASilentBaseCouldBe(t *testing.T) {
	g := forest(t, `{}`)
	g.organise(50, "freeze", "freeze", ``)
	g.card(100, "f", foxes, "red", 1)
	g.organise(600, "end", "end", ``)
	leading := func() string { return fmt.Sprint(g.state().OrganiserView(g.viewContext).Leading) }
	g.report(601, firewall.Base(foxes))
	expect(t, "with the Owls unheard", leading(), "[]")
	g.report(601)
	expect(t, "with both heard", leading(), "[1]")
}
