package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Role is the job that a station does. Each game defines its own, and a viewer without a key has none.
type Role string

// RoleOrganiser is the one role that every game has.
const RoleOrganiser Role = "organiser"

// Station is a job in one game that has its own key, such as the vendor or the base of team 2. It decides what
// may be seen and written.
type Station struct {
	Role   Role
	Number int // from 1, or zero if the role has a single station
}

// The stations of every game.
var (
	Public    = Station{}
	Organiser = Station{Role: RoleOrganiser}
)

// Team is the team that a station belongs to, if its role has one station for each.
func (s Station) Team() TeamID { return TeamID(s.Number) }

// String gives the form that is stored and sent: the role, then a hyphen and the number if it has one.
func (s Station) String() string {
	if s.Number == 0 {
		return string(s.Role)
	}
	return string(s.Role) + "-" + strconv.Itoa(s.Number)
}

// MarshalText implements encoding.TextMarshaler.
func (s Station) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Station) UnmarshalText(text []byte) (err error) {
	*s, err = ParseStation(string(text))
	return err
}

var stationPattern = regexp.MustCompile(`^[a-z]+(-[1-9]\d{0,3})?$`)

// ParseStation reads what String wrote. Kind.FindStation also checks that a game has the station.
func ParseStation(text string) (Station, error) {
	if !stationPattern.MatchString(text) {
		return Public, Errorf(Invalid, "%s is not a station", Quote(text))
	}
	role, digits, _ := strings.Cut(text, "-")
	number, _ := strconv.Atoi(digits) // zero without any
	return Station{Role: Role(role), Number: number}, nil
}

// RoleSpec says which stations of one role a game has. By default there is a single one.
type RoleSpec struct {
	Role Role
	// PerTeam gives each team a station with the team's number and name.
	PerTeam bool
	// Names gives one station for each name, numbered from 1.
	Names func(Setup) []string
	// Online is set if the role's page works only in contact with the server.
	Online bool
}

// StationInfo describes a station of one game.
type StationInfo struct {
	Station
	PerTeam, Online bool
	Name            string // empty if the role has a single station
	Dropped         bool   // its team was
	// Leader is the number of the camp's leader whose key the station has, or 0.
	Leader     int
	LeaderName string
}

// DescribeStations lists the stations of a game that need a key.
func (k Kind) DescribeStations(setup Setup) []StationInfo {
	var all []StationInfo
	for _, spec := range k.Roles {
		info := StationInfo{Station: Station{Role: spec.Role}, PerTeam: spec.PerTeam, Online: spec.Online}
		var names []string
		switch {
		case spec.PerTeam:
			names = setup.Teams
		case spec.Names != nil:
			names = spec.Names(setup)
		default:
			all = append(all, info)
		}
		for i, name := range names {
			info.Number, info.Name = i+1, name
			info.Dropped = spec.PerTeam && slices.Contains(setup.Dropped, info.Team())
			all = append(all, info)
		}
	}
	return all
}

// Stations is DescribeStations without the descriptions.
func (k Kind) Stations(setup Setup) []Station {
	var all []Station
	for _, info := range k.DescribeStations(setup) {
		all = append(all, info.Station)
	}
	return all
}

// FindStation reads the name of one of a game's stations.
func (k Kind) FindStation(setup Setup, text string) (Station, error) {
	if station, err := ParseStation(text); err == nil && slices.Contains(k.Stations(setup), station) {
		return station, nil
	}
	return Public, Errorf(NotFound, "the game has no such station").Because("page.missing")
}
