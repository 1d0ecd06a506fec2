package firewall_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

func ofBase(team rules.TeamID) func(*firewall.PaperLog) {
	return func(log *firewall.PaperLog) { log.Station = firewall.Base(team) }
}

// moving returns the records that give a record another stamp.
func (g *game) moving(id rules.RecordID, second float64) []rules.Draft {
	g.t.Helper()
	var changes firewall.Fields
	changes.NewAt = rules.Some(at(second))
	return g.must(g.state().Correct(g.state().Entry(id), changes, g.viewContext.Now))
}

func (g *game) effectOf(drafts []rules.Draft) firewall.Effect {
	g.t.Helper()
	after, err := g.state().With(g.must(g.state().Complete(drafts, paperWords, g.viewContext.Now)), g.viewContext.Now)
	g.must(nil, err)
	return firewall.Compare(g.state(), after, g.viewContext)
}

func (g *game) paperText() string { return g.state().PaperText(firewall.Base(foxes), paperWords) }

func TestACorrectedStartMovesAPhonesTimeAndNotAPaperLogs(t *testing.T) {
	g := startedGame(t)
	g.card(10, "f", foxes, "red", 1)
	g.reveal(300, "out", foxes, "f")
	g.organise(600, "end", "end", ``)
	g.savePaper("0:20 blue 5\n5:30 ? 1", ofBase(wolves))
	effect := g.effectOf(g.moving("start", -60))
	expect(t, "preview", fmt.Sprint(effect.NeedsConsent(), effect.RanksChange, effect.Counted, effect.Uncounted), "true true [] []")
	g.submit(g.moving("start", -60)...)
	expect(t, "ranking", g.ranking(rules.Organiser), "1 Foxes 0 at 6:00, 2 Wolves 0 at 5:30, 3 Owls 0, 3 Bears 0")
}

func TestAPaperLogKeepsItsTimesThroughEveryCorrectionOfTheClock(t *testing.T) {
	void := func(g *game, id rules.RecordID) { g.submit(gamelog.Void(g.state().Entry(id))...) }
	for name, correct := range map[string]func(*game){
		"start moved later": func(g *game) { g.submit(g.moving("start", 30)...) },
		"pause moved":       func(g *game) { g.submit(g.moving("pause", 80)...) },
		"resume moved":      func(g *game) { g.submit(g.moving("resume", 130)...) },
		"pause removed":     func(g *game) { void(g, "pause") },
		"pause restored":    func(g *game) { void(g, "pause"); g.submit(g.state().Restore(g.state().Entry("pause"))...) },
		"start replaced":    func(g *game) { void(g, "start"); g.submit(g.state().RunClockFrom(g.state().Tally.Play[0])) },
		"resume replaced":   func(g *game) { void(g, "resume"); g.submit(g.state().RunClockFrom(g.state().Tally.Play[1])) },
		"break removed":     func(g *game) { void(g, "end") },
		"reopen moved":      func(g *game) { g.submit(g.moving("reopen", 450)...) },
	} {
		g := paperGame(t, 0)
		g.organise(120, "pause", "pause", ``)
		g.organise(200, "resume", "resume", ``)
		g.organise(400, "end", "end", ``)
		g.organise(500, "reopen", "reopen", `"minutes":0`)
		g.savePaper("0:20 blue 5\n3:00 Owls 1 4\n7:00 Owls 1 5")
		correct(g)
		expect(t, name, g.attemptsAtFoxes(), "3:00 blue 5 miss 0, 7:00 blue 5 hit 1")
	}
}

func TestALineThatCountsFromAStopWhichIsGoneKeepsItsMoment(t *testing.T) {
	g := paperGame(t, 0)
	g.organise(60, "pause", "pause", ``)
	g.organise(160, "resume", "resume", ``)
	g.organise(3500, "end", "end", ``)
	g.savePaper("1:00+0:20 red 2\n+0:30 ? 1")
	g.submit(g.moving("pause", 50)...)
	expect(t, "with the pause moved", g.paperText(), "0:50+0:30 red 2\n+0:30 ? 1")
	g.submit(g.state().UndoEnd(firewall.PlayWentOn)...)
	expect(t, "after play went on", g.paperText(), "0:50+0:30 red 2\n57:00 ? 1")
	expect(t, "row", g.row(foxes), "(red 2)")
}

func TestAClockThatWouldNotHaveReachedALogsTimeIsRefused(t *testing.T) {
	g := paperGame(t, 0)
	g.viewContext.Now = at(200)
	g.savePaper("3:00 red 2")
	expect(t, "reason", reasonOf(g.state().Complete(g.moving("start", 60), paperWords, at(200))), "log.clock.base")
}

