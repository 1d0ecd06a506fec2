package views

import (
	"context"
	"regexp"
	"strings"

	"campref/referee"
	"campref/rules"
	"campref/views/i18n"
)

// Station and Device let a page name the parts of a Game.
type (
	Station = referee.Station
	Device  = referee.Device
)

// HasLeader reports whether a station's key belongs to one of a camp's leaders.
func HasLeader(station rules.StationInfo) bool {
	return station.Leader > 0 || station.Number > 0 && !station.PerTeam
}

// StationPath is the address of a station's QR code.
func StationPath(game rules.GameID, station rules.Station) string {
	return GamePath(game) + "/stations/" + station.String()
}

// ToRescan names the stations that have yet to scan a code with the server's new address. A game that has ended
// needs nobody to.
func (g Game) ToRescan(ctx context.Context) (names []string) {
	if g.State.Stage(g.Now) == rules.Ended {
		return nil
	}
	for _, station := range g.Stations {
		if station.MustRescan() {
			names = append(names, StationAndLeader(ctx, station.StationInfo))
		}
	}
	return names
}

// StationName names a station for people, by the message role.ROLE or, if it has a name, role.ROLE.of.
func StationName(ctx context.Context, station rules.StationInfo) string {
	if station.Name == "" {
		return t(ctx, "role."+string(station.Role))
	}
	return t(ctx, "role."+string(station.Role)+".of", "Team", station.Name)
}

// StationAndLeader is StationName with the name of the camp's leader who has the station, if one does.
func StationAndLeader(ctx context.Context, station rules.StationInfo) string {
	if station.LeaderName == "" {
		return StationName(ctx, station)
	}
	return StationName(ctx, station) + " · " + i18n.Isolate(ctx, station.LeaderName)
}

var madeKey = regexp.MustCompile("^" + strings.Repeat("([0-9A-HJKMNP-TV-Z]{4})", 4) + "$")

// GroupKey sets a key that campref made in groups of four, to be read aloud or typed.
func GroupKey(key string) string {
	if groups := madeKey.FindStringSubmatch(key); groups != nil {
		return strings.Join(groups[1:], "-")
	}
	return key
}
