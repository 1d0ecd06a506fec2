package rules

import (
	"encoding/json"
	"fmt"
	"maps"
)

// Bots play a game by choosing the records that people would write.
type Bots interface {
	// Next chooses a move, or reports false if there is none for now. Waiting lists earlier moves
	// that people have yet to record; the new one does not get in their way.
	Next(state State, now Stamp, waiting []Move) (Move, bool)
}

// Move is a record that a bot wants written, still without an id and a stamp.
type Move struct {
	Station Station
	Record  Object
	// Takes is how long real players would need until the next move.
	Takes Millis
}

// NewMove makes a move from anything whose JSON is a record with its type.
func NewMove(station Station, record any, takes Millis) Move {
	move := Move{Station: station, Takes: takes}
	_ = json.Unmarshal(Encode(record), &move.Record) // an object always reads as one
	return move
}

// Submission returns the move as its station would send it.
func (m Move) Submission(id RecordID) []byte {
	record := Object{"id": Encode(id)}
	maps.Copy(record, m.Record)
	return Encode(record)
}

// Played is a game outside any server: played by bots, or read from a file.
type Played struct {
	Setup   Setup
	Records []Record
	State   State
	End     Stamp
}

// Play lets bots play a game to its end, through the same checks as people, on a clock of its own.
func (k Kind) Play(setup Setup, bots Bots) (Played, error) {
	setup, err := k.Prepare(setup)
	if err != nil {
		return Played{}, err
	}
	gameLog, err := k.Open(setup, nil)
	if err != nil {
		return Played{}, err
	}
	game := Played{Setup: setup, State: gameLog.State()}
	for game.State.Stage(game.End) != Ended {
		move, found := bots.Next(game.State, game.End, nil)
		if !found {
			return game, fmt.Errorf("the bots have no move after %d records", len(game.Records))
		}
		sent, err := ParseSubmission(move.Submission(RecordID(fmt.Sprint("r", len(game.Records)+1))), move.Station)
		if err != nil {
			return game, fmt.Errorf("a bot's move is malformed: %w", err)
		}
		record, _, err := gameLog.Append(sent, game.End)
		if err != nil {
			return game, fmt.Errorf("a bot's move was refused: %w", err)
		}
		game.Records = append(game.Records, record)
		game.State = gameLog.State()
		game.End = game.End.Add(move.Takes)
	}
	return game, nil
}
