package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

func (g *game) remove(id rules.RecordID) {
	g.t.Helper()
	g.submit(gamelog.Void(g.state().Entry(id))...)
}

func (g *game) restore(id rules.RecordID) {
	g.t.Helper()
	g.submit(g.state().Restore(g.state().Entry(id))...)
}

func (g *game) payoutsAtFoxes() string {
	var paid []int
	for _, attempt := range g.state().Tally.Team(foxes).Attempts {
		paid = append(paid, attempt.Paid.Value)
	}
	return fmt.Sprint(paid)
}

func TestTheBonusOfAnAttemptThatTheDeskRemovesGoesToTheFourthAndComesBack(t *testing.T) {
	g := startedGame(t)
	g.card(10, "c", foxes, "blue", 11)
	for i := range 5 {
		g.guess(float64(20+i), fmt.Sprint("g", i), foxes, owls, "c", i)
	}
	g.remove("g0")
	expect(t, "the next guesser", g.guess(30, "next", foxes, owls, "c", 9), miss(0))
	expect(t, "removed", g.payoutsAtFoxes(), "[1 1 1 0 0]")
	g.restore("g0")
	expect(t, "restored", g.payoutsAtFoxes(), "[1 1 1 0 0 0]")
	g.remove("g4")
	expect(t, "without an attempt that had no bonus", g.payoutsAtFoxes(), "[1 1 1 0 0]")
}

func TestABonusPassesFromAPhonesAttemptToALineOfItsPaperLog(t *testing.T) {
	g := paperGame(t, 1)
	g.card(10, "c", foxes, "blue", 11)
	g.guess(20, "first", foxes, owls, "c", 0)
	g.guess(300, "last", foxes, owls, "c", 2)
	g.savePaper("1:00 Owls 1 1")
	g.remove("first")
	expect(t, "removed", g.payoutsAtFoxes(), "[1 0]")
	g.restore("first")
	expect(t, "restored", g.payoutsAtFoxes(), "[1 0 0]")
}

func TestAPaperLogFollowsTheDesksCorrectionOfThePhonesRecords(t *testing.T) {
	for name, correct := range map[string]func(*game){
		"a matched hit removed":  func(g *game) { g.remove("hit") },
		"a matched card removed": func(g *game) { g.remove("five") },
		"that card restored":     func(g *game) { g.remove("five"); g.restore("five") },
		"only the hit restored":  func(g *game) { g.remove("hit"); g.remove("five"); g.restore("hit") },
		"both removed":           func(g *game) { g.remove("five"); g.remove("hit") },
	} {
		g := paperGame(t, 1)
		g.card(20, "five", foxes, "blue", 5)
		g.guess(60, "hit", foxes, owls, "five", 5)
		g.savePaper("0:20 blue 5\nred 7\n1:00 Owls 1 5\n2:00 Owls 2 7")
		correct(g)
		expect(t, name, g.row(foxes)+"; "+g.attemptsAtFoxes(), "(blue 5), (red 7); 1:00 blue 5 hit 2, 2:00 red 7 hit 1")
		expect(t, name+": notices", g.notices(firewall.PaperOverlap)+g.notices(firewall.PaperChanged), "")
	}
}

func TestAPaperLogsPositionsFollowACardThatTheDeskCorrects(t *testing.T) {
	g := paperGame(t, 0)
	g.card(20, "mistyped", foxes, "blue", 5)
	g.savePaper("0:25 red 7\n2:00 Owls 1 7\n3:00 Owls 2 8")
	g.submit(g.must(g.state().Correct(g.state().Entry("mistyped"), firewall.Fields{Number: rules.Some(8)}, at(3600)))...)
	expect(t, "row", g.row(foxes), "(red 7), (blue 8)")

	removal := gamelog.Void(g.state().Entry("mistyped"))
	expect(t, "without a second card", reasonOf(g.state().Complete(removal, paperWords, at(3600))), "log.records.base")
}

