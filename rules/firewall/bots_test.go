package firewall_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

func botGame(t tester, teams int, settings string, seed uint64) rules.Played {
	t.Helper()
	setup := rules.Setup{Teams: numberedTeams(teams), Settings: []byte(settings)}
	played, err := firewall.Kind.Play(setup, firewall.Kind.Bots.New(seed))
	if err != nil {
		t.Fatalf("%d teams with %s: %v", teams, settings, err)
	}
	return played
}

func expectCleanEnd(t tester, played rules.Played) {
	t.Helper()
	state := played.State.(*firewall.State)
	expectInvariants(t, state)
	expect(t, "stage", state.Stage(played.End), rules.Ended)
	if state.Settings.Minutes == 0 {
		expect(t, "a move is left", state.CanMove(), false)
	}
	for _, notice := range state.Notices(rules.ViewContext{Now: played.End}) {
		if notice.Code != firewall.CloseCall {
			t.Errorf("the bots caused %+v", notice)
		}
	}
}

func TestBotsPlayACleanGameToItsEndWithAnyNumberOfTeams(t *testing.T) {
	for teams := 2; teams <= 24; teams++ {
		expectCleanEnd(t, botGame(t, teams, `{}`, uint64(teams)))
	}
}

func TestBotGamesEndUnderOddSettings(t *testing.T) {
	for _, settings := range []string{
		`{"credits":0}`,
		`{"shortCircuiters":0}`,
		`{"bonusAttempts":0,"credits":1,"shortCircuiters":1}`,
		`{"credits":99,"shortCircuiters":99,"bonusAttempts":99}`,
		`{"colours":["a","b"],"maxNumber":3}`,
		`{"colours":["a","b","c","d","e","f","g","h","i","j"],"maxNumber":19,"minutes":5}`,
		`{"minutes":1,"freezeMinutes":9,"hideStandings":true}`,
	} {
		t.Run(settings, func(t *testing.T) {
			for _, teams := range []int{2, 24} {
				expectCleanEnd(t, botGame(t, teams, settings, 1))
			}
		})
	}
}

func TestInvariantsHoldAtEveryStepOfABotGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 3, 4)
		played := botGame(t, len(model.teams), string(model.setup.Settings), rapid.Uint64().Draw(t, "seed"))
		expectCleanEnd(t, played)
		g := openGame(t, played.Setup, nil)
		for _, stored := range played.Records {
			fields := string(stored.Fields[1 : len(stored.Fields)-1])
			g.store(stored.Sender, record(float64(stored.At)/1000, string(stored.ID), string(stored.Type), fields))
			expectInvariants(t, g.state())
		}
	})
}

func TestSeedDecidesTheWholeBotGame(t *testing.T) {
	log := func(seed uint64) string { return string(rules.Encode(botGame(t, 4, `{"minutes":5}`, seed).Records)) }
	first := log(7)
	expect(t, "the same seed", log(7), first)
	expect(t, "another seed gives another game", log(8) != first, true)
}

func TestBotGuessesAlikeInGamesThatItsTeamCannotTellApart(t *testing.T) {
	swapped := 0
	rapid.Check(t, func(t *rapid.T) {
		model := newGameModel(t, 6, 11)
		model.vendorLogs = true
		model.play(func() {})
		// A bot guesses only once its team has nothing to buy or to carry home.
		for _, team := range model.teams {
			for team.credits > 0 && len(model.table) > 0 {
				model.buy(team)
			}
		}
		for len(model.carried) > 0 {
			model.deliver()
		}
		seed := rapid.Uint64().Draw(t, "seed")
		next := func() rules.Draft {
			move, _ := firewall.Kind.Bots.New(seed).Next(model.recorded().state(), at(model.second), nil)
			return move.Draft
		}
		move := next()
		want := string(rules.Encode(move))
		if fields, _ := move.Fields.(firewall.Fields); fields.By.Set {
			guesser := fields.By.Value
			swapped += model.swapSecrets(guesser)
			expect(t, "guess", string(rules.Encode(next())), want)
		}
	})
	expect(t, "some games differed", swapped > 0, true)
}

func TestBotsKeepOutOfTheWayOfMovesThatWaitToBeRecorded(t *testing.T) {
	g, bots := startedGame(t), firewall.Kind.Bots.New(1)
	sale, _ := bots.Next(g.state(), at(1), nil)
	expect(t, "first station", sale.Station, firewall.Vendor)
	_, found := bots.Next(g.state(), at(1), []rules.Move{sale})
	expect(t, "a move while the vendor is busy", found, false)
}

func TestBotsRestInAPauseAndCountTheirRowsAfterTheEnd(t *testing.T) {
	g, bots := startedGame(t), firewall.Kind.Bots.New(1)
	g.card(1, "a", owls, "red", 1)
	g.organise(2, "pause", "pause", ``)
	_, found := bots.Next(g.state(), at(3), nil)
	expect(t, "a move in the pause", found, false)

	g.organise(4, "end", "end", ``)
	for i := range g.setup.Teams {
		move, _ := bots.Next(g.state(), at(5), nil)
		move.Draft.ID, move.Draft.At = rules.RecordID(fmt.Sprint("count", i)), rules.Some(at(5))
		g.store(move.Station, string(rules.Encode(move.Draft)))
	}
	expect(t, "provisional", g.standings(rules.Public).Provisional, false)
}
