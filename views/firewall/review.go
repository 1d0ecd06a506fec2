package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// reviewEffect shows what a form's records would do to the result.
func reviewEffect(before, after *game.State, page views.Game) views.Review {
	effect := game.Compare(before, after, page.ViewContext)
	return views.Review{
		Needed:  effect.NeedsConsent(),
		Content: effectPanel(newDesk(page, after), effect),
		Outcome: fmt.Sprint(after.Ranks(), effect.Ends, effect.Reopens),
	}
}

func standingIn(ranking []game.Standing, team rules.TeamID) game.Standing {
	return ranking[slices.IndexFunc(ranking, func(other game.Standing) bool { return other.ID == team })]
}

// move says whether a team's rank goes "up" or "down", or is the "same".
func move(before, after game.Standing) string {
	switch {
	case after.Rank < before.Rank:
		return "up"
	case after.Rank > before.Rank:
		return "down"
	default:
		return "same"
	}
}
