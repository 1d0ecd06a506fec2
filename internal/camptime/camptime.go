// Package camptime keeps camp time: the server's count of milliseconds, by which tiebreaks are decided.
//
// It starts from the wall clock, runs on the monotonic clock and never goes back. While the server
// runs, the wall clock never moves it, because a Raspberry Pi's may jump by days. After a restart or
// a sleep it may be behind, and is unsure until a device that kept counting has reported.
//
// The package does no I/O: its user saves and restores it.
package camptime

import (
	"crypto/rand"
	"sync"
	"time"
)

const (
	// SaveEvery is how often the user of a Clock should save it.
	SaveEvery = 5 * time.Second
	// parting is how far the wall clock may move against the monotonic one between two readings.
	maxDrift = 2 * time.Second
)

// Source reads a machine's two clocks, in milliseconds.
type Source func() (wall, monotonic int64)

// System reads the clocks of this machine.
func System() Source {
	start := time.Now()
	return func() (wall, monotonic int64) {
		now := time.Now()
		return now.UnixMilli(), now.Sub(start).Milliseconds()
	}
}

// Saved is what a Clock needs to go on after a restart.
type Saved struct {
	Camp int64 `json:"camp"`
	Wall int64 `json:"wall"`
}

// Status is camp time with how far it can be trusted.
type Status struct {
	Now  int64 `json:"now"`
	Sure bool  `json:"sure"`
	// Epoch changes whenever the server may have lost count. A device that last measured in another
	// epoch has kept counting through the gap.
	Epoch string `json:"epoch"`
	// Held is a step forward that waits for the organiser's word, or 0.
	Held int64 `json:"held,omitempty"`
}

// Clock keeps camp time. It is safe for concurrent use.
type Clock struct {
	source Source

	mu        sync.Mutex
	offset    int64 // camp time minus the monotonic clock
	wall      int64 // the wall clock at the last reading
	monotonic int64
	lastStamp int64
	sure      bool
	epoch     string
	held      int64
	reported  map[string]report // the latest by each key, while a step is held
}

// New starts camp time for the first time.
func New(source Source) *Clock {
	wall, monotonic := source()
	return &Clock{
		source: source, offset: wall - monotonic, wall: wall, monotonic: monotonic,
		sure: true, epoch: newEpoch(), reported: map[string]report{},
	}
}

// Resume goes on after a restart, with the wall time that has passed since the save. It never starts
// below floor, the latest camp time known to have been used.
func Resume(source Source, saved Saved, floor int64, games ActiveGames) *Clock {
	c := New(source)
	c.sure = false
	passed := c.wall - saved.Wall
	// The server may have run on for this long after its last save.
	unsaved := SaveEvery.Milliseconds()
	if passed >= 0 {
		unsaved = min(unsaved, passed)
	}
	resumed := max(saved.Camp+unsaved, floor)
	c.offset = resumed - c.monotonic
	c.lastStamp = floor
	if step := saved.Camp + passed - resumed; games.mustHold(resumed, step) {
		c.held = step
	} else {
		c.offset += max(0, step)
	}
	return c
}

// Now returns camp time.
func (c *Clock) Now() int64 { return c.Status().Now }

// Status returns camp time with how far it can be trusted.
func (c *Clock) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.read()
	return Status{Now: now, Sure: c.sure, Epoch: c.epoch, Held: c.held}
}

// Save returns what Resume needs.
func (c *Clock) Save() Saved {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.read()
	return Saved{Camp: now, Wall: c.wall}
}

// Stamp returns the present moment, each time later than the time before.
func (c *Clock) Stamp() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastStamp = max(c.read(), c.lastStamp+1)
	return c.lastStamp
}

// AcceptsStamp reports whether a device's stamp can stand. One in the future cannot, unless camp time
// may itself be behind, and then no further than one device could move it.
func (c *Clock) AcceptsStamp(stamp int64) bool {
	status := c.Status()
	return stamp <= status.Now || !status.Sure && stamp-status.Now <= maxStepFromOneDevice.Milliseconds()
}

// MarkUnsure makes camp time unsure, and no earlier than floor. A backup from another machine has stamps
// that were counted there.
func (c *Clock) MarkUnsure(floor int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.applyStep(floor - c.read())
	c.sure = false
	c.epoch = newEpoch()
}

// read returns camp time. If the two clocks have parted, the machine either slept or had its wall
// clock set, and only a device that kept counting can tell which.
func (c *Clock) read() int64 {
	wall, monotonic := c.source()
	drift := (wall - c.wall) - (monotonic - c.monotonic)
	if max(drift, -drift) > maxDrift.Milliseconds() {
		c.sure = false
		c.epoch = newEpoch()
	}
	c.wall, c.monotonic = wall, monotonic
	return max(monotonic+c.offset, c.lastStamp)
}

func newEpoch() string { return rand.Text()[:8] }
