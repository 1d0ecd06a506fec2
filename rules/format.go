package rules

import "fmt"

// String gives a reading of the game clock as people write it: "7:05", "1:02:09".
func (m Millis) String() string {
	seconds := m / Second
	if hours := seconds / 3600; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
