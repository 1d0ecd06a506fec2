package projector

import (
	"fmt"
	"math"
)

// Spark is a shape in a square of 24, as an SVG path, and its colour.
type Spark struct{ Path, Shade string }

// burst is one firework, on a sky of 1280 by 300.
type burst struct{ x, y, rings, sparks int }

var bursts = []burst{{128, 134, 3, 10}, {1152, 150, 3, 10}, {262, 240, 1, 7}, {1022, 250, 1, 7}, {318, 104, 2, 8}, {962, 104, 2, 8}}

// transforms place the sparks around the burst's middle. Each ring is wider than the last, and its sparks larger.
func (b burst) transforms() []string {
	var all []string
	for ring := 1; ring <= b.rings; ring++ {
		for i := range b.sparks {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + float64(ring)/2) / float64(b.sparks))
			radius, size := float64(6+24*ring), 0.8-0.22*float64(b.rings-ring)
			all = append(all, fmt.Sprintf("translate(%.0f %.0f) scale(%.2f)", float64(b.x)+radius*sin-12*size, float64(b.y)+radius*cos-12*size, size))
		}
	}
	return all
}
