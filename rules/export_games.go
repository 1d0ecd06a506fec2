package rules

import (
	"errors"
	"fmt"
)

// Link ties one of an export's games to the camp or the evening that it is in.
type Link struct {
	// ID is what a camp's records call the game. An import gives the game another.
	ID GameID `json:"id,omitempty"`
	// CampTeams has the camp's number for each of the game's first teams, or 0 for a team that is not the camp's.
	CampTeams []TeamID `json:"campTeams,omitempty"`
	// Leaders has a leader's number for each station, or 0 for a station with a key of its own.
	Leaders []int `json:"leaders,omitempty"`
	// Table is the number of an evening's table. It is the game's place in the list if the file gives none.
	Table int `json:"table,omitempty"`
}

// GameCheck judges a game that an export has inside another, after the earlier games there. It may fill in the Link.
type GameCheck func(parent State, game *Exported, earlier []Exported) error

// ErrNoGamesInside is a GameCheck's answer for a parent that cannot have games in it.
var ErrNoGamesInside = errors.New("has no games in it")

// readGames reads the games of a camp, or the tables of an evening.
func (file export) readGames(kinds []Kind, kind Kind, parent State, check GameCheck) (games []Exported, err error) {
	for i, inner := range file.Games {
		game := Exported{Played: Played{Setup: inner.Setup}, Link: inner.Link}
		if err = check(parent, &game, games); errors.Is(err, ErrNoGamesInside) {
			return nil, faultyField("games", fmt.Errorf("%s %w", kind.Title, err))
		}
		if inner.Link = game.Link; err == nil {
			game, err = inner.read(kinds, check)
		}
		if err != nil {
			return nil, FaultyGame(i, err)
		}
		game.State, file.Games[i].Records = nil, nil
		games = append(games, game)
	}
	return games, nil
}

// FaultyGame refuses an export for a fault in the game at an index of its list.
func FaultyGame(index int, fault error) error {
	code := Invalid
	if CodeOf(fault) == Limit {
		code = Limit
	}
	return Errorf(code, "game %d of the export: %v", index+1, fault).Because("export.game", "Number", index+1, "Reason", fault.Error())
}

// Replay works out the game's State from its records.
func (e *Exported) Replay(kind Kind) error {
	gameLog, err := kind.Open(e.Setup, e.Records)
	if err == nil {
		e.State = gameLog.State()
	}
	return err
}
