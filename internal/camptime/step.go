package camptime

import "time"

const (
	// longestInPlay is the longest step that is taken unasked while a game is in play.
	longestInPlay = 15 * time.Minute
	// longestReported is the longest step that is ever taken on the word of one device.
	longestReported = 30 * 24 * time.Hour
	// longestHeard is ten years. A device that reports more has a broken clock.
	longestHeard = 3653 * 24 * time.Hour
	// agreement is how far two reports of the same step may differ.
	agreement = 5 * time.Second
)

// Play is what a step of camp time would disturb. The zero Play is nothing.
type Play struct {
	// On is set while a game that camp time can decide is in play, even if its clock stands still.
	On bool
	// FirstEnd is the first moment at which such a game will run out of time, or 0.
	FirstEnd int64
}

// holds reports whether a step from now has to wait for the organiser.
func (p Play) holds(now, step int64) bool {
	return p.On && step > longestInPlay.Milliseconds() || now < p.FirstEnd && p.FirstEnd <= now+step
}

// Witness is a device that reports.
type Witness struct {
	Key    string
	Device string // its id, if it gave one
}

// independentOf is false for two phones with one key, and for one phone with two.
func (w Witness) independentOf(other Witness) bool {
	return w.Key != other.Key && (w.Device == "" || w.Device != other.Device)
}

// Report takes the reckoning of a device that last measured camp time in the given epoch. If camp
// time is unsure and the device has kept counting, camp time moves forward to it, or the step is held
// until the organiser or a second device vouches for it.
func (c *Clock) Report(from Witness, epoch string, reckoning int64, play Play) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.read()
	step := reckoning - now
	if c.sure || epoch == "" || epoch == c.epoch || step > longestHeard.Milliseconds() {
		return
	}
	if step <= longestReported.Milliseconds() && !play.holds(now, step) {
		c.settle(step)
		return
	}
	for key, earlier := range c.reported {
		if from.independentOf(Witness{key, earlier.device}) && agree(step, earlier.step) {
			c.settle(min(step, earlier.step))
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

func agree(a, b int64) bool { return max(a-b, b-a) <= agreement.Milliseconds() }

// Decide takes the organiser's word: camp time is right as it is, or once the step that they were shown
// is taken. It reports false, and changes nothing, if that is not the step that is held.
func (c *Clock) Decide(shown int64, takeStep bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read()
	if c.held == 0 || c.held != shown {
		return false
	}
	if !takeStep {
		shown = 0
	}
	c.settle(shown)
	return true
}

// Drop refuses whatever step is held.
func (c *Clock) Drop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.read(); c.held > 0 {
		c.settle(0)
	}
}

// settle moves camp time by a step, though never back, and makes it sure.
func (c *Clock) settle(step int64) {
	c.offset += max(0, step)
	c.held, c.sure = 0, true
	clear(c.reported)
}
