package referee

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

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
	// Epoch and Now are the device's own reckoning of camp time, if it has ever measured it.
	Epoch string      `json:"epoch"`
	Now   rules.Stamp `json:"now"`

	// The rest comes only from a station's page.
	Device  string       `json:"device"`
	Label   string       `json:"-"`
	Game    rules.GameID `json:"game"`
	Waiting int          `json:"waiting"`
	Stored  bool         `json:"stored"`
}

// Device is a browser that has joined a station.
type Device struct {
	store.Device
	InContact bool
}

// presence is what the devices last reported, by crew.
type presence struct {
	mu      sync.Mutex
	crews   map[rules.GameID][]store.Device
	unsaved map[rules.GameID]bool
}

// Hear takes the report of a device with a key, which acts as the given station, and answers with
// camp time. The reckoning is taken first, so that the device never measures against a time that it
// could have put right.
func (r *Referee) Hear(ctx context.Context, caller Caller, as rules.Station, report Report) camptime.Status {
	if caller.Station == rules.Public || !r.stillValid(caller) {
		return r.Time()
	}
	r.reckon(ctx, caller, report)
	status := r.Time()
	if as == rules.Organiser || !rules.RecordID(report.Device).Valid() {
		return status
	}
	t, err := r.admit(ctx, caller, report.Game)
	if err != nil {
		return status
	}
	device := store.Device{
		Station: as,
		ID:      report.Device,
		Label:   report.Label,
		Game:    report.Game,
		Waiting: max(0, report.Waiting),
		Stored:  report.Stored,
		Timed:   report.Epoch == status.Epoch,
		SeenAt:  rules.Stamp(status.Now),
	}
	// A device from another epoch may yet find that a restored server lacks what it had confirmed.
	if device.Waiting == 0 && (device.Timed || report.Epoch == "") {
		// The report may have been long on its way, and speaks only of when it was made.
		device.Reported = min(report.Now, device.SeenAt)
	}
	r.devices.note(t.latest.Load().game.Crew, device)
	return status
}

func (p *presence) forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.crews, p.unsaved = map[rules.GameID][]store.Device{}, map[rules.GameID]bool{}
}

func (p *presence) note(crew rules.GameID, device store.Device) {
	p.update(crew, func(devices []store.Device) []store.Device {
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

func (p *presence) update(crew rules.GameID, change func([]store.Device) []store.Device) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if devices, loaded := p.crews[crew]; loaded {
		p.crews[crew] = change(devices)
		p.unsaved[crew] = true
	}
}

func (p *presence) of(crew rules.GameID, now rules.Stamp) []Device {
	p.mu.Lock()
	defer p.mu.Unlock()
	devices := make([]Device, len(p.crews[crew]))
	for i, device := range p.crews[crew] {
		devices[i] = Device{Device: device, InContact: now.Since(device.SeenAt) < silentAfter}
	}
	slices.SortStableFunc(devices, func(a, b Device) int { return cmp.Compare(a.ID, b.ID) })
	return devices
}

func (r *Referee) loadDevices(ctx context.Context, crew rules.GameID) error {
	devices, err := r.store.Devices(ctx, crew)
	if err != nil {
		return err
	}
	p := &r.devices
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, loaded := p.crews[crew]; !loaded {
		p.crews[crew] = devices
	}
	return nil
}

// saveDevices lets the organiser know whom to wait for after a restart too.
func (r *Referee) saveDevices(ctx context.Context) (failure error) {
	p := &r.devices
	changed := map[rules.GameID][]store.Device{}
	p.mu.Lock()
	for crew := range p.unsaved {
		changed[crew] = slices.Clone(p.crews[crew])
	}
	clear(p.unsaved)
	p.mu.Unlock()

	for crew, devices := range changed {
		failure = errors.Join(failure, r.store.PutDevices(ctx, crew, devices))
	}
	return failure
}

// noteDevices tells a scene how far each station has reported. One device in contact is enough, or a
// dead phone would keep its base silent for good.
func noteDevices(scene *rules.Scene, devices []Device) {
	scene.Reported = map[rules.Station]rules.Stamp{}
	scene.Silent = map[rules.Station]bool{}
	scene.UpToDate = map[rules.Station]bool{}
	for _, device := range devices {
		scene.Reported[device.Station] = max(scene.Reported[device.Station], device.Reported)
		scene.Silent[device.Station] = true
	}
	for _, device := range devices {
		if device.InContact {
			scene.Silent[device.Station] = false
			scene.UpToDate[device.Station] = scene.UpToDate[device.Station] || device.Waiting == 0
		}
	}
}
