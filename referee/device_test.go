package referee_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

// serverAt is a server with one address.
type serverAt string

func (s serverAt) Base() string                  { return string(s) }
func (s serverAt) LeadsHere(address string) bool { return address == string(s) }

func TestDevicesThatCouldNotBeSavedAreSavedTheNextTime(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	s.Heartbeat(t.Context(), s.leaders[0], s.leaders[0].Station, Report{Device: "phone", Game: s.camp.ID})
	// A device that the table refuses makes the write fail, and leaves without marking the series as changed.
	s.SetDevices(s.camp.SeriesID, func(devices []store.DeviceReport) []store.DeviceReport {
		return append(devices, store.DeviceReport{ID: "twin"}, store.DeviceReport{ID: "twin"})
	})
	if s.SaveDevices(t.Context()) == nil {
		t.Fatal("two devices with one id were saved")
	}
	s.SetDevices(s.camp.SeriesID, func(devices []store.DeviceReport) []store.DeviceReport { return devices[:1] })

	must(t, s.SaveDevices(t.Context()))
	saved, err := s.Store().Devices(t.Context(), s.camp.SeriesID)
	must(t, err)
	s.expect("devices on disk", len(saved), 1)
}

// joinAt returns the devices at other addresses that a join is told of.
func (s *summer) joinAt(ctx context.Context, caller Caller, device, address string, fetched map[string]int) (devices []string) {
	s.t.Helper()
	pages, err := s.NotePage(ctx, caller, Report{Device: device, Page: address + "/s/leader", Secret: "secret-of-" + device, Fetched: fetched})
	must(s.t, err)
	for _, page := range pages {
		devices = append(devices, page.Device)
	}
	return devices
}

func TestOnlyTheSameKeyLearnsOfAnotherAddressAndOnlyUntilItHasFetched(t *testing.T) {
	t.Parallel()
	const before, after = "http://192.168.1.5:8080", "http://192.168.1.9:8080"
	s, ctx := newSummer(t), t.Context()
	ann, ben := s.leaders[0], s.leaders[1]
	s.joinAt(ctx, ann, "old", before, nil)
	s.joinAt(ctx, ann, "laptop", "http://localhost:8080", nil)

	for _, step := range []struct {
		name            string
		caller          Caller
		device, address string
		fetched         map[string]int
		want            []string
	}{
		{"another key", ben, "bens", after, map[string]int{"old": 1}, nil},
		{"the organiser", organiser, "desk", after, nil, nil},
		{"a page that is no web address", ann, "odd", "javascript:alert(1)//", nil, nil},
		{"the same key", ann, "new", after, nil, []string{"old"}},
		{"after fetching", ann, "new", after, map[string]int{"old": 1}, nil},
		{"a second phone afterwards", ann, "spare", after, nil, nil},
	} {
		if got := s.joinAt(ctx, step.caller, step.device, step.address, step.fetched); !slices.Equal(got, step.want) {
			t.Errorf("%s is told of %q, want %q", step.name, got, step.want)
		}
	}
}

func TestAKeyIsRememberedOnItsLatestDevicesOnly(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	for i := range 2 * referee.MaxDevices {
		s.joinAt(t.Context(), s.leaders[0], fmt.Sprint("phone-", i), "http://192.168.1.5", nil)
	}
	known := s.joinAt(t.Context(), s.leaders[0], "new", "http://192.168.1.9", nil)
	s.expect("devices", len(known), referee.MaxDevices)
	s.expect("the first named", known[0], fmt.Sprint("phone-", 2*referee.MaxDevices-1))
}

func TestAStationHasNotReportedWhileItsRecordsMayWaitAtAnotherAddress(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	ann := s.leaders[0]
	report := func(device, page string, elsewhere bool) Snapshot {
		now := s.Time()
		s.Heartbeat(t.Context(), ann, ann.Station, Report{
			Epoch: now.Epoch, Now: rules.Stamp(now.Now), Device: device, Game: s.camp.ID, Page: page, Elsewhere: elsewhere,
		})
		return s.look(s.camp)
	}
	s.WatchAddresses(serverAt("http://192.168.1.5"))
	seen := report("phone", "http://192.168.1.5/s/leader", true)
	s.expect("reported", seen.Reported[ann.Station], rules.Stamp(0))
	s.expect("up to date", seen.UpToDate[ann.Station], false)
	s.expect("at an old address", seen.Stations[0].Devices[0].OldAddress, false)
	s.expect("up to date after fetching", report("phone", "http://192.168.1.5/s/leader", false).UpToDate[ann.Station], true)

	s.WatchAddresses(serverAt("http://192.168.1.9"))
	s.expect("at an old address after the move", s.look(s.camp).Stations[0].Devices[0].OldAddress, true)
	s.expect("silent after the move", s.look(s.camp).Silent[ann.Station], true)
}
