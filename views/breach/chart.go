package breach

import (
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/breach"
)

// The plot's place in the chart's picture, which is 640 by 340.
const plotLeft, plotRight, plotTop, plotBottom = 85, 625, 15, 300

// chart is the players' money by round.
type chart struct {
	moneyByRound [][]int
	step         int // between the lines of the grid
	top          int
}

func chartOf(view game.PublicView) chart {
	highest := slices.Max(slices.Concat(view.MoneyByRound...))
	step := 1000 * (highest/5000 + 1)
	return chart{moneyByRound: view.MoneyByRound, step: step, top: (highest/step + 1) * step}
}

func (c chart) x(round int) int {
	return plotLeft + round*(plotRight-plotLeft)/max(1, len(c.moneyByRound)-1)
}

func (c chart) y(money int) int { return plotBottom - money*(plotBottom-plotTop)/c.top }

func (c chart) points(team rules.TeamID) string {
	points := make([]string, len(c.moneyByRound))
	for round, money := range c.moneyByRound {
		points[round] = fmt.Sprintf("%d,%d", c.x(round), c.y(money[team.Index()]))
	}
	return strings.Join(points, " ")
}

// labels reports whether a round has room for its number on the axis.
func (c chart) labels(round int) bool { return round%(len(c.moneyByRound)/16+1) == 0 }
