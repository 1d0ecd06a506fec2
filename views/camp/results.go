package camp

import (
	"context"

	"campref/rules"
	"campref/views"
)

func (p pages) Results(ctx context.Context) views.Results {
	results := views.Results{Placings: map[rules.TeamID]views.Placing{}, Log: p.log().Table(ctx, nil, nil)}
	for _, team := range p.state.Table.Teams {
		results.Placings[team.ID] = views.Placing{Outcome: points(ctx, team.Points)}
	}
	return results
}
