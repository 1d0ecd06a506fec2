package rules

import (
	"cmp"
	"maps"
	"slices"
)

// Summary sums up the games of a simulation, without keeping them.
type Summary interface {
	Add(game Played)
	Result() Simulation
}

// Simulation is what many bot games came to, ready for JSON.
type Simulation interface {
	// Measures lists the same for a terminal.
	Measures() []Measure
}

// Measure is one figure of a simulation.
type Measure struct {
	Name  string
	Value Cell
}

// Count returns a measure that is a whole number.
func Count(name string, count int) Measure { return Measure{Name: name, Value: NumberCell(count)} }

// Wins lists wins in the order of the winners' names.
func Wins(wins map[string]int) []Measure {
	var measures []Measure
	for _, name := range slices.Sorted(maps.Keys(wins)) {
		measures = append(measures, Count("Wins: "+name, wins[name]))
	}
	return measures
}

// Median returns the middle one of some values, or the upper of the middle two.
func Median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
