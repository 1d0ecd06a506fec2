package breach

import (
	"cmp"
	"encoding/json"
	"slices"

	"campref/rules"
)

// Settings are the organiser's choices for one game. A game keeps the pack that it began with.
type Settings struct {
	Rounds int     `json:"rounds"`
	Bots   []Style `json:"bots"` // for each seat; Person where no bot plays
	Pack   *Pack   `json:"pack"`
}

// CheckPlayers refuses a table with too few or too many players, whether people or bots.
func CheckPlayers(people, bots int) error {
	low, high := Kind.MinTeams, Kind.MaxTeams
	if players := people + bots; players < low || players > high {
		return rules.Errorf(rules.Invalid, "a game needs %d to %d players, bots included, not %d", low, high, players).
			Because("range.players", "Low", low, "High", high, "People", people, "Bots", bots)
	}
	return nil
}

func normaliseSettings(setup rules.Setup) (json.RawMessage, error) {
	given, err := rules.ParseObject(setup.Settings, "the settings")
	if err != nil {
		return nil, err
	}
	settings := Settings{Pack: DefaultPack()}
	if file, own := given["pack"]; own {
		delete(given, "pack")
		if settings.Pack, err = ParsePack(file); err != nil {
			return nil, err
		}
	}
	settings.Rounds = settings.Pack.House.RoundLimit
	if err := given.Decode(&settings, "rounds", "bots"); err != nil {
		return nil, err
	}

	if len(settings.Bots) > len(setup.Teams) {
		return nil, rules.Errorf(rules.Invalid, `"bots" names %d seats, and the game has %d`, len(settings.Bots), len(setup.Teams))
	}
	rest := Person
	if setup.Practice {
		rest = Standard
	}
	settings.Bots = append(settings.Bots, slices.Repeat([]Style{rest}, len(setup.Teams)-len(settings.Bots))...)
	for _, style := range settings.Bots {
		err = cmp.Or(err, rules.CheckChoice("bots", style, Styles))
	}
	return rules.Encode(settings), cmp.Or(err, rules.CheckRange("rounds", settings.Rounds, 2, MaxRounds))
}
