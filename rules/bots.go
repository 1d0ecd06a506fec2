package rules

import "fmt"

// BotDevice is the Device of the records that bots wrote.
const BotDevice = "bot"

// BotSupport is what a game offers if bots can play it.
type BotSupport struct {
	// New makes the players of a practice game or a simulation.
	New func(seed uint64) Bots
	// Summary begins the summary of a simulation.
	Summary func() Summary
	// InRealGames is set if bots may also play beside people outside a practice game.
	InRealGames bool
}

// Bots play a game by choosing the records that people would write.
type Bots interface {
	// Next chooses a move, or reports false if there is none for now. Waiting lists earlier moves that people have
	// yet to record; the new move must not conflict with them.
	Next(state State, now Stamp, waiting []Move) (Move, bool)
}

// Move is a record that a bot wants written, still without an id and a stamp.
type Move struct {
	Station Station
	Draft   Draft
	// Takes is how long real players would need until the next move.
	Takes Millis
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
		move.Draft.ID = RecordID(fmt.Sprint("r", len(game.Records)+1))
		record, _, err := gameLog.Append(Submission{Draft: move.Draft, Sender: move.Station}, game.End)
		if err != nil {
			return game, fmt.Errorf("a bot's move was refused: %w", err)
		}
		game.Records = append(game.Records, record)
		game.State = gameLog.State()
		game.End = game.End.Add(move.Takes)
	}
	return game, nil
}
