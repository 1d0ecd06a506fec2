package rules

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Limits of a setup.
const (
	MaxNameLength = 60
	MaxMembers    = 2000
)

// FormatVersion is the version of a new game, and of its export.
const FormatVersion = 3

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

	// Dropped is set only in the setup that a State gives.
	Dropped []TeamID `json:"dropped,omitempty"`

	// Camp and Leaders are part of a request for a game in a camp, and are not kept here. Leaders has a
	// leader's number for each station, or 0 for a key of its own.
	Camp    GameID `json:"-"`
	Leaders []int  `json:"-"`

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
		object.Require("kind"),
		object.Take("camp", &setup.Camp),
		object.Take("kind", &setup.Kind),
		object.Take("name", &setup.Name),
		object.Take("teams", &setup.Teams),
		object.Take("members", &setup.Members),
		object.Take("seed", &setup.Seed),
	)
	if setup.Camp != "" {
		err = cmp.Or(err, object.Take("leaders", &setup.Leaders))
	} else if setup.Teams == nil {
		err = cmp.Or(err, missingField("teams"))
	}
	setup.Settings = Encode(object)
	return setup, err
}

// TeamList returns the teams with their ids.
func (s Setup) TeamList() []Team {
	teams := make([]Team, len(s.Teams))
	for i, name := range s.Teams {
		teams[i] = Team{ID: TeamID(i + 1), Name: name, Dropped: slices.Contains(s.Dropped, TeamID(i+1))}
	}
	return teams
}

// Prepare checks a setup for a game of this kind, and returns it with names trimmed and every
// default filled in. A stored game therefore never depends on a later release's defaults.
func (k Kind) Prepare(setup Setup) (Setup, error) {
	setup.Version, setup.Dropped = cmp.Or(setup.Version, FormatVersion), nil
	var err error
	if setup.nameKey(setup.Name) == "" {
		setup.Name = k.Title
	}
	if setup.Name, err = setup.cleanName(setup.Name, "game"); err != nil {
		return setup, err
	}
	if err := k.checkTeamCount(setup); err != nil {
		return setup, err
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
	setup.Settings, err = k.NormaliseSettings(setup)
	setup.stored = false
	return setup, err
}

func tooManyMembers() error {
	return Errorf(Limit, "the teams are over the limit of %d members", MaxMembers).Because("members.many", "High", MaxMembers)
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
			return nil, tooManyMembers()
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

// PublicSetup returns the setup from which another game takes its teams. A team that was dropped during a freeze
// is still in it, because the other game's board would give the drop away.
func PublicSetup(state State, now Stamp) Setup {
	if freezable, can := state.(Freezable); can {
		return freezable.PublicSetup(now)
	}
	return state.Setup()
}

// Again returns the setup for playing a game again with the teams that are left, and the id that each had.
// It keeps the settings unless others are given.
func (k Kind) Again(earlier Setup, name string, settings json.RawMessage) (setup Setup, kept []TeamID, err error) {
	setup, kept = earlier.WithoutDropped()
	setup.Version, setup.Seed = FormatVersion, Optional[int64]{}
	if err = k.checkTeamCount(setup); err == nil && name != setup.Name {
		setup.Name, err = CleanName(name, "game")
	}
	if err == nil && settings != nil {
		setup.Settings = settings
		setup.Settings, err = k.NormaliseSettings(setup)
	}
	return setup, kept, err
}

func (k Kind) checkTeamCount(setup Setup) error {
	if count := len(setup.Teams); count < k.MinTeams || count > k.MaxTeams {
		return Errorf(Invalid, "a game needs %d to %d teams, not %d", k.MinTeams, k.MaxTeams, count).
			Because("range.teams", "Low", k.MinTeams, "High", k.MaxTeams)
	}
	return nil
}

// Accepts reports whether a game with this setup would take every one of some records.
func (k Kind) Accepts(setup Setup, records []Record) bool {
	gameLog, err := k.Open(setup, nil)
	for i := 0; err == nil && i < len(records); i++ {
		sent := Submission{Draft: Draft{ID: records[i].ID, Type: records[i].Type}, Sender: records[i].Sender}
		if sent.Fields, err = ParseObject(records[i].Fields, "a record"); err == nil {
			_, _, err = gameLog.Append(sent, records[i].At)
		}
	}
	return err == nil
}
