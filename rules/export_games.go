package rules

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Link ties one of an export's games to the camp or the host that it is in.
type Link struct {
	// ID is what a camp's records call the game. An import gives the game another.
	ID GameID `json:"id,omitempty"`
	// CampTeams has the camp's number for each of the game's first teams, or 0 for a team that is not the camp's.
	CampTeams []TeamID `json:"campTeams,omitempty"`
	// Leaders has a leader's number for each station, or 0 for a station with a key of its own.
	Leaders []int `json:"leaders,omitempty"`
	// Table is the number of a host's table. It is the game's place in the list if the file gives none.
	Table int `json:"table,omitempty"`
}

// readGames reads the games of a camp, or the tables of a host.
func (file export) readGames(kinds []Kind, kind Kind, parent State) (games []Exported, err error) {
	host, hosts := parent.(Host)
	if len(file.Games) > 0 && !hosts && !kind.IsCamp {
		return nil, faultyField("games", fmt.Errorf("%s has no games in it", kind.Title))
	}
	for i, inner := range file.Games {
		if hosts {
			if inner.Table == 0 {
				inner.Table = i + 1
			}
			err = inner.checkTable(host.TablePlans(), games)
		} else {
			err = inner.checkInCamp(file.Setup.Kind, len(parent.Setup().Teams), games)
		}
		var game Exported
		if err == nil {
			game, err = inner.read(kinds)
		}
		if err != nil {
			return nil, FaultyGame(i, err)
		}
		game.State, file.Games[i].Records = nil, nil
		games = append(games, game)
	}
	return games, nil
}

func (file export) checkTable(plans []TablePlan, earlier []Exported) error {
	if err := CheckRange("table", file.Table, 1, len(plans)); err != nil {
		return err
	}
	planned := plans[file.Table-1].Setup
	switch {
	case slices.ContainsFunc(earlier, func(other Exported) bool { return other.Table == file.Table }):
		return fmt.Errorf("table %d is there twice", file.Table)
	case file.Setup.Kind != planned.Kind || len(file.Setup.Teams) != len(planned.Teams):
		return fmt.Errorf("table %d needs a game of %s for %d players", file.Table, planned.Kind, len(planned.Teams))
	}
	return nil
}

func (file export) checkInCamp(campKind string, campTeams int, earlier []Exported) error {
	switch {
	case file.Setup.Kind == campKind:
		return errors.New("a camp cannot be in another")
	case file.ID != "" && slices.ContainsFunc(earlier, func(other Exported) bool { return other.ID == file.ID }):
		return fmt.Errorf("the id %s is used twice", Quote(string(file.ID)))
	}
	for i, team := range file.CampTeams {
		if i >= len(file.Setup.Teams) || team < 0 || int(team) > campTeams || team > 0 && slices.Contains(file.CampTeams[:i], team) {
			return fmt.Errorf(`"campTeams" needs a different number from 1 to %d, or 0, for each of the game's teams`, campTeams)
		}
	}
	return nil
}

// FaultyGame refuses an export for a fault in the game at an index of its list.
func FaultyGame(index int, fault error) error {
	code := Invalid
	if CodeOf(fault) == Limit {
		code = Limit
	}
	return Errorf(code, "game %d of the export: %v", index+1, fault).Because("export.game", "Number", index+1, "Reason", fault.Error())
}

// RenameGames gives the games that a camp's records name their new ids.
func (e *Exported) RenameGames(kind Kind, ids map[GameID]GameID) error {
	for i, record := range e.Records {
		var named struct{ Game GameID }
		var fields Object
		if json.Unmarshal(record.Fields, &named) != nil || named.Game == "" || ids[named.Game] == "" {
			continue
		}
		if err := json.Unmarshal(record.Fields, &fields); err != nil {
			return err
		}
		fields["game"] = Encode(ids[named.Game])
		e.Records[i].Fields = Encode(fields)
	}
	return e.Replay(kind)
}

// Replay works out the game's State from its records.
func (e *Exported) Replay(kind Kind) error {
	gameLog, err := kind.Open(e.Setup, e.Records)
	if err == nil {
		e.State = gameLog.State()
	}
	return err
}
