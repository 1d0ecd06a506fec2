package rules

import "fmt"

// Stamp is a moment in camp time, in milliseconds. Camp time is the clock that the server keeps and all
// devices share: see package camptime.
type Stamp int64

// Millis is a length of time, such as a reading of the game clock.
type Millis int64

// Lengths of time.
const (
	Second Millis = 1000
	Minute        = 60 * Second
)

// Forever is later than every stamp. It is the largest whole number that JavaScript holds exactly.
const Forever Stamp = 1<<53 - 1

// Add returns the moment that lies d after s.
func (s Stamp) Add(d Millis) Stamp { return s + Stamp(d) }

// Since returns the time from earlier to s.
func (s Stamp) Since(earlier Stamp) Millis { return Millis(s - earlier) }

// String gives a reading of the game clock as people write it: "7:05", "1:02:09".
func (m Millis) String() string {
	seconds := m / Second
	if hours := seconds / 3600; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Format is String with up to three digits after the second: "7:05.04".
func (m Millis) Format(digits int) string {
	if digits == 0 {
		return m.String()
	}
	return m.String() + fmt.Sprintf(".%03d", m%Second)[:1+digits]
}
