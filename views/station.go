package views

import (
	"context"
	"regexp"
	"strings"

	"campref/rules"
	"campref/views/i18n"
)

// Station is a station as the organiser sees it.
type Station struct {
	rules.StationInfo
	Devices []Device
	// Bots is set while bots play the station.
	Bots bool
}

// Device is a browser that has joined a station.
type Device struct {
	ID        string
	Label     string
	InContact bool
	SeenAt    rules.Stamp
	Waiting   int
	Refused   int
	OnGame    bool // it shows this game, not an earlier one
	Stored    bool
	Timed     bool
	Plan      rules.Stamp // the planned start that it holds, or 0
	Rehearsed bool        // it has opened its page without the server
	// OldAddress is set if the device was last heard at an address that the server no longer has.
	OldAddress bool
	// Elsewhere is set while the device has yet to fetch what may wait at an old address.
	Elsewhere bool
}

// Ready reports whether the device can leave the Wi-Fi and go on working.
func (d Device) Ready() bool { return d.OnGame && d.Stored && d.Timed }

// HasLeader reports whether the station's key is that of one of a camp's leaders.
func (s Station) HasLeader() bool { return s.Leader > 0 || s.Number > 0 && !s.PerTeam }

// Path is the address of the station's QR code.
func (s Station) Path(game rules.GameID) string { return GamePath(game) + "/stations/" + s.String() }

// HistoryPath is the address of the records that one of the station's devices sent.
func (s Station) HistoryPath(game rules.GameID, device Device) string {
	return Filter{Station: s.Station, Device: device.ID}.Path(game)
}

// InContact counts the station's devices that are in contact.
func (s Station) InContact() int {
	count := 0
	for _, device := range s.Devices {
		if device.InContact {
			count++
		}
	}
	return count
}

// MustRescan reports whether the station's phone was last heard at an old address of the server.
func (s Station) MustRescan() bool {
	device, joined := s.LastHeard()
	return joined && device.OldAddress && !s.Dropped
}

// ToRescan names the stations that have yet to scan a code with the server's new address. A game that has ended
// needs nobody to.
func (g Game) ToRescan(ctx context.Context) (names []string) {
	if g.State.Stage(g.ViewContext.Now) == rules.Ended {
		return nil
	}
	for _, station := range g.Stations {
		if station.MustRescan() {
			names = append(names, StationAndLeader(ctx, station.StationInfo))
		}
	}
	return names
}

// Waiting counts the records that the station's devices have yet to send.
func (s Station) Waiting() (count int) {
	for _, device := range s.Devices {
		count += device.Waiting
	}
	return count
}

// Refused counts the refused records that the station's leader has yet to read.
func (s Station) Refused() (count int) {
	for _, device := range s.Devices {
		count += device.Refused
	}
	return count
}

// LastHeard returns the device that speaks for the station: one in contact, or else the last that was.
func (s Station) LastHeard() (last Device, joined bool) {
	for _, device := range s.Devices {
		if device.InContact {
			return device, true
		}
		if device.SeenAt >= last.SeenAt {
			last = device
		}
	}
	return last, len(s.Devices) > 0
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
