package breach_test

import (
	"testing"

	"campref/rules"
	"campref/rules/breach"
)

// playFourBots plays seeded games with one style of bot in the first seat, and standard bots in the others.
func playFourBots(t *testing.T, games int, first breach.Style) (breach.Simulation, []rules.Played) {
	t.Helper()
	summary := breach.Kind.Bots.Summary()
	var played []rules.Played
	for seed := range games {
		game, err := breach.Kind.Play(rules.Setup{
			Kind:     breach.Kind.Name,
			Name:     "Balance",
			Teams:    []string{"Foxes", "Owls", "Wolves", "Bears"},
			Practice: true,
			Seed:     rules.Some(int64(seed)),
			Settings: rules.Encode(map[string]any{"bots": []breach.Style{first}}),
		}, breach.Kind.Bots.New(uint64(seed)))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		summary.Add(game)
		played = append(played, game)
	}
	return summary.Result().(breach.Simulation), played
}

func TestTheBuiltInPackMakesAFairGameOfEightToFifteenRounds(t *testing.T) {
	t.Parallel()
	const games = 200
	result, _ := playFourBots(t, games, breach.Standard)
	if result.MedianRounds < 8 || result.MedianRounds > 15 {
		t.Errorf("the median game has %d rounds", result.MedianRounds)
	}
	if 100*result.StoppedByLimit >= 5*games {
		t.Errorf("the limit stopped %d of %d games", result.StoppedByLimit, games)
	}
	for _, organisation := range breach.Organisations {
		if wins := result.Wins[string(organisation)]; 100*wins < 15*games || 100*wins > 35*games {
			t.Errorf("%s won %d of %d games", organisation, wins, games)
		}
	}
}

func TestABotThatNeverAttacksOrNeverUpgradesSeldomWins(t *testing.T) {
	t.Parallel()
	const games = 100
	for _, style := range []breach.Style{breach.NoAttacks, breach.NoUpgrades} {
		if result, _ := playFourBots(t, games, style); 100*result.WinsBySeat[0] >= 15*games {
			t.Errorf("the %s bot won %d of %d games", style, result.WinsBySeat[0], games)
		}
	}
}

func TestBotsUseEveryPower(t *testing.T) {
	t.Parallel()
	_, games := playFourBots(t, 20, breach.Standard)
	used := map[string]bool{}
	for _, game := range games {
		roll := 0
		for _, entry := range game.State.(*breach.State).OrganiserView(rules.ViewContext{}).Log {
			switch battle := entry.Battle; {
			case entry.What == breach.Rolled:
				roll = entry.Dice[0] + entry.Dice[1]
			case entry.What == breach.Bought && roll < 7:
				used["ROT buys on a low roll"] = true
			case entry.What == breach.BoughtOff:
				used["MI9 buys off a card"] = true
			case entry.What == breach.Resolved && battle.Attack() == battle.Defence() && entry.Money > 0:
				used["IGLA wins a tie"] = true
			}
		}
		for _, record := range game.Records {
			if record.Type == breach.TypeDraw {
				fields, _ := rules.ParseObject(record.Fields, "a draw")
				used["AZINA draws "+string(fields["attackCards"])] = true
			}
		}
	}
	for _, power := range []string{
		"IGLA wins a tie", "ROT buys on a low roll", "MI9 buys off a card", "AZINA draws 1", "AZINA draws 2", "AZINA draws 3",
	} {
		if !used[power] {
			t.Errorf("never seen: %s", power)
		}
	}
}
