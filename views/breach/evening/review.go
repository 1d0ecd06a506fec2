package evening

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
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
