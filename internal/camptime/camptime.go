// Package camptime keeps camp time: the server's count of milliseconds, by which tiebreaks are decided.
//
// Camp time starts from the wall clock, runs on the monotonic clock and never goes back. Changes of the wall clock do
// not move it, because a Raspberry Pi's may jump by days. After a restart or a sleep it may be behind. Camp time is
// then "unsure" until a device reports its own estimate, and moves forward by a "step". A step that could spoil a game
// is "held": it is not applied until it is confirmed.
//
// The package does no I/O: the caller saves and restores the Clock.
package camptime

import (
	"crypto/rand"
	"sync"
	"time"
)

const (
	// SaveEvery is how often the user of a Clock should save it.
	SaveEvery = 5 * time.Second
	// maxDrift is how far the wall and monotonic clocks may diverge between readings before camp time is unsure.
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
	Camp     int64    `json:"camp"`
	Wall     int64    `json:"wall"`
	Calendar Calendar `json:"calendar,omitempty"`
}

// Status is camp time with how far it can be trusted.
type Status struct {
	Now  int64 `json:"now"`
	Sure bool  `json:"sure"`
	// Epoch is a random id that changes whenever the server may have lost time. A device that last synchronised in an
	// earlier epoch has an estimate that includes the lost time.
	Epoch string `json:"epoch"`
	// Held is the length of a step that awaits confirmation, or 0.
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

	calendar   Calendar
	epochStart int64
	localKnown bool // the organiser's device has told its time of day in this epoch
}

// New starts camp time for the first time.
func New(source Source) *Clock {
	wall, monotonic := source()
	return &Clock{
		source: source, offset: wall - monotonic, wall: wall, monotonic: monotonic,
		sure: true, epoch: newEpoch(), epochStart: wall, reported: map[string]report{},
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
	c.calendar, c.epochStart = saved.Calendar, resumed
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
	return Saved{Camp: now, Wall: c.wall, Calendar: c.calendar}
}

// Stamp returns the present moment, each time later than the time before.
func (c *Clock) Stamp() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastStamp = max(c.read(), c.lastStamp+1)
	return c.lastStamp
}

// AcceptsStamp reports whether a device's stamp is plausible. A future stamp is plausible only while camp time is
// unsure, and only up to maxStepFromOneDevice ahead.
func (c *Clock) AcceptsStamp(stamp int64) bool {
	status := c.Status()
	return stamp <= status.Now || !status.Sure && stamp-status.Now <= maxStepFromOneDevice.Milliseconds()
}

// MarkUnsure starts a new epoch and moves camp time to at least floor. It is called after a restore, because the
// backup's stamps may come from another machine's clock.
func (c *Clock) MarkUnsure(floor int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.applyStep(floor - c.read())
	c.beginEpoch(c.read())
}

// read returns camp time. The time is marked unsure if the wall and monotonic clocks have diverged, because the server
// cannot tell a sleep from a change of the wall clock.
func (c *Clock) read() int64 {
	wall, monotonic := c.source()
	drift := (wall - c.wall) - (monotonic - c.monotonic)
	now := max(monotonic+c.offset, c.lastStamp)
	if max(drift, -drift) > maxDrift.Milliseconds() {
		c.beginEpoch(now)
	}
	c.wall, c.monotonic = wall, monotonic
	return now
}

func (c *Clock) beginEpoch(now int64) {
	c.sure, c.localKnown = false, false
	c.epoch, c.epochStart = newEpoch(), now
}

func newEpoch() string { return rand.Text()[:8] }