func TestACorrectedClockDoesNotUndoACorrectionThatTheTextLacks(t *testing.T) {
	for _, sender := range []rules.Station{rules.Organiser, firewall.Base(foxes)} {
		g := paperGame(t, 0)
		g.savePaper("0:20 blue 5")
		g.fix(100, "fix", sender, string(g.state().Tally.Play[0].ID), `"number":8`)
		expect(t, sender.String(), reasonOf(g.state().Complete(g.moving("start", -60), paperWords, at(200))), "log.clock.base")
		g.savePaper("0:20 blue 8")
		g.submit(g.moving("start", -60)...)
		expect(t, "row", g.row(foxes), "blue 8")
	}
}

func TestLinesMatchThePhonesRecordsOnceTheClockIsRight(t *testing.T) {
	g := paperGame(t, 0)
	g.card(-40, "c", foxes, "blue", 5)
	g.guess(60, "g", foxes, owls, "c", 4)
	g.savePaper("0:20 blue 5\n2:00 Owls 1 4")
	g.submit(g.moving("start", -60)...)
	expect(t, "attempts", g.attemptsAtFoxes(), "2:00 blue 5 miss 0")
}

func TestAPenaltyAtTheEndFollowsAnEndThatACorrectedStartMoves(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.card(10, "c", foxes, "blue", 5)
	g.organise(600, "penalty", "reveal", `"team":1,"card":"c","penalty":true`)
	g.submit(g.moving("start", -60)...)
	expect(t, "row", g.row(foxes), "(blue 5)")
}

func TestExtraTimeDoesNotRenewALogsClosingCount(t *testing.T) {
	g := pair(t, `{"minutes":10}`)
	g.savePaper("0:20 blue 5", counting(1))
	g.viewContext.Now = at(3700)
	g.submit(g.state().AddTimeAfterEnd(5, firewall.PlayStopped, at(3700))...)
	g.viewContext.Now = at(4100)
	g.submit(g.moving("start", -10)...)
	expect(t, "uncounted", fmt.Sprint(g.state().OpenPoints(g.viewContext).Uncounted), "[1 2]")
}

func TestALogForTheWrongBaseLeavesAFrozenBoardWhenItIsWithdrawn(t *testing.T) {
	const text = "0:20 blue 5\n0:30 red 7\n9:00 ? 1"
	g := pair(t, `{"minutes":10,"freezeMinutes":2}`)
	g.savePaper(text)
	g.withdrawPaper(firewall.Base(foxes))
	expect(t, "withdrawn", g.ranking(rules.Public), "1 Foxes 0, 1 Owls 0")
	g.savePaper(text, ofBase(owls))
	expect(t, "typed again", g.ranking(rules.Public), "1 Owls 2, 2 Foxes 0")
}

// randomSheet has cards and hits at whole minutes, from so few cards that two sheets share most.
func randomSheet(random *rand.Rand) string {
	var lines []string
	cards := random.Perm(4)
	for minute, laid := 1, 0; minute < 9; minute += 1 + random.IntN(2) {
		if laid == 0 || laid < len(cards) && random.IntN(2) == 0 {
			lines = append(lines, fmt.Sprintf("%d:00 %s %d", minute, []string{"red", "blue"}[random.IntN(2)], cards[laid]))
			laid++
		} else {
			lines = append(lines, fmt.Sprintf("%d:00 Owls %d %d", minute, 1+random.IntN(laid), random.IntN(4)))
		}
	}
	return strings.Join(lines, "\n")
}

func TestAFrozenBoardShowsWhatThePresentLogGivesUpToTheFreeze(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		frozenAt := float64(random.IntN(480))
		frozenGame := func(start float64) *game {
			g := newGame(t, `{}`)
			g.organise(start, "start", "start", ``)
			g.organise(-200, "show", "show", `"rows":true,"feed":true`)
			g.organise(frozenAt, "freeze", "freeze", ``)
			return g
		}
		g, start, text := frozenGame(0), 0.0, ""
		for step := range 6 {
			switch play := g.state().Tally.Play; random.IntN(5) {
			case 0:
				g.withdrawPaper(firewall.Base(foxes))
				text = ""
			case 1:
				start = float64(60 * (random.IntN(5) - 2))
				g.submit(g.moving("start", start)...)
			case 2:
				if len(play) > 0 {
					// The organiser's earlier corrections would refuse the phone's, which is as good.
					_, _ = g.send(firewall.Base(foxes), record(3000, fmt.Sprint("void", step), "void", fmt.Sprintf(`"record":%q`, play[0].ID)))
				}
				fallthrough
			default:
				text = randomSheet(random)
				g.savePaper(text)
			}
			typedOnce := frozenGame(start)
			if text != "" {
				typedOnce.savePaper(text)
			}
			expect(t, fmt.Sprint("seed ", seed, ", step ", step), g.view(rules.Public), typedOnce.view(rules.Public))
		}
	}
}
