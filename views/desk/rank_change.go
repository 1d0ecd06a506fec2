package desk

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"campref/rules"
	"campref/views"
)

// RankChange is a game as it is, and as some records would leave it.
type RankChange struct {
	Before, After views.Game
	// Was and Will word a record that is being corrected, if one is.
	Was, Will string
}

// Review compares the two rankings, each place with its figure. It is needed always, or if a rank changes.
func (c RankChange) Review(always bool, figure func(context.Context, rules.Place) string) views.Review {
	review := views.Review{Needed: always || c.changesRanks(), Content: c.panel(figure), Outcome: fmt.Sprint(ranksOf(c.After.Ranking()))}
	if c.ChangesWinner() {
		review.Confirm = c.ConfirmLabel()
	}
	return review
}

func ranksOf(ranking rules.Ranking) map[rules.TeamID]int {
	ranks := map[rules.TeamID]int{}
	for _, place := range ranking.Places {
		ranks[place.ID] = place.Rank
	}
	return ranks
}

func (c RankChange) changesRanks() bool {
	return !maps.Equal(ranksOf(c.Before.Ranking()), ranksOf(c.After.Ranking()))
}

// ChangesWinner reports whether the game would be over, with other winners than it has now.
func (c RankChange) ChangesWinner() bool {
	return c.After.Stage() == rules.Ended && !slices.Equal(c.Before.Ranking().Winners(), c.After.Ranking().Winners())
}

// Headline says who would win instead of whom.
func (c RankChange) Headline(ctx context.Context) string {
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

func linesOf(ranking rules.Ranking) []Line {
	lines := make([]Line, len(ranking.Places))
	for i, place := range ranking.Places {
		lines[i] = Line{Team: place.Team, Rank: place.Rank}
	}
	return lines
}

// linesWith adds each team's figure, and marks the winners of a game that is over.
func linesWith(ctx context.Context, game views.Game, figure func(context.Context, rules.Place) string) []Line {
	ranking := game.Ranking()
	lines := linesOf(ranking)
	for i, place := range ranking.Places {
		lines[i].Figure, lines[i].Marked = figure(ctx, place), place.Rank == 1 && game.Stage() == rules.Ended
	}
	return lines
}
