package rules

import (
	"fmt"
	"slices"
	"strings"
)

// CheckRange refuses a value of the named field that lies outside low to high.
func CheckRange[N ~int | ~int64](name string, value, low, high N) error {
	if value < low || value > high {
		return Errorf(Invalid, "%q must be from %d to %d", name, low, high).
			Because("range."+name, "Low", low, "High", high)
	}
	return nil
}

// CheckStamp refuses a value of the named field that is no moment of camp time.
func CheckStamp(name string, value Stamp) error { return CheckRange(name, value, 0, Forever-1) }

// CheckChoice refuses a value of the named field that is none of its few values.
func CheckChoice[T ~string](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return Errorf(Invalid, "%q must be one of %q, not %s", name, choices, Quote(string(value))).
			Because("choice", "Field", name, "Choices", strings.Trim(fmt.Sprintf("%q", choices), "[]"))
	}
	return nil
}
