// Package evening is the rules of an evening of Breach: a camp or a class is drawn into tables that mix its
// teams, and the places at the tables add up to a ranking of the teams.
//
// Each table is a game of Breach of its own. The evening's log has the seating and the tables' results, so the
// ranking can be worked out from that log alone.
package evening

import (
	"encoding/json"

	"campref/rules"
	"campref/rules/breach"
)

// Kind registers evenings with the referee. The settings are those of Breach, and hold at every table.
var Kind = rules.Kind{
	Name:              "evening",
	Title:             "Breach evening",
	MinTeams:          1,
	MaxTeams:          maxTeams,
	FollowsChildren:   true,
	NormaliseSettings: normaliseSettings,
	Open:              open,
}

// The limits of an evening. A projector has room for no more tables.
const (
	maxTeams   = 24
	maxTables  = 36
	fewestAt   = 2
	mostAt     = 4
	MaxPlayers = maxTables * mostAt
)

func normaliseSettings(setup rules.Setup) (json.RawMessage, error) {
	return breach.Kind.NormaliseSettings(rules.Setup{Settings: setup.Settings})
}
