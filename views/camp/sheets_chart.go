package camp

import (
	"slices"

	"campref/rules"
	game "campref/rules/camp"
)

// A sheet has room across for so many teams, and for so many with their names upright.
const teamsAcross, namesAcross = 12, 6

// teamBlocks splits the teams evenly into the fewest tables that fit across a sheet.
func teamBlocks(teams []game.Standing) [][]game.Standing {
	blocks := make([][]game.Standing, (len(teams)+teamsAcross-1)/teamsAcross)
	for i := range blocks {
		blocks[i] = teams[i*len(teams)/len(blocks) : (i+1)*len(teams)/len(blocks)]
	}
	return blocks
}

// heldInOrder lists the activities by the day on which each was first held, since a week is often planned in another order.
func heldInOrder(days []game.DayOfPlay) (held []*game.Activity) {
	for _, day := range days {
		for _, paid := range day.Rounds {
			if !slices.Contains(held, paid.Round.Activity) {
				held = append(held, paid.Round.Activity)
			}
		}
	}
	return held
}

func tookPart(activity *game.Activity, team rules.TeamID) bool {
	return slices.ContainsFunc(activity.Rounds, func(round *game.Round) bool { return round.Ranks[team.Index()].Set })
}

// wonOutright is false in an activity of several rounds, which has no one winner.
func wonOutright(activity *game.Activity, team rules.TeamID) bool {
	return len(activity.Rounds) == 1 && slices.Contains(activity.Rounds[0].Winners(), team)
}
