package firewall_test

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// TestMain makes every run play the same games. Pass -rapid.seed=0 for new ones.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// expectInvariants checks what always holds in a game that is played and recorded correctly.
func expectInvariants(t tester, state *firewall.State) {
	t.Helper()
	shortCircuiters, wealth, bonuses := 0, 0, 0
	placed := map[firewall.Card]bool{}
	for _, team := range state.Tally.Teams {
		balance := state.Balance(team.ID)
		if balance.Credits < 0 || balance.ShortCircuiters < 0 {
			t.Fatalf("%s have %+v", team.Name, balance)
		}
		shortCircuiters += balance.ShortCircuiters
		wealth += team.Row.Unrevealed() + len(team.OnTheirWay()) + balance.Credits
		bonuses += min(len(team.Attempts), state.Settings.BonusAttempts)
		for _, slot := range team.Row {
			if placed[slot.Card] {
				t.Fatalf("%v is in two places", slot.Card)
			}
			placed[slot.Card] = true
		}
	}
	expect(t, "short-circuiters", shortCircuiters, len(state.Teams)*state.Settings.ShortCircuiters)
	expect(t, "cards and credits", wealth, len(state.Teams)*state.Settings.Credits+bonuses)
}

func TestStateMatchesTheModelAtEveryStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 10, 19)
		g := model.recorded()
		model.play(func() {
			for _, entered := range model.taps[len(g.records):] {
				expect(t, "outcome", model.send(g, entered), entered.outcome)
			}
			state := g.state()
			expectInvariants(t, state)
			if model.vendorLogs {
				expect(t, "anyone can move", state.CanMove(), len(model.moves()) > 0)
			}
			for _, team := range model.teams {
				balance := state.Balance(team.id)
				expect(t, "short-circuiters", balance.ShortCircuiters, team.shortCircuiters)
				if model.vendorLogs || len(model.carried) == 0 {
					expect(t, "credits", balance.Credits, team.credits)
				}
				same := func(slot firewall.Slot, card *modelCard) bool {
					return string(slot.ID) == card.id && slot.Turned() == card.turned
				}
				expect(t, "the row is as it lies", slices.EqualFunc(state.Tally.Team(team.id).Row, team.row, same), true)
			}
		})
	})
}

// correctAtRandom makes a leader undo or change one of their records, which may itself be a correction.
func (g *gameModel) correctAtRandom() {
	target := g.taps[rapid.IntRange(0, len(g.taps)-1).Draw(g.t, "corrected")]
	named := fmt.Sprintf(`"record":%q`, target.id)
	switch roll := rapid.IntRange(0, 9).Draw(g.t, "correction"); {
	case roll == 3:
		g.tap(target.station, "void", named)
	case roll == 4 && slices.Contains([]string{"card", "guess", "fix"}, target.kind):
		g.tap(target.station, "fix", fmt.Sprintf(`%s,"number":%d`, named, rapid.IntRange(0, 3).Draw(g.t, "number")))
	case roll == 5:
		kinds := []string{"pause", "resume", "freeze", "unfreeze", "end"}
		g.tap(rules.Organiser, rapid.SampledFrom(kinds).Draw(g.t, "kind"), ``)
	}
}

func TestResultDoesNotDependOnWhichStationGotThroughFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 6, 11)
		model.skipsGuessers = true
		model.play(model.correctAtRandom)
		prompt, late := model.recorded(), openGame(t, model.setup, nil)
		model.sendInBatches(late, model.taps, func() {})
		prompt.viewContext = late.viewContext
		for _, viewer := range []rules.Station{rules.Public, rules.Organiser, firewall.Vendor, firewall.Base(1)} {
			expect(t, "view of "+viewer.String(), late.view(viewer), prompt.view(viewer))
		}
	})
}

func TestStoredLogOpensAsTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 6, 11)
		model.skipsGuessers = true
		model.play(model.correctAtRandom)
		live := model.recorded()
		reopened := openGame(t, live.setup, live.records)
		for _, viewer := range []rules.Station{rules.Public, rules.Organiser, firewall.Vendor, firewall.Base(1)} {
			expect(t, "view of "+viewer.String(), reopened.view(viewer), live.view(viewer))
		}
	})
}

func TestCorrectGameRaisesNoFalseAlarmHoweverLateItsStationsReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 6, 11)
		g := model.recorded() // the start, which is pressed at the server
		model.skipsGuessers = rapid.Bool().Draw(t, "hurried")
		model.play(func() {})
		stuck := len(model.moves()) == 0
		model.tap(rules.Organiser, "end", ``)
		for _, team := range model.teams {
			model.tap(firewall.Base(team.id), "count", fmt.Sprintf(`"team":%d,"unrevealed":%d`, team.id, len(team.faceDown())))
		}
		model.sendInBatches(g, model.taps[1:], func() {
			for _, notice := range g.state().Notices(g.viewContext) {
				if notice.Code != firewall.CloseCall && (notice.Code != firewall.NoMoves || !stuck) {
					t.Fatalf("false alarm: %+v", notice)
				}
			}
		})
		expect(t, "provisional", g.standings(rules.Public).Provisional, false)
	})
}

func TestUnrevealedNumbersLeaveNoTraceInOthersViews(t *testing.T) {
	swapped := 0
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 6, 11)
		model.play(func() {})
		observer := rules.TeamID(rapid.IntRange(1, len(model.teams)).Draw(t, "observer"))
		one := model.recorded()
		swapped += model.swapSecrets(observer)
		other := model.recorded()
		for _, viewer := range []rules.Station{rules.Public, firewall.Vendor, firewall.Base(observer)} {
			seen := func(g *game) string {
				return g.view(viewer) + string(rules.Encode([]any{g.standings(viewer), g.state().EncodedSnapshot(viewer, g.viewContext)}))
			}
			expect(t, "what is sent to "+viewer.String(), seen(other), seen(one))
		}
	})
	expect(t, "some games differed", swapped > 0, true)
}
