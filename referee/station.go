package referee

import (
	"campref/rules"
	"campref/store"
)

// Station is one of a game's stations, with the devices that have joined it.
type Station struct {
	rules.StationInfo
	Devices []Device
	// Bots is set while bots play the station.
	Bots bool
}

// Device is a browser that has joined a station.
type Device struct {
	store.DeviceReport
	InContact bool
	// OnGame is set if the device shows this game or the latest of its series, and not an earlier game.
	OnGame bool
	// OldAddress is set if the server no longer has the address at which it last heard the device.
	OldAddress bool
}

// Ready reports whether the device can leave the Wi-Fi and go on working.
func (d Device) Ready() bool { return d.OnGame && d.Stored && d.Timed }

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

// LastHeard returns the device that speaks for the station: a device in contact, or else the last that was heard.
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
