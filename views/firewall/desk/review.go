package desk

import (
	"fmt"

	game "campref/rules/firewall"
	"campref/views"
)

// reviewEffect shows what a form's records would do to the result.
func reviewEffect(before, after *game.State, page views.Game) views.Review {
	effect := game.Compare(before, after, page.ViewContext)
	return views.Review{
		Needed:  effect.NeedsConsent(),
		Content: effectPanel(New(page, after), effect),
		Outcome: fmt.Sprint(after.Ranks(), effect.Ends, effect.Reopens),
	}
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
