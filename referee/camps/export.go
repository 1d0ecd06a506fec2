package camps

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
)

// LinkOf says for an export which of a camp's teams and leaders a game has. A game that was recovered after a restore
// may name some that the camp no longer has. Those are left out, or the file would not import.
func LinkOf(game referee.Game, kind rules.Kind, parent referee.Game) rules.Link {
	link := rules.Link{ID: game.ID, CampTeams: slices.Clone(game.CampTeams)}
	for i, team := range link.CampTeams {
		if int(team) > len(parent.Setup.Teams) {
			link.CampTeams[i] = 0
		}
	}
	if leaders := len(camp.Leaders(parent.Setup)); camp.TakesLeaders(kind) {
		link.Leaders = make([]int, len(kind.Stations(game.Setup)))
		for i, station := range kind.Stations(game.Setup) {
			if leader := game.LeaderOf(station); leader <= leaders {
				link.Leaders[i] = leader
			}
		}
	}
	return link
}

// CheckExported refuses a game of an exported camp that does not fit the camp, or the games before it.
func CheckExported(game rules.Exported, parent *camp.State, earlier []rules.Exported) error {
	switch {
	case camp.Is(game.Setup.Kind):
		return errors.New("a camp cannot be in another")
	case game.ID != "" && slices.ContainsFunc(earlier, func(other rules.Exported) bool { return other.ID == game.ID }):
		return fmt.Errorf("the id %s is used twice", rules.Quote(string(game.ID)))
	}
	teams := len(parent.Setup().Teams)
	for i, team := range game.CampTeams {
		if i >= len(game.Setup.Teams) || team < 0 || int(team) > teams || team > 0 && slices.Contains(game.CampTeams[:i], team) {
			return fmt.Errorf(`"campTeams" needs a different number from 1 to %d, or 0, for each of the game's teams`, teams)
		}
	}
	return nil
}

// RenameGames gives the games that an exported camp's records name their new ids.
func RenameGames(exported *rules.Exported, ids map[rules.GameID]rules.GameID) error {
	for i, record := range exported.Records {
		var named struct{ Game rules.GameID }
		var fields rules.Object
		if json.Unmarshal(record.Fields, &named) != nil || named.Game == "" || ids[named.Game] == "" {
			continue
		}
		if err := json.Unmarshal(record.Fields, &fields); err != nil {
			return err
		}
		fields["game"] = rules.Encode(ids[named.Game])
		exported.Records[i].Fields = rules.Encode(fields)
	}
	return exported.Replay(camp.Kind)
}
