package camp

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"campref/views/i18n"
)

// The size of a chart's columns taken together.
const chartWidth, chartHeight = 200.0, 52.0

// rankPlot is one team's rank after each day, among so many teams.
type rankPlot struct {
	ranks []int
	teams int
}

func (p rankPlot) x(column float64) float64 { return chartWidth / float64(len(p.ranks)) * column }

func (p rankPlot) y(rank int) float64 { return chartHeight * float64(rank-1) / float64(p.teams) }

// outline is the SVG path around all the columns.
func (p rankPlot) outline() string {
	var steps strings.Builder
	for i, rank := range p.ranks {
		fmt.Fprintf(&steps, "V%.1fH%.1f", p.y(rank), p.x(float64(i+1)))
	}
	return fmt.Sprintf("M0 %v%sV%[1]vz", chartHeight, steps.String())
}

// label gives the ranks to a screen reader.
func (p rankPlot) label(ctx context.Context) string {
	var numbers []string
	for _, rank := range p.ranks {
		numbers = append(numbers, strconv.Itoa(rank))
	}
	return i18n.Join(ctx, numbers, ", ")
}

// isNumbered reports whether a column has room for its number. The last column always has.
func (p rankPlot) isNumbered(column int) bool {
	const roomForAll, roomForSome = 14, 8
	last := len(p.ranks) - 1
	return last < roomForAll || (last-column)%(1+last/roomForSome) == 0
}
