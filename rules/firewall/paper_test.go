package firewall_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

var paperWords = firewall.Vocabulary{Colours: map[firewall.Colour][]string{"blue": {"modrá"}}}

// planPaper is the plan for a log of Foxes' base, or for whatever the changes make of it.
func (g *game) planPaper(text string, changes ...func(*firewall.PaperLog)) (firewall.PaperPlan, error) {
	log := firewall.PaperLog{Station: firewall.Base(foxes), Text: text, End: g.viewContext.Now, Key: fmt.Sprint(len(g.records))}
	for _, change := range changes {
		change(&log)
	}
	return g.state().SavePaperLog(log, paperWords, g.viewContext.Now)
}

// savePaper returns the statuses of the lines: "new matches".
func (g *game) savePaper(text string, changes ...func(*firewall.PaperLog)) string {
	g.t.Helper()
	plan, err := g.planPaper(text, changes...)
	if err != nil {
		g.t.Fatalf("%q was refused: %v", text, err)
	}
	g.submit(plan.Drafts...)
	var statuses []string
	for _, line := range plan.Lines {
		statuses = append(statuses, string(line.Status))
	}
	return strings.Join(statuses, " ")
}

// submit writes an action's records as a form does. It also opens the game afresh from its records, as a restart does.
func (g *game) submit(drafts ...rules.Draft) {
	g.t.Helper()
	for _, draft := range g.must(g.state().Complete(drafts, paperWords, g.viewContext.Now)) {
		if draft.ID == "" {
			draft.ID = rules.RecordID(fmt.Sprint("form-", len(g.records)))
		}
		draft.At = rules.Some(draft.At.Or(g.viewContext.Now))
		g.store(rules.Organiser, string(rules.Encode(draft)))
	}
	g.gameLog = openGame(g.t, g.setup, g.records).gameLog
}

func (g *game) withdrawPaper(station rules.Station) {
	g.t.Helper()
	g.submit(g.state().WithdrawPaperLog(station).Drafts...)
}

// attemptsAtFoxes reads "1:00 blue 5 miss 1, …": time, card, verdict and payout.
func (g *game) attemptsAtFoxes() string {
	state := g.state()
	var attempts []string
	for _, attempt := range state.Tally.Team(foxes).Attempts {
		card, verdict := state.Entry(attempt.Card.Value), map[bool]string{true: "hit", false: "miss"}[attempt.Hit.Value]
		if card.Void {
			verdict = "orphan"
		}
		attempts = append(attempts, fmt.Sprint(state.Clock.Format(attempt.At, 0), " ", card.Colour.Value, " ", card.Number.Value, " ", verdict, " ", attempt.Paid.Value))
	}
	return strings.Join(attempts, ", ")
}

func paperGame(t tester, bonusAttempts int) *game {
	t.Helper()
	g := newGame(t, fmt.Sprintf(`{"bonusAttempts":%d}`, bonusAttempts))
	g.organise(0, "start", "start", ``)
	return g
}

func counting(cards int) func(*firewall.PaperLog) {
	return func(log *firewall.PaperLog) { log.Unrevealed = rules.Some(cards) }
}

func TestAMendedPaperLogTakesThePlaceOfTheFirstAsOftenAsItIsMended(t *testing.T) {
	g := paperGame(t, 1)
	g.organise(600, "end", "end", ``)
	g.savePaper("0:20 modrá 6\nred 2\n1:00 Owls 2 5\n1:30 Wolves 1 2", counting(1))
	expect(t, "first", g.attemptsAtFoxes(), "1:00 blue 6 miss 1, 1:30 red 2 hit 1")

	expect(t, "statuses", g.savePaper("0:20 blue 5\nred 2\n1:00 Owls 2 5\n1:30 Wolves 1 2", counting(0)), "mended kept new kept")
	expect(t, "mended", g.attemptsAtFoxes(), "1:00 blue 5 hit 2, 1:30 red 2 hit 1")

	const last = "0:10  blue 5\r\n\r\n1:00 Owls 1 5\r\n"
	expect(t, "statuses", g.savePaper(last, counting(0)), "mended kept")
	expect(t, "row", g.row(foxes), "(blue 5)")
	expect(t, "counts", len(g.state().OfType(firewall.TypeCount)), 1)
	log, _ := g.state().PaperLogOf(firewall.Base(foxes))
	expect(t, "reopened", log, firewall.PaperLog{Station: firewall.Base(foxes), Text: last, Unrevealed: rules.Some(0)})

	g.withdrawPaper(firewall.Base(foxes))
	_, exists := g.state().PaperLogOf(firewall.Base(foxes))
	expect(t, "after withdrawing", fmt.Sprint(exists, g.state().Tally.Play, g.state().OfType(firewall.TypeCount)), "false [] []")
}

