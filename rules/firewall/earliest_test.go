package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// forgottenHit has Owls out at 0:33, the end at 0:38, and Foxes' one card still face down in the records.
func forgottenHit(t tester) *game {
	g := pair(t, `{}`)
	g.card(10, "f", foxes, "red", 1)
	g.card(10, "o", owls, "red", 2)
	g.reveal(33, "owls-out", owls, "o")
	g.organise(38, "end", "end", ``)
	g.count(50, "owls-count", owls, 0)
	g.count(50, "foxes-count", foxes, 0)
	return g
}

func TestAHitOfUnknownTimeIsPlacedAtItsLastMomentInPlayAndNotBeforeItsCard(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(0, 60, "hit", "f")
	foxesOut := g.standings(rules.Public).Teams[0]
	expect(t, "span", fmt.Sprint(foxesOut.OutEarliest.Value, foxesOut.OutAt.Value), fmt.Sprint(at(10), at(38)))
	expect(t, "times", g.times(), "Foxes 0:10–0:38, Owls 0:33")
	expect(t, "teams in doubt", fmt.Sprint(g.notice(firewall.TimeDecides).Teams), "[1 2]")
	g.do(70, g.state().DeclareFinal())
	expect(t, "result", g.result(), "provisional")
	expect(t, "reason at the ceremony", g.state().CeremonyOrder()[1].Why, firewall.HeldLongerRoughly)
}

func TestEarliestAfterTheEndOrAfterItsOwnStampChangesNothing(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(39, 60, "late", "f")
	expect(t, "late play", g.notices(firewall.AfterEnd), "[late]")
	g.vagueHit(30, 20, "backwards", "f")
	expect(t, "times", g.times(), "Owls 0:33, Foxes 0:20")
}

func TestSpansThatDoNotOverlapDecideByThemselves(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(20, 30, "hit", "f")
	expect(t, "times", g.times(), "Owls 0:33, Foxes 0:20–0:30")
	expect(t, "result", g.result(), "settled")
}

func TestCountingInALateHitKeepsItsTimeUnknown(t *testing.T) {
	g := forgottenHit(t)
	g.reveal(55, "late", foxes, "f")
	late := g.state().Entry("late")
	expect(t, "outside the game", reasonOf(g.state().CountIn(late, g.state().About(at(200)))), "time.notInPlay")
	g.do(60, g.must(g.state().CountIn(late, g.state().CouldHaveBeen(late)))...)
	expect(t, "times", g.times(), "Foxes 0:10–0:38, Owls 0:33")
	expect(t, "result", g.result(), "provisional")
}

func TestALateHitTakesItsLateCardAlongAndIsOfferedTheStretchesOfItsBase(t *testing.T) {
	g := forgottenHit(t)
	g.card(55, "late-card", owls, "red", 3)
	g.reveal(56, "late", owls, "late-card")
	late := g.state().Entry("late")
	stretches := g.state().StretchesFor(late)
	expect(t, "stretches", fmt.Sprint(stretches), fmt.Sprint([]firewall.Span{
		{From: at(0), To: at(10)}, {From: at(10), To: at(33)}, {From: at(33), To: at(38)}, {From: at(38), To: at(38)},
	}))
	g.do(60, g.must(g.state().CountIn(late, stretches[2]))...)
	expect(t, "row", g.row(owls)+g.notices(firewall.AfterEnd), "(red 2), (red 3)")
	expect(t, "times", g.times(), "Foxes , Owls 0:33–0:38")
}

func TestEachAnswerToWhoHeldLongerSettlesTheResultThatWay(t *testing.T) {
	scenes := map[string]func(*game){
		"a vague hit": func(g *game) { g.vagueHit(0, 38, "hit", "f") },
		"a ruling with a span": func(g *game) {
			g.rule(60, "r", foxes, fmt.Sprintf(`"unrevealed":0,%s,"earliest":%d`, outAt(36), at(20)))
		},
		"a ruling without time": func(g *game) { g.rule(60, "r", foxes, `"unrevealed":0`) },
	}
	for name, viewContext := range scenes {
		for longer, want := range map[rules.TeamID]string{foxes: "[1 2]", owls: "[2 1]", 0: "[1 1]"} {
			g := forgottenHit(t)
			viewContext(g)
			g.do(70, firewall.DecideTime(g.notice(firewall.TimeDecides), longer))
			expect(t, fmt.Sprint(name, ", answer ", longer), fmt.Sprint(g.state().Ranks(), " ", g.result()), want+" settled")
		}
	}
}

func TestAnAnswerHoldsOnlyForTheTimesThatItWasGivenFor(t *testing.T) {
	g := forgottenHit(t)
	g.vagueHit(0, 38, "hit", "f")
	g.do(70, firewall.DecideTime(g.notice(firewall.TimeDecides), foxes))
	g.fix(80, "sooner", rules.Organiser, "hit", newAt(35))
	expect(t, "result", g.result(), "provisional")
}

func TestTimesGetAsManyDigitsAsTellThemApart(t *testing.T) {
	for foxesOut, want := range map[float64]string{
		726.5: "Foxes 12:06, Owls 12:05", 725.5: "Foxes 12:05.5, Owls 12:05.0",
		725.0625: "Foxes 12:05.06, Owls 12:05.01", 725.017578125: "Foxes 12:05.017, Owls 12:05.015",
	} {
		g := pair(t, `{}`)
		g.rule(800, "f", foxes, outAt(foxesOut))
		g.rule(800, "o", owls, outAt(725.015625))
		expect(t, "times", g.times(), want)
	}
}
