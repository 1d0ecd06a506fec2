package pages

import (
	"fmt"
	"time"

	"campref/e2e/rig"
)

// SettableClock makes a device's wall clock wrong by this much, and lets MoveClock move it.
func SettableClock(wrongBy time.Duration) rig.DeviceOption {
	return rig.InitScript(fmt.Sprintf(`{
		const trueNow = Date.now;
		Date.now = () => trueNow() + %d + Number(localStorage.clockMoved ?? 0);
	}`, wrongBy.Milliseconds()))
}

// MoveClock moves the wall clock alone, as both setting it and a sleep do.
func (s Station) MoveClock(by time.Duration) {
	s.T.Helper()
	s.Eval(fmt.Sprintf(`localStorage.clockMoved = Number(localStorage.clockMoved ?? 0) + %d`, by.Milliseconds()), nil)
}

// PassTime moves both of a page's clocks, so that it notices nothing. The device needs a SettableClock.
func (s Station) PassTime(by time.Duration) {
	s.T.Helper()
	s.Eval(fmt.Sprintf(`{
		localStorage.clockMoved = Number(localStorage.clockMoved ?? 0) + %[1]d;
		const steady = performance.now.bind(performance);
		performance.now = () => steady() + %[1]d;
	}`, by.Milliseconds()), nil)
}

// WaitPastStampOf waits until the phone's estimate of camp time is a hundredth of a second past another phone's last
// stamp. Two estimates can differ by half a round trip, which on a busy machine is more than lies between two taps.
func (s Station) WaitPastStampOf(other Station) {
	s.T.Helper()
	const estimate = `JSON.parse(localStorage["campref:time"])`
	var stamp int64
	other.Eval(estimate+".lastStamp", &stamp)
	s.WaitFor(fmt.Sprintf("Date.now() + %s.offset > %d", estimate, stamp+10))
}
