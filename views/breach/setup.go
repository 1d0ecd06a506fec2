package breach

import (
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

// unreadPack is set while the browser has been given a file that it could not put into the form.
const unreadPack = "unreadPack"

func settingsValues(_ context.Context, setup rules.Setup) (url.Values, error) {
	var settings game.Settings
	err := json.Unmarshal(setup.Settings, &settings)
	values := url.Values{seated: {"true"}, "rounds": {strconv.Itoa(settings.Rounds)}}
	if !settings.Pack.IsBuiltIn() {
		values.Set("pack", string(rules.Encode(settings.Pack)))
	}
	return values, err
}

// readSettings reads the form. Bots take the seats after the people's, and in a game that exists they keep theirs.
func readSettings(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error) {
	settings, settingsErr := ReadRoundsAndPack(values)
	bots, botsErr := views.ReadNumber(values, "bots")
	err := cmp.Or(settingsErr, botsErr, rules.CheckRange("bots", bots.Value, 0, game.Kind.MaxTeams-1))
	if err != nil {
		return setup, err
	}
	if present, err := rules.ParseObject(setup.Settings, "the settings"); err == nil {
		settings["bots"] = present["bots"]
		setup.Settings = rules.Encode(settings)
		return setup, nil
	}
	if err := game.CheckPlayers(len(setup.Teams), bots.Value); err != nil {
		return setup, err
	}
	styles := slices.Repeat([]game.Style{game.Person}, len(setup.Teams))
	for _, name := range strings.Split(t(ctx, "breach.botNames"), ", ")[:bots.Value] {
		setup.Teams, styles = append(setup.Teams, name), append(styles, game.Standard)
	}
	settings["bots"] = rules.Encode(styles)
	setup.Settings = rules.Encode(settings)
	return setup, nil
}

func isSoundPack(file string) bool {
	_, err := game.ParsePack([]byte(file))
	return err == nil
}

// ReadRoundsAndPack reads the fields of RoundsAndPackFields, and returns them as a part of a game's settings.
func ReadRoundsAndPack(values url.Values) (rules.Object, error) {
	rounds, err := views.ReadNumber(values, "rounds")
	if err != nil {
		return nil, err
	}
	if values.Get(unreadPack) != "" {
		return nil, rules.Errorf(rules.Invalid, "the pack's file is empty, too large or not in UTF-8").Because("pack.unread")
	}
	settings := rules.Object{"rounds": rules.Encode(rounds)}
	if file := values.Get("pack"); file != "" {
		pack, err := game.ParsePack([]byte(file))
		if err != nil {
			return nil, err
		}
		settings["pack"] = rules.Encode(pack)
	}
	return settings, nil
}
