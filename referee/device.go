package referee

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"campref/internal/camptime"
	"campref/rules"
	"campref/store"
)

const (
	// silentAfter is about three missed reports.
	silentAfter = 10 * rules.Second
	// maxDevices bounds what a photographed key can make the server remember for one station.
	maxDevices = 10
)

// Report is what a page tells the server every few seconds.
type Report struct {
	// Epoch and Now are the device's own estimate of camp time, if it has ever measured it.
	Epoch string      `json:"epoch"`
	Now   rules.Stamp `json:"now"`

	// The rest comes only from a station's page.
	Device    string        `json:"device"`
	Label     string        `json:"-"`
	Game      rules.GameID  `json:"game"`
	Waiting   int           `json:"waiting"`
	Refused   int           `json:"refused"`
	Stored    bool          `json:"stored"`
	Plan      rules.Stamp   `json:"plan"`
	Rehearsed bool          `json:"rehearsed"`
	Ahead     []StoredAhead `json:"ahead"`

	// Page, Secret and HandedOver are as in a [DevicePage].
	Page       string `json:"page"`
	Secret     string `json:"secret"`
	HandedOver int    `json:"handedOver"`
	// Fetched has the devices whose records this device has fetched, and which of their hand-overs that was.
	Fetched map[string]int `json:"fetched"`
	// Elsewhere says that records may still wait at another address.
	Elsewhere bool `json:"elsewhere"`
}

// deviceTracker is what the devices last reported, by series.
type deviceTracker struct {
	mu       sync.Mutex
	bySeries map[rules.GameID][]store.DeviceReport
	unsaved  map[rules.GameID]int // changes since the series was saved

	addresses atomic.Pointer[Addresses]
}

// Heartbeat records the report of a device that acts as the given station, and returns camp time. The device's
// own estimate may correct camp time, so it is applied before the time is read.
func (r *Referee) Heartbeat(ctx context.Context, caller Caller, as rules.Station, report Report) camptime.Status {
	if caller.Station == rules.Public || !r.stillValid(caller) {
		return r.Time()
	}
	r.syncClock(ctx, caller, report)
	status := r.Time()
	if as == rules.Organiser || as == rules.Public || !rules.RecordID(report.Device).Valid() {
		return status
	}
	g, err := r.authorise(ctx, caller, report.Game)
	if err != nil {
		return status
	}
	device := store.DeviceReport{
		Station: as,
		ID:      report.Device,
		Label:   report.Label,
		Game:    report.Game,
		Waiting: max(0, report.Waiting),
		Refused: max(0, report.Refused),
		Stored:  report.Stored,
		Plan:    report.Plan,
		Timed:   report.Epoch == status.Epoch,
		SeenAt:  rules.Stamp(status.Now),

		KeyName:   keyNameOf(caller),
		Address:   r.devices.addressOf(report.Page),
		Rehearsed: report.Rehearsed,
		Elsewhere: report.Elsewhere,
	}
	// A device from another epoch may yet find that a restored server lacks what it had confirmed.
	if device.Waiting == 0 && !device.Elsewhere && (device.Timed || report.Epoch == "") {
		// The report may have been long on its way, and speaks only of when it was made.
		device.Reported = min(report.Now, device.SeenAt)
	}
	r.devices.note(g.latest.Load().SeriesID, device)
	r.noteStoredAhead(caller, device, g.latest.Load(), report.Ahead)
	return status
}

func (p *deviceTracker) forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bySeries, p.unsaved = map[rules.GameID][]store.DeviceReport{}, map[rules.GameID]int{}
}

func (p *deviceTracker) note(series rules.GameID, device store.DeviceReport) {
	p.update(series, func(devices []store.DeviceReport) []store.DeviceReport {
		oldest, count := -1, 0
		for i, known := range devices {
			if known.Station != device.Station {
				continue
			}
			if known.ID == device.ID {
				device.Reported = max(device.Reported, known.Reported)
				devices[i] = device
				return devices
			}
			if count++; oldest < 0 || known.SeenAt < devices[oldest].SeenAt {
				oldest = i
			}
		}
		if count >= maxDevices {
			devices = slices.Delete(devices, oldest, oldest+1)
		}
		return append(devices, device)
	})
}

func (p *deviceTracker) update(series rules.GameID, change func([]store.DeviceReport) []store.DeviceReport) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if devices, loaded := p.bySeries[series]; loaded {
		p.bySeries[series] = change(devices)
		p.unsaved[series]++
	}
}

func (p *deviceTracker) of(series rules.GameID, now rules.Stamp) []Device {
	p.mu.Lock()
	defer p.mu.Unlock()
	devices := make([]Device, len(p.bySeries[series]))
	for i, device := range p.bySeries[series] {
		old := p.isOld(device.Address)
		devices[i] = Device{DeviceReport: device, InContact: !old && now.Since(device.SeenAt) < silentAfter, OldAddress: old}
	}
	slices.SortStableFunc(devices, func(a, b Device) int { return cmp.Compare(a.ID, b.ID) })
	return devices
}

func (r *Referee) loadDevices(ctx context.Context, series rules.GameID) error {
	devices, err := r.store.Devices(ctx, series)
	if err != nil {
		return err
	}
	p := &r.devices
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, loaded := p.bySeries[series]; !loaded {
		p.bySeries[series] = devices
	}
	return nil
}

// saveDevices lets the organiser know whom to wait for after a restart too.
func (r *Referee) saveDevices(ctx context.Context) (failure error) {
	p := &r.devices
	changed := map[rules.GameID][]store.DeviceReport{}
	p.mu.Lock()
	changes := maps.Clone(p.unsaved)
	for series := range changes {
		changed[series] = slices.Clone(p.bySeries[series])
	}
	p.mu.Unlock()

	for series, devices := range changed {
		err := r.store.PutDevices(ctx, series, devices)
		failure = errors.Join(failure, err)
		p.mu.Lock()
		if err == nil && p.unsaved[series] == changes[series] {
			delete(p.unsaved, series)
		}
		p.mu.Unlock()
	}
	return failure
}

// addDevices tells a view context how far each station has reported. One device in contact is enough, or a
// dead phone would keep its base silent for good.
func addDevices(viewContext *rules.ViewContext, devices []Device) {
	viewContext.Reported = map[rules.Station]rules.Stamp{}
	viewContext.Silent = map[rules.Station]bool{}
	viewContext.UpToDate = map[rules.Station]bool{}
	for _, device := range devices {
		viewContext.Reported[device.Station] = max(viewContext.Reported[device.Station], device.Reported)
		viewContext.Silent[device.Station] = true
	}
	for _, device := range devices {
		if device.InContact {
			viewContext.Silent[device.Station] = false
			viewContext.UpToDate[device.Station] = viewContext.UpToDate[device.Station] || device.Waiting == 0 && !device.Elsewhere
		}
	}
}

// forgetStations drops the devices of stations that have got another key.
func (p *deviceTracker) forgetStations(series rules.GameID, changed func(rules.Station) bool) {
	p.update(series, func(devices []store.DeviceReport) []store.DeviceReport {
		return slices.DeleteFunc(devices, func(device store.DeviceReport) bool { return changed(device.Station) })
	})
}
