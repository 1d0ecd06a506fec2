package camptime

import "time"

const (
	// maxStepInPlay is the longest step applied without confirmation while a game is in play.
	maxStepInPlay = 15 * time.Minute
	// maxStepFromOneDevice is the longest step ever applied on a single device's report.
	maxStepFromOneDevice = 30 * 24 * time.Hour
	// maxPlausibleStep is ten years. A device that reports more has a broken clock.
	maxPlausibleStep = 3653 * 24 * time.Hour
	// stepTolerance is how far two reports of the same step may differ.
	stepTolerance = 5 * time.Second
)

// ActiveGames describes the games that a step would affect. The zero value means none.
type ActiveGames struct {
	// Any is true while a game whose result depends on camp time is running or paused.
	Any bool
	// FirstEnd is the first moment at which such a game will run out of time, or 0.
	FirstEnd int64
	// Dated is true while a game that goes on for days has not ended. The server's own clock may then account for a
	// night, but a single device may not.
	Dated bool
}

// mustHold reports whether a step needs confirmation: the step is long and a game is in play, or the step would end a
// game.
func (g ActiveGames) mustHold(now, step int64) bool {
	return g.Any && step > maxStepInPlay.Milliseconds() || now < g.FirstEnd && g.FirstEnd <= now+step
}

// trustsOneDevice reports whether a step may be taken on a single device's report.
func (g ActiveGames) trustsOneDevice(now, step int64) bool {
	longest := maxStepFromOneDevice
	if g.Dated {
		longest = maxStepInPlay
	}
	return step <= longest.Milliseconds() && !g.mustHold(now, step)
}

// Reporter identifies the device that sent an estimate of camp time.
type Reporter struct {
	Key    string
	Device string // the device's id, if it gave an id
}

// independentOf is false for two phones with one key, and for one phone with two keys.
func (r Reporter) independentOf(other Reporter) bool {
	return r.Key != other.Key && (r.Device == "" || r.Device != other.Device)
}

// Report takes a device's estimate of camp time, last synchronised in the given epoch. If camp time is unsure and
// that epoch is an earlier epoch, camp time moves forward to the estimate, or the step is held until the organiser or
// a second device confirms it.
func (c *Clock) Report(from Reporter, epoch string, estimate int64, games ActiveGames) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.read()
	step := estimate - now
	if c.sure || epoch == "" || epoch == c.epoch || step > maxPlausibleStep.Milliseconds() {
		return
	}
	if games.trustsOneDevice(now, step) {
		c.applyStep(step)
		return
	}
	for key, earlier := range c.reported {
		if from.independentOf(Reporter{key, earlier.device}) && agree(step, earlier.step) {
			c.applyStep(min(step, earlier.step))
			return
		}
	}
	// A device repeats its report every few seconds, which must not change the organiser's question.
	if earlier, known := c.reported[from.Key]; known && agree(step, earlier.step) {
		return
	}
	c.reported[from.Key] = report{from.Device, step}
	if c.held == 0 || !agree(step, c.held) {
		c.held = step
	}
}

// report is a step that a device has reported and that was held.
type report struct {
	device string
	step   int64
}

func agree(a, b int64) bool { return within(a, b, stepTolerance) }

func within(a, b int64, tolerance time.Duration) bool {
	return max(a-b, b-a) <= tolerance.Milliseconds()
}

// ResolveHeldStep applies or discards the held step, as the organiser chose. It returns false and changes nothing
// if shown, the step that they saw, is no longer the held step.
func (c *Clock) ResolveHeldStep(shown int64, takeStep bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read()
	if c.held == 0 || c.held != shown {
		return false
	}
	if !takeStep {
		shown = 0
	}
	c.applyStep(shown)
	return true
}

// DropHeldStep discards the held step, if there is one.
func (c *Clock) DropHeldStep() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.read(); c.held > 0 {
		c.applyStep(0)
	}
}

// applyStep moves camp time by a step, though never back, and makes it sure.
func (c *Clock) applyStep(step int64) {
	if step > 0 {
		c.offset += step
		c.keepLocal(step)
	}
	c.held, c.sure = 0, true
	clear(c.reported)
}
