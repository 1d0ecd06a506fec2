package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/alecthomas/kong"

	"campref/cmd/campref/wiring"
	"campref/rules"
	"campref/views"
	"campref/views/i18n"
)

// simulationFlags are the flags of "simulate" that belong to one game.
var simulationFlags = kong.Plugins{&breachFlags{}}

// gameNames lists the games that bots can play, and camps if they are asked for.
func gameNames(camps bool) []string {
	var names []string
	for _, game := range wiring.Games {
		if game.Kind.Bots != nil || camps && game.IsCamp() {
			names = append(names, game.Kind.Name)
		}
	}
	return names
}

// botFlags choose a game for bots to play.
type botFlags struct {
	Game  string  `help:"The game: ${enum}." enum:"${games}" default:"${firstGame}"`
	Teams *int    `help:"The number of teams (default: 6, or as many as the game takes)." placeholder:"N"`
	Seed  *uint64 `help:"The same seed plays the same games (default: at random)." placeholder:"N"`
}

const defaultTeams = 6

func (f botFlags) setup() (rules.Kind, rules.Setup, error) {
	kind, err := rules.FindKind(wiring.Kinds(), f.Game)
	if err != nil {
		return kind, rules.Setup{}, err
	}
	teams := min(defaultTeams, kind.MaxTeams)
	if f.Teams != nil {
		teams = *f.Teams
	}
	if teams < kind.MinTeams || teams > kind.MaxTeams {
		return kind, rules.Setup{}, fmt.Errorf("%s cannot be played by %d teams; give --teams from %d to %d",
			kind.Title, teams, kind.MinTeams, kind.MaxTeams)
	}
	return kind, views.BotSetup(i18n.Languages[0], kind, teams), nil
}

// seeded gives a game that has chance in it the same seed as its bots.
func seeded(kind rules.Kind, setup rules.Setup, seed uint64) rules.Setup {
	setup.Seed = rules.Optional[int64]{Value: int64(seed), Set: kind.Seeded}
	return setup
}

func (f botFlags) seed() uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return rand.Uint64()
}
