package debrief

import (
	"fmt"
	"strings"

	"campref/rules"
	"campref/rules/firewall/debrief"
)

// chart gives each team a plot of its own, all on one scale: counts are small whole numbers, so the
// lines of a shared plot would hide each other. A plot is 100 units each way.
type chart struct {
	top    int // the count at the top of each plot
	length rules.Millis
	lead   string // the outline of the highest count, drawn behind every team's
}

func (r review) chart() chart {
	c := chart{top: 1, length: r.timeline.Length}
	lead := debrief.UnrevealedCounts(r.timeline.Rows...)
	for _, level := range lead {
		c.top = max(c.top, level.Unrevealed)
	}
	c.lead = c.outline(lead)
	return c
}

// outline is the SVG path of a count over time, closed along the bottom.
func (c chart) outline(levels []debrief.UnrevealedCount) string {
	var path strings.Builder
	path.WriteString("M0 100")
	for _, level := range levels {
		x := 100 * float64(level.From) / float64(c.length)
		y := 100 - 100*float64(level.Unrevealed)/float64(c.top)
		fmt.Fprintf(&path, "H%.2fV%.2f", x, y)
	}
	return path.String() + "H100V100Z"
}
