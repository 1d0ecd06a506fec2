package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// saveForm writes records as a form of the desk does.
func (g *game) saveForm(second float64, drafts ...rules.Draft) {
	g.t.Helper()
	g.viewContext.Now = at(second)
	g.submit(drafts...)
}

func (g *game) penalise(second float64, team rules.TeamID, card rules.RecordID) {
	g.t.Helper()
	g.saveForm(second, g.must(g.state().Penalise(team, card, fmt.Sprint(second), at(second)))...)
}

// outcome reads "1 Foxes 2, 2 Owls 1; settled", followed by the code of each notice.
func (g *game) outcome() string {
	parts := []string{g.ranking(rules.Organiser), g.result()}
	for _, notice := range g.state().Notices(g.viewContext) {
		parts = append(parts, notice.Code)
	}
	return strings.Join(parts, "; ")
}

func TestAPenaltyTakesACardOffTheRuledCountAndTakingItBackReturnsTheCard(t *testing.T) {
	for version := 2; version <= 3; version++ {
		g := owlsWithAForgottenHit(t, version)
		g.rule(120, "ruling", owls, `"unrevealed":2`)
		g.penalise(130, owls, "o1")
		expect(t, "after the penalty", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")
		penalty := g.state().Tally.Team(owls).Penalties()[0]
		g.saveForm(140, gamelog.Void(penalty)...)
		expect(t, "taken back", g.outcome(), "1 Foxes 2, 1 Owls 2; settled")
		g.saveForm(150, g.state().Restore(penalty)...)
		expect(t, "restored", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")
	}
}

func TestARuledCountThatFallsToZeroTakesThePenaltysTimeAndFollowsTheEnd(t *testing.T) {
	for _, card := range []rules.RecordID{"f", firewall.UnrecordedCard} {
		g := pair(t, `{}`)
		if card == "f" {
			g.card(10, "f", foxes, "red", 1)
			g.card(10, "hit-unrecorded", foxes, "red", 3)
		}
		g.card(10, "o", owls, "red", 2)
		g.reveal(80, "owls-out", owls, "o")
		g.organise(100, "end", "end", ``)
		g.count(110, "owls-count", owls, 0)
		g.rule(120, "lost-log", foxes, `"unrevealed":1`)
		g.penalise(130, foxes, card)
		expect(t, "after the penalty", g.outcome(), "1 Foxes 0 at 1:40, 2 Owls 0 at 1:20; settled")
		expect(t, "a second penalty", reasonOf(g.state().Penalise(foxes, "hit-unrecorded", "", at(135))), "penalty.none")
		g.saveForm(140, g.must(g.state().EndAt(at(90)))...)
		expect(t, "with an earlier end", g.outcome(), "1 Foxes 0 at 1:30, 2 Owls 0 at 1:20; settled")
		g.saveForm(150, g.must(g.state().EndAt(at(105)))...)
		expect(t, "with a later end", g.outcome(), "1 Foxes 0 at 1:45, 2 Owls 0 at 1:20; settled")
	}
}

func TestTakingBackThePenaltyOnTheLastRuledCardLeavesNoTime(t *testing.T) {
	g := owlsWithAForgottenHit(t, 3)
	g.rule(120, "ruling", owls, `"unrevealed":2`)
	g.penalise(130, owls, "o1")
	g.penalise(140, owls, "o2")
	expect(t, "after two", g.outcome(), "1 Foxes 2, 2 Owls 0 at 1:40; settled")
	g.saveForm(150, gamelog.Void(g.state().Tally.Team(owls).Penalties()[0])...)
	expect(t, "without the first", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")
	expect(t, "the ruling's time", g.state().RulingOn(owls).OutAt.Set, false)
}

func TestAPenaltyDoesNotMakeARulingFromMidGameConfirmItsBase(t *testing.T) {
	g := pair(t, `{}`)
	g.card(10, "f", foxes, "red", 1)
	g.rule(20, "ruling", foxes, `"unrevealed":3`)
	g.organise(100, "end", "end", ``)
	g.count(110, "owls-count", owls, 0)
	g.penalise(120, foxes, "f")
	expect(t, "outcome", g.outcome(), "1 Foxes 2, 2 Owls 0; provisional")
}

func TestAPenaltyWaitsUntilNewsSinceTheRulingIsAnswered(t *testing.T) {
	g := owlsWithAForgottenHit(t, 3)
	g.rule(120, "ruling", owls, `"unrevealed":1`)
	g.count(125, "again", owls, 2)
	expect(t, "refusal", reasonOf(g.state().Penalise(owls, "o1", "", at(130))), "penalty.disputed")
	g.saveForm(130, gamelog.Dismiss(g.notice(firewall.RulingOverrides))...)
	g.penalise(140, owls, "o1")
	expect(t, "outcome", g.outcome(), "1 Foxes 2, 2 Owls 0 at 1:40; settled")
}

func TestAPenaltyLeavesARightCountRightAndAWrongCountWrong(t *testing.T) {
	g := endedPair(t)
	g.count(110, "foxes-count", foxes, 2)
	g.penalise(120, foxes, "f1")
	expect(t, "after right counts", g.outcome(), "1 Foxes 1, 1 Owls 1; settled")
	g.saveForm(130, gamelog.Void(g.state().Tally.Team(foxes).Penalties()...)...)
	expect(t, "taken back", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")

	g = owlsWithAForgottenHit(t, 3)
	g.penalise(120, owls, "o1")
	expect(t, "with a forgotten hit", g.outcome(), "1 Foxes 2, 1 Owls 2; provisional; count_mismatch")
}

func TestACountThatArrivesAfterAPenaltyMayHaveBeenMadeBeforeIt(t *testing.T) {
	g := endedPair(t)
	g.penalise(120, foxes, "f1")
	for counted, want := range []bool{false, false, true, false} {
		id := fmt.Sprint("count-", counted)
		g.count(110, id, foxes, counted)
		expect(t, id, g.state().MayPrecedePenalty(g.state().Entry(rules.RecordID(id))), want)
	}
}

func TestARuledCountThatAPenaltyEmptiedFollowsTheEndWhenTheStartIsCorrected(t *testing.T) {
	for _, card := range []rules.RecordID{"f", firewall.UnrecordedCard} {
		for _, start := range []float64{-30, 5} {
			g := pair(t, `{"minutes":2}`)
			if card == "f" {
				g.card(10, "f", foxes, "red", 1)
				g.card(10, "hit-unrecorded", foxes, "red", 3)
			}
			g.rule(140, "lost-log", foxes, `"unrevealed":1`)
			g.count(140, "owls-count", owls, 0)
			g.penalise(150, foxes, card)
			g.saveForm(160, g.must(g.state().Correct(g.state().Entry("start"), newStamp(start), at(160)))...)
			expect(t, fmt.Sprint(card, " with the start at ", start), g.outcome(), "1 Foxes 0 at 2:00, 2 Owls 0; settled")
		}
	}
}

func newStamp(second float64) (changes firewall.Fields) {
	changes.NewAt = rules.Some(at(second))
	return changes
}

func TestAPaperLogThatIsSavedAgainKeepsThePenaltyInItsCount(t *testing.T) {
	g := pair(t, `{"minutes":2}`)
	g.count(130, "owls-count", owls, 0)
	g.viewContext.Now = at(140)
	g.savePaper("0:10 red 1\n0:20 red 2", func(log *firewall.PaperLog) { log.Unrevealed = rules.Some(2) })
	g.penalise(150, foxes, g.state().Tally.Team(foxes).Row[0].ID)
	saved, _ := g.state().PaperLogOf(firewall.Base(foxes))
	g.savePaper("0:10 red 1\n0:20 red 5", func(log *firewall.PaperLog) { log.Unrevealed = saved.Unrevealed })
	expect(t, "outcome", g.outcome(), "1 Foxes 1, 2 Owls 0; settled")
}
