package debrief

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/firewall/debrief"
	"campref/views/firewall/cards"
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
		fmt.Fprintf(&path, "H%.2fV%.2f", c.x(level.From), c.y(level.Unrevealed))
	}
	return path.String() + "H100V100Z"
}

func (c chart) x(time rules.Millis) float64 { return 100 * float64(time) / float64(c.length) }

func (c chart) y(count int) float64 { return 100 - 100*float64(count)/float64(c.top) }

// band is one card for as long as it lay face down.
type band struct {
	colour game.Colour
	path   string
}

// bands stack a row's face-down cards into a wall whose height is the count. A card lies on the cards that outlast it.
func (c chart) bands(row []debrief.CardTimes) []band {
	until := func(life debrief.CardTimes) rules.Millis { return life.Turned.Or(c.length) }
	stack := slices.SortedStableFunc(slices.Values(cards.Drawn(row)), func(a, b debrief.CardTimes) int {
		return cmp.Or(cmp.Compare(until(b), until(a)), cmp.Compare(a.Arrived, b.Arrived))
	})
	bands := make([]band, len(stack))
	var below []rules.Millis // when each of the cards lower in the stack arrived, in order
	for i, life := range stack {
		// A band rises by one whenever a card arrives that will outlast the band's card.
		height, _ := slices.BinarySearch(below, life.Arrived+1)
		var path strings.Builder
		for from := life.Arrived; from < until(life); height++ {
			to := until(life)
			if height < len(below) {
				to = min(to, below[height])
			}
			if to > from {
				fmt.Fprintf(&path, "M%.2f %.2fH%.2fV%.2fH%.2[1]fZ", c.x(from), c.y(height), c.x(to), c.y(height+1))
			}
			from = to
		}
		bands[i] = band{life.Colour, path.String()}
		below = append(below, life.Arrived)
		slices.Sort(below)
	}
	return bands
}
