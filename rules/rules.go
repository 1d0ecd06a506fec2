// Package rules holds what all games share: stations, records, refusals, and the contract between a
// game and the referee. Each game is a package below this one.
//
// Nothing under rules does I/O or reads a clock, and all randomness comes from a seed, so a setup and
// its log give the same game on every machine and in every release.
package rules

// GameID names a game on one server.
type GameID string

// TeamID numbers the teams of a game from 1, in setup order.
type TeamID int

// Index is the team's place in a list that is in setup order.
func (t TeamID) Index() int { return int(t) - 1 }

// Team is a team as everyone may see it.
type Team struct {
	ID   TeamID `json:"id"`
	Name string `json:"name"`
	// Dropped is set if the team has left, or was disqualified.
	Dropped bool `json:"dropped,omitempty"`
}

// Stage says how far a game has got.
type Stage string

// The stages of a game.
const (
	Ready   Stage = "ready"
	Running Stage = "running"
	Paused  Stage = "paused"
	Ended   Stage = "ended"
)
