package camps

import (
	"context"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/store"
)

// AssignLeaders gives the stations of a game in a camp to its leaders: a number for each station in order, or 0
// for a key of its own. A key that loses a station can still send what its phone records there.
func (c *Camps) AssignLeaders(ctx context.Context, id rules.GameID, numbers []int) error {
	return c.referee.Edit(ctx, id, func(present referee.Snapshot, game *referee.Game) error {
		if present.State.PlayedAt().Or(rules.Forever) <= present.Now {
			return rules.Errorf(rules.Invalid, "leaders cannot change stations after the start").Because("leader.late")
		}
		parent, err := c.referee.Game(ctx, game.Camp)
		if err != nil {
			return err
		}
		keys, err := leaderKeys(present.Kind, game.Setup, parent, append([]int{}, numbers...))
		if err != nil {
			return err
		}
		for _, station := range present.Kind.Stations(game.Setup) {
			if _, led := keys[station]; !led && game.LeaderOf(station) == 0 {
				keys[station] = game.KeyOf(station)
			} else if !led {
				keys[station] = store.KeyName{} // the referee makes a key
			}
		}
		game.Keys = keys
		return nil
	})
}

// leaderKeys gives stations the keys of a camp's leaders: one number for each station in order, or 0 for none.
// Without a list, the leaders take the stations in turn.
func leaderKeys(kind rules.Kind, setup rules.Setup, parent referee.Game, numbers []int) (map[rules.Station]store.KeyName, error) {
	stations, leaders, keys := kind.Stations(setup), camp.Leaders(parent.Setup), map[rules.Station]store.KeyName{}
	switch takesLeaders := camp.TakesLeaders(kind); {
	case !takesLeaders && numbers != nil:
		return nil, rules.Errorf(rules.Invalid, `%s has no leaders, so the field "leaders" does not belong here`, kind.Title)
	case len(numbers) > len(stations):
		return nil, rules.Errorf(rules.Invalid, `"leaders" has more numbers than the game's %d stations`, len(stations))
	case takesLeaders && numbers == nil:
		for number := range min(len(stations), len(leaders)) {
			numbers = append(numbers, number+1)
		}
	}
	for i, number := range numbers {
		switch {
		case number < 0 || number > len(leaders):
			return nil, rules.Errorf(rules.Invalid, `"leaders" needs numbers from 1 to %d`, len(leaders))
		case number > 0 && slices.Contains(numbers[:i], number):
			return nil, rules.Errorf(rules.Invalid, "leader %d is given two stations", number).
				Because("leader.twice", "Name", leaders[number-1])
		case number > 0:
			keys[stations[i]] = parent.KeyOf(camp.Leader(number))
		}
	}
	return keys, nil
}
