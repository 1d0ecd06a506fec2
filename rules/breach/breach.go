// Package breach is the rules of Breach, the table game about information security. The server shuffles, rolls
// and keeps the money, and refuses an illegal move with the reason.
//
// The constants are the game's rules. Everything that the rules leave open is a house rule, and lives in
// the Pack. A game is its seed, its pack and its moves, so the order in which this package draws
// random numbers must never change.
package breach

import "campref/rules"

// Kind registers Breach with the referee.
var Kind = rules.Kind{
	Name:              "breach",
	Title:             "Breach",
	MinTeams:          2,
	MaxTeams:          4,
	Seeded:            true,
	Roles:             []rules.RoleSpec{{Role: RoleSeat, PerTeam: true, Online: true}},
	NormaliseSettings: normaliseSettings,
	Open:              open,
	Bots:              &rules.BotSupport{New: newBots, Summary: newSummary, InRealGames: true},
}

// RoleSeat is a player at the table.
const RoleSeat rules.Role = "seat"

// SeatOf returns the station of a player.
func SeatOf(team rules.TeamID) rules.Station { return rules.Station{Role: RoleSeat, Number: int(team)} }

// The figures of the rules.
const (
	StartingMoney = 7000
	LevelStep     = 200 // level n costs n times this
	TopLevel      = 4
	OpeningDeal   = 4 // of attack cards, and of defence cards
	TurnDraw      = 4 // of both together
	HandLimit     = 6
	MarketPrice   = 1000
	MarketValue   = 5
	CheatedUpTo   = 3 // on the die of a market card
	Tax           = 500
)

// Category is a field in which organisations attack and defend.
type Category string

// Categories lists the categories.
var Categories = []Category{"physical", "technical", "organisational"}

// Side is attack or defence.
type Side string

// The sides.
const (
	Attack  Side = "attack"
	Defence Side = "defence"
)

// Organisation is who a player is. Each has a power.
type Organisation string

// The organisations.
const (
	IGLA  Organisation = "IGLA"  // wins ties
	ROT   Organisation = "ROT"   // gets the black market more often
	AZINA Organisation = "AZINA" // chooses its draw
	MI9   Organisation = "MI9"   // buys off an attack card
)

// MarketFrom is the lowest roll that opens the black market to an organisation.
func (o Organisation) MarketFrom() int {
	if o == ROT {
		return 4
	}
	return 7
}

// Organisations lists the organisations.
var Organisations = []Organisation{IGLA, ROT, AZINA, MI9}
