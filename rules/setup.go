package rules

import (
	"cmp"
	"encoding/json"
)

// Limits of a setup.
const (
	MaxNameLength = 60
	MaxMembers    = 2000
)

// FormatVersion is the version of a new game, and of its export.
const FormatVersion = 2

// Setup is everything that is decided before a game begins.
type Setup struct {
	// Version is the format in which the game was created. Its records keep the meaning that they had
	// then, so that no past winner changes.
	Version  int             `json:"version,omitempty"`
	Kind     string          `json:"kind"`
	Name     string          `json:"name"`
	Teams    []string        `json:"teams"`
	Members  [][]string      `json:"members,omitempty"` // for each team; only the organiser sees them
	Practice bool            `json:"practice,omitempty"`
	Seed     Optional[int64] `json:"seed,omitzero"` // secret until the end
	Settings json.RawMessage `json:"settings"`      // the game's own part

	stored bool // it comes from an export, so its names are not new
}

// ParseSetup reads a request for a new game, in which the game's settings lie beside the shared
// fields.
func ParseSetup(data []byte) (Setup, error) {
	var setup Setup
	object, err := ParseObject(data, "a game")
	if err != nil {
		return setup, err
	}
	err = cmp.Or(
		object.Require("kind", "teams"),
		object.Take("kind", &setup.Kind),
		object.Take("name", &setup.Name),
		object.Take("teams", &setup.Teams),
		object.Take("members", &setup.Members),
		object.Take("seed", &setup.Seed),
	)
	setup.Settings = Encode(object)
	return setup, err
}

// TeamList returns the teams with their ids.
func (s Setup) TeamList() []Team {
	teams := make([]Team, len(s.Teams))
	for i, name := range s.Teams {
		teams[i] = Team{ID: TeamID(i + 1), Name: name}
	}
	return teams
}

// Prepare checks a setup for a game of this kind, and returns it with names trimmed and every
// default filled in. A stored game therefore never depends on a later release's defaults.
func (k Kind) Prepare(setup Setup) (Setup, error) {
	setup.Version = cmp.Or(setup.Version, FormatVersion)
	var err error
	if setup.nameKey(setup.Name) == "" {
		setup.Name = k.Title
	}
	if setup.Name, err = setup.cleanName(setup.Name, "game"); err != nil {
		return setup, err
	}
	if count := len(setup.Teams); count < k.MinTeams || count > k.MaxTeams {
		return setup, Errorf(Invalid, "a game needs %d to %d teams, not %d", k.MinTeams, k.MaxTeams, count).
			Because("range.teams", "Low", k.MinTeams, "High", k.MaxTeams)
	}
	if setup.Teams, err = setup.CleanNames(setup.Teams, "team"); err != nil {
		return setup, err
	}
	if setup.Members, err = setup.cleanMembers(); err != nil {
		return setup, err
	}
	if setup.Seed.Set && !k.Seeded {
		return setup, Errorf(Invalid, `%s has no chance in it, so the field "seed" does not belong here`, k.Title)
	}
	if len(setup.Settings) == 0 {
		setup.Settings = json.RawMessage("{}")
	}
	setup.Settings, err = k.Complete(setup)
	setup.stored = false
	return setup, err
}

func (s Setup) cleanMembers() ([][]string, error) {
	members, teams := s.Members, len(s.Teams)
	if len(members) == 0 {
		return nil, nil
	}
	if len(members) != teams {
		return nil, Errorf(Invalid, `"members" needs one list for each of the %d teams`, teams)
	}
	cleaned := make([][]string, teams)
	total := 0
	for team, names := range members {
		if total += len(names); total > MaxMembers {
			return nil, Errorf(Limit, "the teams are over the limit of %d members", MaxMembers).
				Because("members.many", "High", MaxMembers)
		}
		cleaned[team] = make([]string, len(names))
		for i, name := range names {
			var err error
			if cleaned[team][i], err = s.cleanName(name, "member"); err != nil {
				return nil, err
			}
		}
	}
	return cleaned, nil
}
