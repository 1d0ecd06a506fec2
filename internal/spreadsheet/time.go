package spreadsheet

import (
	"regexp"
	"strings"
	"time"
)

// clockText is a stopwatch time, "25:10" or "1:02:09.5", or a text that contains some, "0:05–0:32". A spreadsheet takes
// 25:10 for 25 hours, so each is written with its hours.
type clockText string

var (
	clockPattern = regexp.MustCompile(`\d+(:\d\d)+`)
	duration     = regexp.MustCompile(`^(\d+):(\d\d):(\d\d(\.\d+)?)$`)
)

func (t clockText) withHours() string {
	return clockPattern.ReplaceAllStringFunc(string(t), func(found string) string {
		if strings.Count(found, ":") > 1 {
			return found
		}
		return "0:00:00"[:max(2, len("0:00:00")-len(found))] + found
	})
}

// duration converts a single time to a number of days, as XLSX stores it, and a format that shows all its digits.
func (t clockText) duration() (days float64, format string, ok bool) {
	parts := duration.FindStringSubmatch(t.withHours())
	if parts == nil {
		return 0, "", false
	}
	length, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return length.Hours() / 24, "[h]:mm:ss" + ".000"[:min(len(parts[4]), 4)], err == nil
}
