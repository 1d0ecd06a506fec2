package camptime

import "time"

const (
	// maxStepInPlay is the longest step that is taken unasked while a game is in play.
	maxStepInPlay = 15 * time.Minute
	// maxStepFromOneDevice is the longest step that is ever taken on the word of one device.
	maxStepFromOneDevice = 30 * 24 * time.Hour
	// maxPlausibleStep is ten years. A device that reports more has a broken clock.
	maxPlausibleStep = 3653 * 24 * time.Hour
	// agreement is how far two reports of the same step may differ.
	stepTolerance = 5 * time.Second
)

// ActiveGames is what a step of camp time would disturb. The zero ActiveGames is nothing.
type ActiveGames struct {
	// Any is set while a game that camp time can decide is in play, even if its clock stands still.
	Any bool
	// FirstEnd is the first moment at which such a game will run out of time, or 0.
	FirstEnd int64
}

// holds reports whether a step from now has to wait for the organiser.
func (p ActiveGames) mustHold(now, step int64) bool {
	return p.Any && step > maxStepInPlay.Milliseconds() || now < p.FirstEnd && p.FirstEnd <= now+step
}

// Reporter is a device that reports.
type Reporter struct {
	Key    string
	Device string // its id, if it gave one
}

// independentOf is false for two phones with one key, and for one phone with two.
func (w Reporter) independentOf(other Reporter) bool {
	return w.Key != other.Key && (w.Device == "" || w.Device != other.Device)
}

// Report takes the reckoning of a device that last measured camp time in the given epoch. If camp
// time is unsure and the device has kept counting, camp time moves forward to it, or the step is held
// until the organiser or a second device vouches for it.
func (c *Clock) Report(from Reporter, epoch string, estimate int64, games ActiveGames) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.read()
	step := estimate - now
	if c.sure || epoch == "" || epoch == c.epoch || step > maxPlausibleStep.Milliseconds() {
		return
	}
	if step <= maxStepFromOneDevice.Milliseconds() && !games.mustHold(now, step) {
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

func agree(a, b int64) bool { return max(a-b, b-a) <= stepTolerance.Milliseconds() }

// ResolveHeldStep takes the organiser's word: camp time is right as it is, or once the step that they were shown
// is taken. It reports false, and changes nothing, if that is not the step that is held.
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

// DropHeldStep refuses whatever step is held.
func (c *Clock) DropHeldStep() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.read(); c.held > 0 {
		c.applyStep(0)
	}
}

// settle moves camp time by a step, though never back, and makes it sure.
func (c *Clock) applyStep(step int64) {
	c.offset += max(0, step)
	c.held, c.sure = 0, true
	clear(c.reported)
}
