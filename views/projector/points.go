package projector

import (
	"context"

	"campref/rules"
	"campref/views"
)

// Stars are the fireworks of a ceremony that has no shapes of its own.
var Stars = []Spark{{Path: star, Shade: "#ffd21f"}, {Path: star, Shade: "#ff8a1f"}, {Path: star, Shade: "#f8f4ea"}}

const star = "m12 1 3.2 7.4 7.8.8-6 5.2 1.8 7.8L12 18l-6.8 4.2L7 14.4 1 9.2l7.8-.8z"

// Scorer is a team in a ranking by points.
type Scorer struct {
	rules.Team
	Rank   int
	Points rules.Points
}

// CallScorer adds the next team up, with its lead over the team that was called before.
func (c *Ceremony) CallScorer(ctx context.Context, s Scorer) {
	called := Called{Rank: s.Rank, Name: s.Name, Outcome: views.Points(ctx, s.Points), Figure: views.Points(ctx, s.Points)}
	switch below := c.lastScorer; {
	case below == nil || below.Dropped:
	case below.Rank == s.Rank:
		called.Why = t(ctx, "ceremony.why.shared", "Team", below.Name, "Rank", s.Rank)
	case s.Points > below.Points:
		called.Why = t(ctx, "wall.ahead", "Points", views.Points(ctx, s.Points-below.Points), "Team", below.Name)
	}
	c.Called, c.lastScorer = append(c.Called, called), &s
}
