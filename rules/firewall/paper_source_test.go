package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// lineOf reads "2: red 7" for a record that is corrected in its log, and otherwise "none".
func (g *game) lineOf(id rules.RecordID) string {
	source, onPaper := g.state().PaperSourceOf(g.state().Entry(id), paperWords, g.viewContext.Now)
	if !onPaper {
		return "none"
	}
	return fmt.Sprint(source.Line.Number, ": ", source.Line.Text)
}

func TestARecordOfAPaperLogLeadsToItsPresentLine(t *testing.T) {
	g := paperGame(t, 0)
	g.card(5, "own", foxes, "green", 11)
	g.savePaper("0:20 blue 5\n1:00 Owls 1 4")
	card, guess := g.state().Tally.Play[1].ID, g.state().Tally.Play[2].ID
	g.savePaper("0:10 red 9\n\n0:20 blue 5\n1:00 Owls 1 5")
	expect(t, "a kept card", g.lineOf(card), "3: 0:20 blue 5")
	expect(t, "a replaced guess", g.lineOf(guess), "4: 1:00 Owls 1 5")
	expect(t, "the phone's card", g.lineOf("own"), "none")

	g.guess(300, "later", foxes, owls, string(card), 0)
	red := g.state().Tally.Play[1].ID
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "a retained card", g.lineOf(card), "none")
	expect(t, "a withdrawn card", g.lineOf(red), "1: 0:10 red 9")
}

func TestAMendedLineIsNotBothCountedAndUncounted(t *testing.T) {
	g := paperGame(t, 0)
	g.savePaper("0:20 blue 5\n1:00 Owls 1 8\n2:00 Owls 1 1\n3:00 Owls 1 2\n4:00 Bears 1 3")
	plan, err := g.planPaper("0:20 blue 8\n1:00 Owls 1 8\n2:10 Owls 1 1\n3:00 Owls 1 6")
	effect := g.effectOf(g.must(plan.Drafts, err))
	expect(t, "counted, uncounted, rewritten", fmt.Sprint(len(effect.Counted), len(effect.Uncounted), len(effect.Rewritten)), "0 1 3")
}

func TestAPhoneThatCorrectsAPaperLogRaisesANoticeUntilTheLogIsSaved(t *testing.T) {
	g := paperGame(t, 0)
	g.savePaper("0:20 blue 5\n1:00 Owls 1 8")
	g.fix(100, "phone", firewall.Base(foxes), string(g.state().Tally.Play[0].ID), `"number":8`)
	expect(t, "notice", g.notices(firewall.PaperChanged), "[form-1 phone]")
	g.savePaper("0:20 blue 8\n1:00 Owls 1 8")
	expect(t, "afterwards", g.notices(firewall.PaperChanged)+g.attemptsAtFoxes(), "1:00 blue 8 hit 1")
}

func TestAPaperLogKeepsItsMeaningWhenTeamsAreRenamed(t *testing.T) {
	g := paperGame(t, 0)
	g.savePaper("0:20 blue 5\n1:00 Owls 1 4\nw 1 3\nb 1 2")
	g.organise(100, "r1", "rename", `"team":2,"name":"Big Bats"`)
	g.organise(101, "r2", "rename", `"team":3,"name":"Owls"`)
	expect(t, "text", g.paperText(), "0:20 blue 5\n1:00 Big Bats 1 4\nOwls 1 3\nBears 1 2")
	expect(t, "saved again", g.savePaper(g.paperText()), "kept kept kept kept")
	expect(t, "with a former name", g.savePaper("0:20 blue 5\n1:00 Wolves 1 3"), "kept kept")
}

func TestACountTypedWithAPaperLogSuggestsNoEarlierEnd(t *testing.T) {
	g := paperGame(t, 0)
	g.viewContext.Now = at(300)
	g.savePaper("0:20 blue 5", counting(1))
	g.organise(600, "end", "end", ``)
	expect(t, "suggestion", g.state().CountedBeforeEnd(at(700)).Set, false)
}
