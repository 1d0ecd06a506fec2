package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// penaltyOnALostLog rules that Foxes, who have no records, had two cards, and takes one. Owls have one.
func penaltyOnALostLog(t tester) *game {
	t.Helper()
	g := pair(t, `{"minutes":2}`)
	g.card(10, "o", owls, "red", 9)
	g.count(125, "owls-count", owls, 1)
	g.rule(130, "lost-log", foxes, `"unrevealed":2`)
	g.penalise(140, foxes, firewall.UnrecordedCard)
	return g
}

func (g *game) ruleAgain(second float64, unrevealed int) {
	g.t.Helper()
	g.saveForm(second, g.must(g.state().Rule(foxes, firewall.Ruling{Unrevealed: rules.Some(unrevealed), Reason: "again"}, at(second)))...)
}

func TestAPenaltyOnAnUnrecordedCardIsAskedForAgainWhenTheLogTurnsUp(t *testing.T) {
	// The sheet's count is from before the penalty, or from after.
	for counted := 1; counted <= 2; counted++ {
		g := penaltyOnALostLog(t)
		g.savePaper("0:10 red 1\nred 2", counting(counted))
		g.saveForm(150, gamelog.Void(g.state().Rulings(foxes)...)...)
		expect(t, "first open point", g.state().OpenPoints(g.viewContext).Notices[0].Code, firewall.LostPenalty)
		g.penalise(160, foxes, g.state().Tally.Team(foxes).Row[0].ID)
		expect(t, fmt.Sprint("counted ", counted), g.outcome(), "1 Foxes 1, 1 Owls 1; settled")
	}
}

func TestAPenaltyOnAnUnrecordedCardStaysWithItsCountAndIsAskedForAgainUnderAnother(t *testing.T) {
	g := penaltyOnALostLog(t)
	g.ruleAgain(150, 1)
	expect(t, "with another reason", g.outcome(), "1 Foxes 1, 1 Owls 1; settled")
	g.ruleAgain(160, 3)
	expect(t, "with another count", g.outcome(), "1 Foxes 3, 2 Owls 1; settled; lost_penalty")
	g.penalise(170, foxes, firewall.UnrecordedCard)
	expect(t, "given again", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")
	g.penalise(170, foxes, firewall.UnrecordedCard)
	expect(t, "that form sent twice", g.outcome(), "1 Foxes 2, 2 Owls 1; settled")
}

func TestAPenaltyIsAskedForAgainIfItsCardWasHitBeforeOrIsRemoved(t *testing.T) {
	for name, comeBack := range map[string]func(*game){
		"hit before": func(g *game) { g.reveal(50, "hit", foxes, "chosen") },
		"removed":    func(g *game) { g.void(50, "undo", firewall.Base(foxes), "chosen") },
	} {
		g := pair(t, `{"minutes":2}`)
		g.card(10, "o", owls, "red", 9)
		g.count(125, "owls-count", owls, 1)
		g.card(10, "chosen", foxes, "red", 1)
		g.card(10, "other", foxes, "red", 2)
		g.penalise(140, foxes, "chosen")
		comeBack(g)
		g.count(125, "foxes-count", foxes, 1)
		expect(t, name, g.state().OpenPoints(g.viewContext).Notices[0].Code, firewall.LostPenalty)
		g.penalise(160, foxes, "other")
		expect(t, name, g.outcome(), "1 Owls 1, 2 Foxes 0 at 2:00; settled")
	}
}

func TestAPenaltyIsAskedForAgainIfALeaderOutOfRangeLeftItsCardToBeHit(t *testing.T) {
	g := pair(t, `{"minutes":2}`)
	g.card(10, "chosen", foxes, "red", 1)
	g.card(10, "other", foxes, "red", 2)
	g.penalise(30, foxes, "chosen")
	g.reveal(50, "hit", foxes, "chosen")
	g.count(125, "foxes-count", foxes, 1)
	g.count(125, "owls-count", owls, 0)
	g.viewContext.Now = at(130)
	expect(t, "first open point", g.state().OpenPoints(g.viewContext).Notices[0].Code, firewall.LostPenalty)
	g.penalise(160, foxes, "other")
	expect(t, "given again", g.outcome(), "1 Foxes 0 at 2:00, 2 Owls 0; settled")
}

func TestEitherOfTwoPenaltiesOnUnrecordedCardsCanBeUndoneAndRestored(t *testing.T) {
	for undone := range 2 {
		g := pair(t, `{"minutes":2}`)
		g.rule(130, "lost-log", foxes, `"unrevealed":4`)
		var penalties []rules.RecordID
		for _, second := range []float64{140, 150} {
			g.penalise(second, foxes, firewall.UnrecordedCard)
			penalties = append(penalties, g.records[len(g.records)-1].ID)
		}
		g.remove(penalties[undone])
		expect(t, fmt.Sprint("without ", undone), g.ranking(rules.Organiser), "1 Foxes 3, 2 Owls 0")
		g.remove(penalties[1-undone])
		expect(t, fmt.Sprint("without both, ", undone, " first"), g.ranking(rules.Organiser), "1 Foxes 4, 2 Owls 0")
		g.restore(penalties[undone])
		expect(t, fmt.Sprint("with ", undone), g.ranking(rules.Organiser), "1 Foxes 3, 2 Owls 0")
		g.restore(penalties[1-undone])
		expect(t, fmt.Sprint("with both, ", undone, " first"), g.ranking(rules.Organiser), "1 Foxes 2, 2 Owls 0")
	}
}
