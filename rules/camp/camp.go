// Package camp is the rules of a whole camp: leaders give points in activities, games are entered as
// placings, and all of it adds up to one table.
//
// The table is computed from the records in the order of their stamps, so it does not depend on which
// leader got through first.
package camp

import (
	"encoding/json"
	"fmt"
	"slices"

	"campref/rules"
)

// Kind registers camps with the referee.
var Kind = rules.Kind{
	Name:              "camp",
	Title:             "Camp",
	MinTeams:          2,
	MaxTeams:          maxTeams,
	MaxRecords:        maxRecords,
	Dated:             true,
	Roles:             []rules.RoleSpec{{Role: RoleLeader, Names: Leaders}},
	NormaliseSettings: normaliseSettings,
	Open:              open,
}

// Is reports whether this is the name of a camp's kind.
func Is(kind string) bool { return kind == Kind.Name }

// TakesLeaders reports whether a camp gives a game's stations to its leaders. Leaders run the stations that work
// out of range, such as Firewall's bases. A station that must stay online, such as a seat, is a player's.
func TakesLeaders(kind rules.Kind) bool {
	return !Is(kind.Name) && slices.ContainsFunc(kind.Roles, func(role rules.RoleSpec) bool { return !role.Online })
}

// The limits of a camp.
const (
	maxTeams   = 100
	MaxLeaders = 60
	maxRecords = 50_000
)

// RoleLeader gives points.
const RoleLeader rules.Role = "leader"

// Leader returns the station of a leader.
func Leader(number int) rules.Station { return rules.Station{Role: RoleLeader, Number: number} }

// Settings are the camp's own part of a setup.
type Settings struct {
	Leaders []string `json:"leaders"`
}

// Leaders lists the names of a camp's leaders, in the order of their numbers.
func Leaders(setup rules.Setup) []string {
	var settings Settings
	_ = json.Unmarshal(setup.Settings, &settings) // normaliseSettings wrote them
	return settings.Leaders
}

func normaliseSettings(setup rules.Setup) (json.RawMessage, error) {
	var settings Settings
	given, err := rules.ParseObject(setup.Settings, "the settings")
	if err == nil {
		err = given.Decode(&settings, "leaders")
	}
	if err != nil {
		return nil, err
	}
	if settings.Leaders == nil {
		for number := range min(len(setup.Teams)+1, MaxLeaders) {
			settings.Leaders = append(settings.Leaders, fmt.Sprint("Leader ", number+1))
		}
	}
	settings.Leaders, err = cleanLeaders(setup, settings.Leaders)
	return rules.Encode(settings), err
}

func cleanLeaders(setup rules.Setup, names []string) ([]string, error) {
	if len(names) < 1 || len(names) > MaxLeaders {
		return nil, rules.Errorf(rules.Invalid, "a camp needs 1 to %d leaders, not %d", MaxLeaders, len(names)).
			Because("range.leaders", "Low", 1, "High", MaxLeaders)
	}
	return setup.CleanNames(names, "leader")
}
