package evening

import (
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/breach"
	"campref/views/desk"
)

// review asks before a correction changes the teams' ranks or the best players. A table's first result is meant to
// change them, and needs no review.
func review(before, after pages) views.Review {
	was, will := before.state, after.state
	if len(will.Awaited()) < len(was.Awaited()) {
		return views.Review{}
	}
	review := desk.PointsChange(before.Game, after.Game).Review()
	samePlace := func(a, b game.PublicFinisher) bool { return a.Label == b.Label && a.Rank == b.Rank }
	if bestWere, best := was.BestPlayers(rules.Organiser), will.BestPlayers(rules.Organiser); !slices.EqualFunc(bestWere, best, samePlace) {
		if !review.Needed {
			review.Needed, review.Content = true, templ.NopComponent
		}
		review.Content, review.Outcome = templ.Join(review.Content, bestPlayersChange(bestWere, best)), review.Outcome+fmt.Sprint(best)
	}
	return review
}

// withDoubts also asks if a table's places are not those that its money gives.
func (p pages) withDoubts(ctx context.Context, table int, review views.Review) views.Review {
	var lines []string
	seats := p.view().Tables[table-1].Seats
	for _, doubt := range p.state.Doubts(table) {
		var players [2]string
		for i, seat := range doubt.Seats {
			players[i] = t(ctx, "evening.doubt.player", "Name", nameOf(seats[seat].PublicPlayer),
				"Place", views.Place(ctx, seats[seat].Rank.Value), "Money", breach.Money(ctx, doubt.Money[i]))
		}
		lines = append(lines, t(ctx, fmt.Sprint("evening.doubt.", doubt.OfGame), "First", players[0], "Second", players[1]))
	}
	if lines == nil {
		return review
	}
	if !review.Needed {
		review = views.Review{Needed: true, Content: templ.NopComponent, Confirm: desk.Text(t(ctx, "evening.doubt.confirm"))}
	}
	review.Content = templ.Join(doubtList(lines), review.Content)
	return review
}
