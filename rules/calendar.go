package rules

import "time"

// Calendar gives the organiser's date and time of day at a moment of camp time.
type Calendar func(Stamp) time.Time

// Local goes by UTC if there is no calendar.
func (c Calendar) Local(at Stamp) time.Time {
	if c == nil {
		return time.UnixMilli(int64(at)).UTC()
	}
	return c(at)
}
