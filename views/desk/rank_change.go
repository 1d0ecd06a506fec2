package desk

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
)

// RankChange is the one review of before and after: a game as it is, and as some records would leave it.
type RankChange struct {
	Before, After views.Game
	// Lines draws the standings of either game. Without Lines the standings have only ranks and names.
	Lines func(ctx context.Context) (before, after []Line)
	// Above and Below are what else the game has to say, around the two standings. Either may be nil.
	Above, Below templ.Component
}

// Review is needed if a rank changes.
func (c RankChange) Review() views.Review {
	review := views.Review{Needed: c.changesRanks(), Content: c.panel(), Outcome: fmt.Sprint(c.After.Ranking().Ranks())}
	if c.changesWinner() {
		review.Confirm = c.confirmLabel()
	}
	return review
}

// PointsChange is the RankChange of a game that ranks by points.
func PointsChange(before, after views.Game) RankChange {
	return RankChange{Before: before, After: after, Lines: func(ctx context.Context) (_, _ []Line) {
		points := func(place rules.Place) string { return views.PointsOfPlace(ctx, place) }
		return linesOf(before, points), linesOf(after, points)
	}}
}

func (c RankChange) changesRanks() bool {
	return !maps.Equal(c.Before.Ranking().Ranks(), c.After.Ranking().Ranks())
}

// changesWinner reports whether the game would be over, with other winners than it has now.
func (c RankChange) changesWinner() bool {
	return c.After.Stage() == rules.Ended && !slices.Equal(c.Before.Ranking().Winners(), c.After.Ranking().Winners())
}

// headline says who would win instead of whom.
func (c RankChange) headline(ctx context.Context) string {
	was, will := c.Before.Ranking().Winners(), c.After.Ranking().Winners()
	id := "effect.winner"
	switch {
	case len(will) > 1:
		id = "effect.winner.shared"
	case len(was) > 1 || c.Before.Stage() != rules.Ended:
		id = "effect.winner.alone"
	}
	return t(ctx, id, "New", c.After.TeamNames(ctx, will), "Old", c.After.TeamNames(ctx, was))
}

func (c RankChange) lines(ctx context.Context) (before, after []Line) {
	if c.Lines != nil {
		return c.Lines(ctx)
	}
	none := func(rules.Place) string { return "" }
	return linesOf(c.Before, none), linesOf(c.After, none)
}

// linesOf gives each team its figure, and marks the winners of a game that is over.
func linesOf(game views.Game, figure func(rules.Place) string) (lines []Line) {
	for _, place := range game.Ranking().Places {
		lines = append(lines, Line{Team: place.Team, Rank: place.Rank, Figure: figure(place), Marked: place.Rank == 1 && game.Stage() == rules.Ended})
	}
	return lines
}

// linkIfLong gives each line of a long comparison the line that it was, and reports whether it is long.
func linkIfLong(before, after []Line) bool {
	const mostStacked = 8
	if len(after) <= mostStacked {
		return false
	}
	for to, line := range after {
		after[to].Was = &before[slices.IndexFunc(before, func(other Line) bool { return other.ID == line.ID })]
	}
	return true
}

// slopeRow is the height of one line of the standings in the units of the slopes.
const slopeRow = 60

// slope is an arrow from the middle of one line to the middle of another.
func slope(from, to int) string {
	drop := (to - from) * slopeRow
	return fmt.Sprintf("M10 %dc40 0 30 %d 74 %[2]dm-7-7 7 7-7 7", from*slopeRow+slopeRow/2, drop)
}

// rankMove says whether a team's rank goes "up" or "down", or is the "same".
func rankMove(before, after Line) string {
	switch {
	case after.Rank < before.Rank:
		return "up"
	case after.Rank > before.Rank:
		return "down"
	default:
		return "same"
	}
}