func TestAPhoneThatComesBackAndUndoesAMatchedHitRaisesANotice(t *testing.T) {
	g := paperGame(t, 0)
	g.card(20, "c", foxes, "blue", 5)
	g.guess(60, "hit", foxes, owls, "c", 5)
	g.savePaper("1:00 Owls 1 5")
	g.void(70, "undo", firewall.Base(foxes), "hit")
	expect(t, "notice", g.notices(firewall.PaperOverlap), "[form-3 undo]")
	g.savePaper(g.paperText())
	expect(t, "saved again", g.notices(firewall.PaperOverlap)+g.row(foxes), "(blue 5)")
}

func TestRemovingOneOfTwoRecordsOfACardKeepsItsHit(t *testing.T) {
	g := pair(t, `{}`)
	g.card(10, "first", foxes, "blue", 5)
	g.card(12, "second", foxes, "blue", 5)
	g.guess(60, "hit", foxes, owls, "second", 5)
	g.remove("second")
	expect(t, "ranking", g.ranking(rules.Organiser), "1 Foxes 0 at 1:00, 2 Owls 0")
}

func TestTheEndCannotMoveToBeforeARuledTime(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(600, "end", "end", ``)
	g.rule(610, "ruling", foxes, `"unrevealed":0,`+outAt(590))
	for second, want := range map[float64]string{589: "ruling.afterEnd", 590: ""} {
		drafts := g.must(g.state().EndAt(at(second)))
		expect(t, fmt.Sprint(second), reasonOf(g.state().Complete(drafts, paperWords, at(620))), want)
	}
}

func TestALineTakesThePhonesHitAlongFromACardThatThePhoneRemoved(t *testing.T) {
	g := paperGame(t, 0)
	g.card(20, "c", foxes, "blue", 5)
	g.guess(60, "hit", foxes, owls, "c", 5)
	g.void(70, "slip", firewall.Base(foxes), "c")
	expect(t, "statuses", g.savePaper("0:20 blue 5\n1:00 Owls 1 5"), "new matches")
	expect(t, "attempts", g.attemptsAtFoxes(), "1:00 blue 5 hit 1")
}

func TestACountThatAgreesOnlyThroughAChangedVerdictIsAskedForAgain(t *testing.T) {
	g := startedGame(t)
	g.card(10, "forgotten", foxes, "red", 9) // it is hit, and the leader forgets the phone
	g.card(20, "mistyped", foxes, "orange", 0)
	g.guess(30, "taken-for-a-miss", foxes, owls, "mistyped", 7)
	g.organise(100, "end", "end", ``)
	g.fix(110, "seven", firewall.Base(foxes), "mistyped", `"number":7`)
	g.count(120, "count", foxes, 1)
	g.submit(g.must(g.state().Correct(g.state().Entry("taken-for-a-miss"), firewall.Fields{Hit: rules.Some(true)}, g.viewContext.Now))...)
	expect(t, "bases without a count", fmt.Sprint(g.state().OpenPoints(g.viewContext).Uncounted), "[1 2 3 4]")
	expect(t, "requests to look again", len(g.state().OfType(firewall.TypeRecheck)), 1)
}

func TestAnUnknownTimeStaysUnknownWhenALateStartIsMovedBack(t *testing.T) {
	g := newGame(t, `{}`)
	g.card(10, "fox", foxes, "red", 9)
	g.card(10, "owl", owls, "red", 1)
	g.guess(20, "early", owls, foxes, "owl", 1)
	g.guess(200, "late", foxes, owls, "fox", 9)
	g.organise(300, "start", "start", ``)
	g.organise(301, "end", "end", ``)
	g.submit(g.must(g.state().Rule(owls, firewall.Ruling{Unrevealed: rules.Some(0), TimeUnknown: true, Reason: "lost log"}, g.viewContext.Now))...)
	g.submit(g.must(g.state().Correct(g.state().Entry("start"), firewall.Fields{CommonFields: gamelog.CommonFields{NewAt: rules.Some(at(0))}}, g.viewContext.Now))...)
	expect(t, "the order is asked about", g.notices(firewall.TimeDecides) != "", true)
}
