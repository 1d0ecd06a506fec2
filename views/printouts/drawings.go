package printouts

import (
	"fmt"
	"strings"
)

// A brick's size in a wall eight bricks wide.
const brickWidth, brickHeight = 85, 39

func joints(courses int) string {
	var path strings.Builder
	for course := range courses {
		fmt.Fprintf(&path, "M0 %dh%d", course*brickHeight, 8*brickWidth)
		for x := brickWidth / (1 + course%2); x < 8*brickWidth; x += brickWidth {
			fmt.Fprintf(&path, "M%d %dv%d", x, course*brickHeight, brickHeight)
		}
	}
	return path.String()
}
