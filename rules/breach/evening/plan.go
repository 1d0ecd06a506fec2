package evening

import (
	"campref/rules"
	"campref/rules/breach"
)

// TablePlan is what an evening wants of one table.
type TablePlan struct {
	// Key names the table's game. With another key it is another game, with other keys for its seats.
	// Stored games are found by the key, and know their Drafts by their ids, so neither may change between releases.
	Key string
	// Setup lacks only the seed. Its names may change while the game goes on.
	Setup rules.Setup
	// Drafts are written to the game once each, in order, unless it has ended.
	Drafts []rules.Draft
}

// TableGame is the game at one of an evening's tables.
type TableGame struct {
	ID rules.GameID
	// State is nil until the game is open.
	State *breach.State
	// Joined counts the seats that have a device in contact.
	Joined int
}

// WithGames returns a copy of the state whose views also show the play at the tables, in the order of the plans.
func (s *State) WithGames(games []TableGame) *State {
	with := *s
	with.Games = games
	return &with
}
