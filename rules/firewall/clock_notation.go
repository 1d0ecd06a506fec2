package firewall

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
)

// Every moment has a name, also where the game clock stands still:
//
//	12:05       the clock showed this
//	−0:30       so long before the start
//	10:00+1:30  so long after the clock stopped at 10:00, for a pause or an earlier end
//	+0:30       so long after the last end

// Format names a moment, with this many digits after the second.
func (c Clock) Format(moment rules.Stamp, digits int) string {
	switch start := c.Start(); {
	case moment > c.end:
		return "+" + moment.Since(c.end).Format(digits)
	case start.Set && moment < start.Value:
		return "−" + start.Value.Since(moment).Format(digits)
	case start.Set && c.stoppedThroughout(Span{moment, moment}):
		reading := c.At(moment)
		stop, _ := c.stopAt(reading)
		return reading.String() + "+" + moment.Since(stop).Format(digits)
	default:
		return c.At(moment).Format(digits)
	}
}

// Parse reads the name of a moment that has passed. A reading past the last end is taken as if the
// clock had run on.
func (c Clock) Parse(typed string, now rules.Stamp) (rules.Stamp, error) {
	moment, err := c.parse(strings.Join(strings.Fields(typed), ""))
	switch {
	case err != nil:
		return 0, err
	case moment > now:
		return 0, timeError("future", "the game has not reached %s", typed)
	default:
		return max(0, moment), nil
	}
}

func (c Clock) parse(typed string) (rules.Stamp, error) {
	unsigned := strings.TrimLeft(typed, "-−–")
	onClock, afterStop, stopped := strings.Cut(unsigned, "+")
	reading, hasReading := parseDuration(onClock)
	offset, hasOffset := parseDuration(afterStop)
	switch {
	case unsigned == typed && onClock == "" && hasOffset:
		return min(c.end.Add(offset), rules.Forever), nil
	case !hasReading, stopped && (!hasOffset || unsigned != typed):
		return 0, timeError("malformed", "%s is not a time such as 12:05", typed)
	case !c.Start().Set:
		return rules.Forever, nil
	case unsigned != typed:
		return c.Start().Value.Add(-reading), nil
	case !stopped:
		return c.MomentOf(reading), nil
	}
	stop, found := c.stopAt(reading)
	if !found || c.At(stop.Add(offset))/rules.Second != reading/rules.Second {
		return 0, timeError("noStop", "the clock was not standing still at %s", typed)
	}
	return stop.Add(offset), nil
}

// stopAt returns when the clock first stopped within the second that it shows at a reading.
func (c Clock) stopAt(reading rules.Millis) (rules.Stamp, bool) {
	runs := c.runsUntil(c.end)
	i := slices.IndexFunc(runs, func(run Span) bool {
		return run.To != rules.Forever && c.At(run.To)/rules.Second == reading/rules.Second
	})
	if i < 0 {
		return 0, false
	}
	return runs[i].To, true
}

var durationPattern = regexp.MustCompile(`^(?:(\d{1,2}):)?(\d{1,4}):([0-5]\d)(?:[.,](\d{1,3}))?$`)

// parseDuration reads "12:05", "12:05.3" or "1:02:05".
func parseDuration(typed string) (rules.Millis, bool) {
	parts := durationPattern.FindStringSubmatch(typed)
	if parts == nil {
		return 0, false
	}
	parts[4] = (parts[4] + "000")[:3]
	var duration rules.Millis
	for i, unit := range []rules.Millis{60 * rules.Minute, rules.Minute, rules.Second, 1} {
		count, _ := strconv.Atoi(parts[1+i]) // absent hours are none
		duration += rules.Millis(count) * unit
	}
	return duration, true
}

func timeError(reason, format, time string) error {
	return rules.Errorf(rules.Invalid, format, rules.Quote(time)).Because("time."+reason, "Time", time)
}