func TestAPaperLogsBonusesGoByTimeAndNotByArrival(t *testing.T) {
	g := paperGame(t, 2)
	g.card(10, "c", foxes, "blue", 5)
	g.guess(30, "early", foxes, owls, "c", 0)
	g.guess(300, "late", foxes, owls, "c", 1)
	g.savePaper("1:00 Owls 1 2\n2:00 Owls 1 3")
	expect(t, "attempts", g.attemptsAtFoxes(), "0:30 blue 5 miss 1, 1:00 blue 5 miss 1, 2:00 blue 5 miss 0, 5:00 blue 5 miss 1")
}

func TestALineMatchesThePhonesRecordOfTheSamePlay(t *testing.T) {
	for line, want := range map[string]string{
		"0:58 blue 5":          "matches",
		"4:00 blue 5":          "matches",
		"1:00 blue 6":          "new",
		"1:50 Owls 1 4":        "matches",
		"2:10 Owls 1 4":        "matches",
		"2:11 Owls 1 4":        "new",
		"2:00 Bears 1 4":       "new",
		"2:00 Owls 1 4 - 0":    "differs",
		"2:00 Owls 1 4\no 1 4": "matches new",
		"3:02 Wolves 1 5":      "matches",
		"2:57 ? 1":             "matches",
		"2:57 Wolves 1 6":      "new",
	} {
		g := paperGame(t, 2)
		g.card(60, "c", foxes, "blue", 5)
		g.guess(120, "miss", foxes, owls, "c", 4)
		g.reveal(180, "hit", foxes, "c")
		expect(t, line, g.savePaper(line), want)
		expect(t, line+": play", len(g.state().Tally.Play), 3+strings.Count(want, "new"))
	}
}

func TestALineComesAfterWhatThePhoneHasInItsSecond(t *testing.T) {
	g := paperGame(t, 0)
	g.card(60.7, "c", foxes, "blue", 5)
	g.savePaper("1:00 ? 1")
	expect(t, "turned at", g.state().Tally.Team(foxes).Row[0].TurnedAt.Value, at(60.7))
}

func TestALineAddedWithinOneSecondKeepsItsTurn(t *testing.T) {
	g := paperGame(t, 0)
	g.savePaper("1:00 blue 5\nOwls 1 5")
	g.savePaper("1:00 blue 5\nOwls 1 4\nOwls 1 5\nBears 1 5")
	expect(t, "attempts", g.attemptsAtFoxes(), "1:00 blue 5 miss 0, 1:00 blue 5 hit 1, 1:00 blue 5 miss 0")
}

func TestTheMarksOfASheetAreVerdicts(t *testing.T) {
	for ending, want := range map[string]string{
		"4 ✓": "hit 1", "4✓ 3": "hit 3", "4 ✔\ufe0f": "hit 1", "4 +": "hit 1", "5 ✗": "miss 0", "5×2": "miss 2", "5 X": "miss 0", "5 2": "hit 2",
	} {
		g := paperGame(t, 0)
		g.savePaper("1:00 blue 5\nOwls 1 " + ending)
		expect(t, ending, g.attemptsAtFoxes(), "1:00 blue 5 "+want)
	}
}

func TestALineMayLieBeforeTheStartInAPauseOrAfterTheEnd(t *testing.T) {
	g := paperGame(t, 0)
	g.organise(60, "pause", "pause", ``)
	g.organise(160, "resume", "resume", ``)
	g.organise(400, "end", "end", ``)
	g.savePaper("-0:30 red 1\n1:00+0:20 red 2\n2:00 red 3\n+0:05 red 4")
	var stamps []rules.Stamp
	for _, card := range g.state().OfType(firewall.TypeCard) {
		stamps = append(stamps, card.At)
	}
	expect(t, "stamps", fmt.Sprint(stamps), fmt.Sprint([]rules.Stamp{at(-30), at(80), at(220), at(405)}))
	expect(t, "row", g.row(foxes), "red 1, red 2, red 3")
}

func TestAPhonesAttemptAtAPaperCardNeverLosesIt(t *testing.T) {
	g := paperGame(t, 0)
	g.savePaper("0:20 blue 5\n0:30 red 7")
	g.reveal(300, "hit", foxes, string(g.state().Tally.Team(foxes).Row[0].ID))
	g.savePaper("0:20 green 9\n0:30 red 7")
	expect(t, "mended", g.row(foxes), "red 7, (green 9)")
	g.savePaper("0:30 red 7\n1:00 Owls 2 1")
	expect(t, "without its line", g.attemptsAtFoxes(), "1:00 green 9 miss 0, 5:00 green 9 hit 1")
	expect(t, "retained", len(g.state().WithdrawPaperLog(firewall.Base(foxes)).Retained), 1)
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "withdrawn", g.row(foxes), "(green 9)")
}

