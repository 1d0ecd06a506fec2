package rules

import (
	"cmp"
	"maps"
	"slices"
)

// Report is a result in the form that the API sends, such as a game's standings.
type Report interface {
	// Table returns the same as headings and rows of text and whole numbers, for a terminal.
	Table() (headings []string, rows [][]any)
}

// Summary sums up the games of a simulation, without keeping them.
type Summary interface {
	Add(game Played)
	Result() Report
}

// Median returns the middle one of some values, or the upper of the middle two.
func Median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// WinRows lists wins by name, as rows of a table.
func WinRows(wins map[string]int) [][]any {
	var rows [][]any
	for _, name := range slices.Sorted(maps.Keys(wins)) {
		rows = append(rows, []any{"Wins: " + name, wins[name]})
	}
	return rows
}
