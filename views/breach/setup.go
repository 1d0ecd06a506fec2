package breach

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views"
)

// seated is among the form's values if the game has its players, so that no bots can be added.
const seated = "seated"

func settingsValues(_ context.Context, setup rules.Setup) (url.Values, error) {
	var settings game.Settings
	err := json.Unmarshal(setup.Settings, &settings)
	values := url.Values{seated: {"true"}, "rounds": {strconv.Itoa(settings.Rounds)}}
	if pack := rules.Encode(settings.Pack); !bytes.Equal(pack, rules.Encode(game.DefaultPack())) {
		values.Set("pack", string(pack))
	}
	return values, err
}

// readSettings reads the form. Bots take the seats after the people's, and in a game that exists they keep theirs.
func readSettings(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error) {
	rounds, roundsErr := views.ReadNumber(values, "rounds")
	bots, botsErr := views.ReadNumber(values, "bots")
	if err := cmp.Or(roundsErr, botsErr, rules.CheckRange("bots", bots.Value, 0, game.Kind.MaxTeams-1)); err != nil {
		return setup, err
	}
	styles := slices.Repeat([]game.Style{game.Person}, len(setup.Teams))
	for _, name := range strings.Split(t(ctx, "breach.botNames"), ", ")[:bots.Value] {
		setup.Teams, styles = append(setup.Teams, name), append(styles, game.Standard)
		if setup.Members != nil {
			setup.Members = append(setup.Members, nil)
		}
	}
	settings := rules.Object{"rounds": rules.Encode(rounds), "bots": rules.Encode(styles)}
	if present, err := rules.ParseObject(setup.Settings, "the settings"); err == nil {
		settings["bots"] = present["bots"]
	}
	if file := values.Get("pack"); strings.TrimSpace(file) != "" {
		pack, err := game.ParsePack([]byte(file))
		if err != nil {
			return setup, err
		}
		settings["pack"] = rules.Encode(pack)
	}
	setup.Settings = rules.Encode(settings)
	return setup, nil
}
