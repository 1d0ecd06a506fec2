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

// Call words the team's place in a ceremony, and its lead over the one that was called before, if any was.
func (s Scorer) Call(ctx context.Context, below *Scorer) Called {
	called := Called{Rank: s.Rank, Name: s.Name, Outcome: views.Points(ctx, s.Points), Figure: views.Points(ctx, s.Points)}
	switch {
	case below == nil || below.Dropped:
	case below.Rank == s.Rank:
		called.Why = t(ctx, "ceremony.why.shared", "Team", below.Name, "Rank", s.Rank)
	case s.Points > below.Points:
		called.Why = t(ctx, "wall.ahead", "Points", views.Points(ctx, s.Points-below.Points), "Team", below.Name)
	}
	return called
}
