package debrief

import (
	"context"
	"fmt"
	"math/rand/v2"

	"campref/rules"
	"campref/rules/firewall"
)

// tester is what the fixture needs of a test, a benchmark or a property.
type tester interface {
	Helper()
	Context() context.Context
	Fatalf(format string, args ...any)
}

// game takes records as JSON, by the same path as the referee.
type game struct {
	t       tester
	setup   rules.Setup
	gameLog rules.GameLog
	records int
}

func newGame(t tester, teams int, settings string) *game {
	t.Helper()
	setup := rules.Setup{Settings: []byte(settings)}
	for i := range teams {
		setup.Teams = append(setup.Teams, fmt.Sprint("Team ", i+1))
	}
	setup, err := firewall.Kind.Prepare(setup)
	if err != nil {
		t.Fatalf("prepare: %v", err)
	}
	gameLog, err := firewall.Kind.Open(setup, nil)
	if err != nil {
		t.Fatalf("open: %v", err)
	}
	g := &game{t: t, setup: setup, gameLog: gameLog}
	g.store(0, "start", "start", "")
	return g
}

// store appends a record. Fields are the members that follow its type, each after a comma.
func (g *game) store(second int, id, kind, fields string) {
	g.t.Helper()
	record := fmt.Sprintf(`{"id":%q,"type":%q%s}`, id, kind, fields)
	sent, err := rules.ParseSubmission([]byte(record), rules.Organiser)
	if err == nil {
		_, _, err = g.gameLog.Append(sent, 1_798_185_600_000+rules.Stamp(second)*1000)
	}
	if err != nil {
		g.t.Fatalf("%s was refused: %v", record, err)
	}
	g.records++
}

func (g *game) card(second int, id string, base int, colour firewall.Colour, number int) {
	g.t.Helper()
	g.store(second, id, "card", fmt.Sprintf(`,"team":%d,"colour":%q,"number":%d`, base, colour, number))
}

func (g *game) guess(second int, id string, base, by int, card rules.RecordID, number int) {
	g.t.Helper()
	g.store(second, id, "guess", fmt.Sprintf(`,"team":%d,"by":%d,"card":%q,"number":%d`, base, by, card, number))
}

func (g *game) overrule(second int, guess string, hit bool) {
	g.t.Helper()
	g.store(second, "fix-"+guess, "fix", fmt.Sprintf(`,"record":%q,"hit":%t`, guess, hit))
}

func (g *game) state() *firewall.State { return g.gameLog.State().(*firewall.State) }

func (g *game) analyse() []Guess {
	g.t.Helper()
	guesses, err := Analyse(g.t.Context(), g.state())
	if err != nil {
		g.t.Fatalf("analyse: %v", err)
	}
	return guesses
}

const largestDeck = `{"maxNumber":19,
	"colours":["yellow","orange","red","green","blue","violet","pink","brown","white","black"]}`

// playRandomly plays until every card is turned. Teams buy as soon as they can, and say any number that could
// hit or, half of the time, any number at all. Such a game is long and keeps many cards face down, which is
// what makes a debrief hard.
func playRandomly(t tester, teams int, settings string, seed uint64) *game {
	g := newGame(t, teams, settings)
	dice := rand.New(rand.NewPCG(seed, 0))
	deck := dice.Perm(g.state().Settings.DeckSize())
	for {
		state := g.state()
		team, base := 1+dice.IntN(teams), 1+dice.IntN(teams)
		id := fmt.Sprint("r", g.records)
		if len(deck) > 0 && state.Balance(rules.TeamID(team)).Credits > 0 {
			card := state.Settings.CardAt(deck[0])
			deck = deck[1:]
			g.store(g.records, "sale-"+id, "sale", fmt.Sprintf(`,"team":%d,"colour":%q`, team, card.Colour))
			g.card(g.records, id, team, card.Colour, card.Number)
			continue
		}
		candidates := firewall.KnowledgeOf(state.Settings, state.Tally, rules.TeamID(team)).Candidates(rules.TeamID(base))
		if base != team && len(candidates) > 0 {
			candidate := candidates[dice.IntN(len(candidates))]
			if dice.IntN(2) == 0 {
				candidate.Number = dice.IntN(state.Settings.MaxNumber + 1)
			}
			g.guess(g.records, id, base, team, candidate.Card, candidate.Number)
		}
		unrevealed := len(deck)
		for _, teamPlay := range state.Tally.Teams {
			unrevealed += teamPlay.Row.Unrevealed()
		}
		if unrevealed == 0 {
			return g
		}
	}
}
