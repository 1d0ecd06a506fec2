package referee

import (
	"context"
	"slices"
	"sync"

	"campref/internal/runnercode"
	"campref/rules"
	"campref/store"
)

const (
	// maxCodeSets bounds the code sets whose further codes are awaited.
	maxCodeSets = 256
	// madeAheadWithin is how far a phone's estimate of camp time may be ahead and still be believed.
	madeAheadWithin = 2 * rules.Second
)

// Delivery is all that a runner is told: whose records have arrived, and how many.
type Delivery struct {
	Station rules.StationInfo
	Records int
}

var errTimeHeld = rules.Errorf(rules.TimeHeld, "the organiser has yet to answer a question about the time; send the code again then")

// Deliver takes the records in a runner's code, as if the station that sealed it had sent them.
func (r *Referee) Deliver(ctx context.Context, code string) (Delivery, error) {
	sealed, err := runnercode.Parse(code)
	if err != nil {
		return Delivery{}, err
	}
	keys, err := r.store.StationKeysByDigest(ctx, sealed.KeyID())
	if err != nil {
		return Delivery{}, err
	}
	err = runnercode.ErrKey
	for _, key := range keys {
		var contents runnercode.Contents
		if contents, err = sealed.Open(runnercode.KeyOf(key.Secret)); err == nil {
			delivery, err := r.deliver(ctx, key.Secret, contents)
			if rules.CodeOf(err) == rules.Unauthorised { // it was replaced just now
				err = runnercode.ErrKey
			}
			return delivery, err
		}
	}
	return Delivery{}, err
}

func (r *Referee) deliver(ctx context.Context, key string, code runnercode.Contents) (Delivery, error) {
	caller, err := r.Identify(ctx, key)
	if err != nil {
		return Delivery{}, err
	}
	// A phone in range waits likewise, because the answer decides whether stamps ahead of camp time can stand.
	if time := r.Time(); time.Held > 0 && int64(code.Made) > time.Now+int64(madeAheadWithin) {
		return Delivery{}, errTimeHeld
	}
	results, err := r.Submit(ctx, caller, Batch{Game: code.Game, Device: code.Device, Records: code.Records})
	if err != nil {
		return Delivery{}, err
	}
	game, err := r.Snapshot(ctx, caller, code.Game)
	if err != nil {
		return Delivery{}, err
	}

	var delivery Delivery
	station := game.Viewer
	if slices.Contains(game.Former, code.Station) || station == rules.Public {
		station = game.Former[max(0, slices.Index(game.Former, code.Station))]
	}
	for _, info := range game.Stations {
		if info.Station == station {
			delivery.Station = info.StationInfo
		}
	}
	settled := true
	for _, result := range results {
		if result.Status != Refused {
			delivery.Records++
		} else if result.Error.Code == rules.UnknownRecord { // the phone goes on waiting with such a record
			settled = false
		}
	}
	if settled && r.hasValidTimestamp(code) {
		r.noteCode(key, code, game)
	}
	return delivery, nil
}

// hasValidTimestamp reports whether a code may say how far its station has reported. Since an earlier epoch, a restore may
// have lost what the phone takes to be confirmed. A code never corrects camp time, since nobody knows its age.
func (r *Referee) hasValidTimestamp(code runnercode.Contents) bool {
	time := r.Time()
	return code.Epoch == time.Epoch && code.Made.Since(rules.Stamp(time.Now)) <= madeAheadWithin
}

// noteCode advances a station's report once every code of a set has arrived.
func (r *Referee) noteCode(key string, code runnercode.Contents, game Snapshot) {
	// A phone that has missed Play again, or its key's move to another station, knows nothing of the new station.
	// A phone with a key of another series, such as a leader's, rightly stays in a game that is being played.
	ownKey := game.KeyOf(game.Viewer).SeriesID == game.SeriesID
	movedOn := game.Next != "" && (ownKey || !game.Status.InPlay(r.Now()))
	if code.IsLast() && (movedOn || code.Station != game.Viewer) {
		return
	}
	now := r.Now()
	report := runnerReport{game.SeriesID, store.DeviceReport{
		Station: game.Viewer, ID: code.Device, Game: code.Game, Stored: true, Timed: true,
		SeenAt: min(code.Made, now.Add(-silentAfter)), Reported: min(code.Made, now),
	}}
	if report, whole := r.codeSets.add(key, code, report); whole {
		r.devices.noteByRunner(report.series, report.device)
	}
}

// runnerReport is what a whole code set says of the device that made it.
type runnerReport struct {
	series rules.GameID
	device store.DeviceReport
}

// codeSetTracker remembers which codes of the latest code sets have arrived. It need not outlast a restart, which
// begins a new epoch.
type codeSetTracker struct {
	mu     sync.Mutex
	latest []codeSet
}

type codeSetID struct {
	key, device string
	made        rules.Stamp
	parts       int
}

type codeSet struct {
	id      codeSetID
	arrived map[int]bool
	report  runnerReport
}

// add notes a code, and says whether its code set is now whole. A leader's codes may be of several games, so it
// returns the report that came with the last code.
func (t *codeSetTracker) add(key string, code runnercode.Contents, report runnerReport) (runnerReport, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	id := codeSetID{key: key, device: code.Device, made: code.Made, parts: code.Parts}
	i := slices.IndexFunc(t.latest, func(known codeSet) bool { return known.id == id })
	if i < 0 {
		t.latest = append(t.latest[max(0, len(t.latest)+1-maxCodeSets):], codeSet{id: id, arrived: map[int]bool{}})
		i = len(t.latest) - 1
	}
	set := &t.latest[i]
	set.arrived[code.Part] = true
	if code.IsLast() {
		set.report = report
	}
	return set.report, len(set.arrived) == code.Parts
}

// noteByRunner advances a device's report without counting as contact.
func (p *deviceTracker) noteByRunner(series rules.GameID, device store.DeviceReport) {
	known := false
	p.update(series, func(devices []store.DeviceReport) []store.DeviceReport {
		for i := range devices {
			if last := &devices[i]; last.Station == device.Station && last.ID == device.ID {
				known, last.Reported = true, max(last.Reported, device.Reported)
				if device.Reported >= last.SeenAt {
					last.Waiting = 0
				}
			}
		}
		return devices
	})
	if !known {
		p.note(series, device)
	}
}