func TestAPhoneThatComesBackRaisesANoticeUntilItsLogIsSavedAgainOrWithdrawn(t *testing.T) {
	const text = "0:20 blue 5\n1:00 Owls 1 4\n2:00 Owls 1 3"
	for want, mend := range map[string]func(*game){
		"1:02 blue 5 miss 0, 2:00 blue 5 miss 0, 5:00 blue 5 hit 1": func(g *game) { g.savePaper(text) },
		"1:02 blue 5 miss 0, 5:00 blue 5 hit 1":                     func(g *game) { g.withdrawPaper(firewall.Base(foxes)) },
	} {
		g := paperGame(t, 0)
		g.savePaper(text)
		g.reveal(300, "spare-phone", foxes, string(g.state().Tally.Team(foxes).Row[0].ID))
		expect(t, "after later play", g.notices(firewall.PaperOverlap), "")
		g.card(18, "c", foxes, "blue", 5)
		g.guess(62, "g", foxes, owls, "c", 4)
		expect(t, "after earlier play", g.notices(firewall.PaperOverlap), "[form-1 c g]")
		mend(g)
		expect(t, "notices", g.notices(firewall.PaperOverlap), "")
		expect(t, "row", g.row(foxes), "(blue 5)")
		expect(t, "attempts", g.attemptsAtFoxes(), want)
	}
}

func TestALogWhoseTextWasNotKeptCanBeWithdrawn(t *testing.T) {
	g := paperGame(t, 0)
	g.card(10, "paper-by-a-phone", foxes, "red", 1)
	g.organise(20, "paper-0a1b-0", "card", `"team":1,"colour":"blue","number":5`)
	_, exists := g.state().PaperLogOf(firewall.Base(foxes))
	expect(t, "exists", exists, true)
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "row", g.row(foxes), "red 1")
}

func TestTheLengthOfAGameOnPaperCanBeMendedAndGoesWithTheLastLog(t *testing.T) {
	g := newGame(t, `{}`)
	lasting := func(minutes int) func(*firewall.PaperLog) {
		return func(log *firewall.PaperLog) { log.Minutes = minutes }
	}
	atOwls := func(log *firewall.PaperLog) { log.Station = firewall.Base(owls) }
	g.savePaper("0:20 blue 5\n2:00 ? 1", lasting(3))
	g.viewContext.Now = at(3700)
	g.savePaper("0:20 red 5\n25:00 ? 1", lasting(30), atOwls)
	expect(t, "ranking", g.ranking(rules.Organiser), "1 Owls 0 at 25:00, 2 Foxes 0 at 2:00, 3 Wolves 0, 3 Bears 0")
	expect(t, "end", g.state().Clock.End(), at(3600))
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "with one log", g.state().Stage(g.viewContext.Now), rules.Ended)
	g.withdrawPaper(firewall.Base(owls))
	expect(t, "with none", g.state().Stage(g.viewContext.Now), rules.Ready)
}

func TestAPaperLogAndAPhoneThatDiedComeToWhatAWorkingPhoneWouldHave(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		working, g := paperGame(t, 3), paperGame(t, 3)
		deck := random.Perm(working.state().Settings.DeckSize())
		var lines []string
		for i := range 15 {
			second, id, row := 30*(i+1), fmt.Sprint("r", i), working.state().Tally.Team(foxes).Row
			noted := (rules.Millis(second+random.IntN(9)-4) * rules.Second).String()
			if position := random.IntN(len(row) + 1); position < len(row) {
				said := []int{row[position].Number, random.IntN(12)}[random.IntN(2)]
				working.guess(float64(second), id, foxes, owls, string(row[position].ID), said)
				lines = append(lines, fmt.Sprint(noted, " Owls ", position+1, " ", said))
			} else {
				card := working.state().Settings.CardAt(deck[i])
				working.card(float64(second), id, foxes, string(card.Colour), card.Number)
				lines = append(lines, fmt.Sprint(noted, " ", card.Colour, " ", card.Number))
			}
		}
		// The phone's records arrive after a first typing, which has a line too many.
		text := strings.Join(lines, "\n")
		g.savePaper(text + "\n9:00 ? 1")
		g.records = append(g.records, working.records[1:1+random.IntN(16)]...)
		g.gameLog = openGame(t, g.setup, g.records).gameLog
		g.savePaper(text)

		untimed := func(g *game) string {
			return fmt.Sprint(g.row(foxes), slices.DeleteFunc(strings.Fields(g.attemptsAtFoxes()), func(word string) bool { return strings.Contains(word, ":") }))
		}
		expect(t, fmt.Sprint("seed ", seed), untimed(g), untimed(working))
		again := g.savePaper(text)
		expect(t, fmt.Sprint("seed ", seed, " saved again"), strings.Contains(again, "new") || strings.Contains(again, "mended"), false)
	}
}
