package rules

import (
	"strconv"
	"strings"
)

// Role is the job that a station does.
type Role string

// The roles. A viewer without a key has none.
const (
	RoleOrganiser Role = "organiser"
	RoleBase      Role = "base"
	RoleVendor    Role = "vendor"
	RoleSeat      Role = "seat"
)

// Station is whoever a key stands for. It decides what may be seen and written.
type Station struct {
	Role Role
	Team TeamID // zero for a role that belongs to no team
}

// The stations that belong to no team.
var (
	Public    = Station{}
	Organiser = Station{Role: RoleOrganiser}
	Vendor    = Station{Role: RoleVendor}
)

// Base returns the station of a team's base leader.
func Base(team TeamID) Station { return Station{Role: RoleBase, Team: team} }

// Seat returns the station of a player at a table.
func Seat(team TeamID) Station { return Station{Role: RoleSeat, Team: team} }

// TeamStations returns a station of one role for each team of a setup.
func TeamStations(setup Setup, role Role) []Station {
	var all []Station
	for _, team := range setup.TeamList() {
		all = append(all, Station{Role: role, Team: team.ID})
	}
	return all
}

// String gives the form that is stored and sent: "vendor", "base-2".
func (s Station) String() string {
	if s.Team == 0 {
		return string(s.Role)
	}
	return string(s.Role) + "-" + strconv.Itoa(int(s.Team))
}

// MarshalText implements encoding.TextMarshaler.
func (s Station) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Station) UnmarshalText(text []byte) (err error) {
	*s, err = ParseStation(string(text))
	return err
}

// ParseStation reads what String wrote.
func ParseStation(text string) (Station, error) {
	name, number, _ := strings.Cut(text, "-")
	team, _ := strconv.Atoi(number)
	station := Station{Role: Role(name), Team: TeamID(team)}

	ofTeam := (station.Role == RoleBase || station.Role == RoleSeat) && team > 0
	if (ofTeam || station == Organiser || station == Vendor) && station.String() == text {
		return station, nil
	}
	return Public, Errorf(Invalid, "%s is not a station", Quote(text))
}
