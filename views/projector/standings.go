package projector

import (
	"slices"

	"github.com/a-h/templ"
)

// Line is one team in a ranked list.
type Line struct {
	ID           int // lets the line slide to its new place
	Rank, Figure string
	Name         string
	Picture      templ.Component // beside the figure, if there is one
	Note         templ.Component // at the line's end, if there is one
	Leads, Out   bool
	Unsure       bool // the figure may be behind
}

// Density names the layout that fits so many teams on one screen.
func Density(teams int) string {
	switch {
	case teams <= 4:
		return "few"
	case teams <= 6:
		return "some"
	case teams <= OneColumn:
		return "several"
	case teams <= 2*OneColumn:
		return "many"
	default:
		return "crowded"
	}
}

// OneColumn is the most teams that a list has before it takes two columns.
const OneColumn = 8

// OnePage is the most teams that fit on the screen.
const OnePage = 24

// pagesOf splits a list evenly into the fewest pages.
func pagesOf(lines []Line) [][]Line {
	pages := (len(lines) + OnePage - 1) / OnePage
	return slices.Collect(slices.Chunk(lines, (len(lines)+pages-1)/pages))
}
