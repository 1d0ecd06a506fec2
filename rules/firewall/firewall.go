// Package firewall is the rules of Firewall, the outdoor deduction game. The paper cards decide the game and
// the log only describes them, so a record is refused only for its own faults; a record that contradicts other records
// is stored and raises a notice.
//
// The state is a fold of the log: corrections are applied first, then the records are taken in the
// order of their stamps. The state therefore does not depend on which station got through first.
package firewall

import "campref/rules"

// Kind registers Firewall with the referee.
var Kind = rules.Kind{
	Name:              "firewall",
	Title:             "Firewall",
	MinTeams:          2,
	MaxTeams:          maxTeams,
	Timed:             true,
	Roles:             []rules.RoleSpec{{Role: RoleBase, PerTeam: true}, {Role: RoleVendor}},
	NormaliseSettings: normaliseSettings,
	Open:              open,
	Bots:              &rules.BotSupport{New: newBots, Summary: newSummary},
}

const maxTeams = 24

// The roles.
const (
	RoleBase   rules.Role = "base"
	RoleVendor rules.Role = "vendor"
)

// Vendor is the station that sells cards.
var Vendor = rules.Station{Role: RoleVendor}

// Base returns the station of a team's base leader.
func Base(team rules.TeamID) rules.Station { return rules.Station{Role: RoleBase, Number: int(team)} }
