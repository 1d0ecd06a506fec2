package camptime

import (
	"slices"
	"time"
)

// calendarTolerance keeps a slow request, or the small difference between two browsers, from changing the calendar.
const calendarTolerance = 30 * time.Second

// Calendar turns camp time into the date and time of day on the organiser's device. A calendar has a period for each
// time that camp time lost or gained on that device, oldest first, so that an outage does not move earlier dates.
type Calendar []Period

// Period is a stretch of camp time that lasts until the next period. The first period also covers all time before it.
type Period struct {
	From int64 `json:"from"`
	// Offset is the organiser's local time minus camp time.
	Offset int64 `json:"offset"`
}

// Local returns the organiser's date and time of day at a stamp. The result is only for display: its time zone means
// nothing. An empty calendar goes by this machine's time zone.
func (c Calendar) Local(stamp int64) time.Time {
	if len(c) == 0 {
		return time.UnixMilli(stamp)
	}
	period := c[0]
	for _, later := range c[1:] {
		if later.From <= stamp {
			period = later
		}
	}
	return time.UnixMilli(stamp + period.Offset).UTC()
}

// with returns a calendar that ends with a period, in place of any periods that began at the same time or later.
func (c Calendar) with(period Period) Calendar {
	earlier := slices.DeleteFunc(slices.Clone(c), func(other Period) bool { return other.From >= period.From })
	if earlier.endsWith(period.Offset) {
		return earlier
	}
	return append(earlier, period)
}

func (c Calendar) endsWith(offset int64) bool {
	return len(c) > 0 && within(c[len(c)-1].Offset, offset, calendarTolerance)
}

// Calendar returns the calendar as it is now. Later changes do not affect the result.
func (c *Clock) Calendar() Calendar {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.calendar
}

// SetLocal takes the date and time of day that the organiser's device shows now, written as UTC, and reports whether
// the calendar changed. The reading holds from the start of the epoch, since camp time has run evenly from then.
func (c *Clock) SetLocal(local time.Time) (changed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	offset := local.UnixMilli() - c.read()
	c.localKnown = true
	if c.calendar.endsWith(offset) {
		return false
	}
	c.calendar = c.calendar.with(Period{From: c.epochStart, Offset: offset})
	return true
}

// AdoptCalendar takes a restored backup's calendar for the backup's stamps, which may come from another machine's
// clock. This clock's own periods follow the backup's.
func (c *Clock) AdoptCalendar(restored Calendar) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(restored) == 0 {
		return
	}
	lastFrom := restored[len(restored)-1].From
	for _, own := range c.calendar {
		if own.From >= lastFrom {
			restored = restored.with(own)
		}
	}
	c.calendar = restored
}

// keepLocal undoes a step's effect on the organiser's time of day, if their device has reported that time in this
// epoch.
func (c *Clock) keepLocal(step int64) {
	if c.localKnown {
		c.calendar = c.calendar.with(Period{From: c.epochStart, Offset: c.calendar[len(c.calendar)-1].Offset - step})
	}
}
