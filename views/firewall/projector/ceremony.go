package projector

import (
	"context"
	"fmt"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
)

// why explains the place of the team that was called last, against the one before it.
func why(ctx context.Context, called []game.Called) string {
	team := called[len(called)-1]
	if team.Why == game.IsLast {
		return ""
	}
	margin := rules.Millis(team.Margin)
	time := margin.String()
	if margin < 10*rules.Second {
		time = t(ctx, "ceremony.seconds", "Whole", int(margin/rules.Second), "Fraction", fraction(margin))
	}
	return t(ctx, "ceremony.why."+string(team.Why), "Team", called[len(called)-2].Name, "Count", int(team.Margin), "Time", time)
}

// fraction gives tenths of a second, or thousandths for a margin that tenths would show as none.
func fraction(margin rules.Millis) string {
	if margin < 100 {
		return fmt.Sprintf("%03d", margin)
	}
	return fmt.Sprint(int(margin % rules.Second / 100))
}

// Outcome says in a line how a team finished.
func Outcome(ctx context.Context, team game.Standing, all []game.Standing) string {
	switch {
	case team.Unrevealed > 0:
		return t(ctx, "outcome.unrevealed", "Count", team.Unrevealed)
	case team.OutEarliest.Set:
		return t(ctx, "outcome.outRoughly", "Time", team.OutTime(all))
	case team.OutClock.Set:
		return t(ctx, "outcome.out", "Time", team.OutTime(all))
	case team.HadCard():
		return t(ctx, "outcome.none")
	default:
		return t(ctx, "outcome.never")
	}
}

// ShortOutcome is outcome for a table.
func ShortOutcome(ctx context.Context, team game.Standing, all []game.Standing) string {
	switch {
	case team.OutClock.Set:
		return t(ctx, "board.heldUntil") + " " + team.OutTime(all)
	case team.Approximate():
		return t(ctx, "outcome.timeUnknown")
	default:
		return t(ctx, "effect.left", "Count", team.Unrevealed)
	}
}

func standingsOf(called []game.Called) []game.Standing {
	var standings []game.Standing
	for _, team := range slices.Backward(called) {
		standings = append(standings, team.Standing)
	}
	return standings
}

// hidden reports whether the standings have been frozen from the start, so that there are none to show.
func hidden(view game.PublicView) bool {
	return view.Frozen && view.Settings.HideStandings && !slices.ContainsFunc(view.Teams, game.Standing.HadCard)
}

func nameIn(view game.PublicView, team rules.TeamID) string {
	return StandingIn(view.Teams, team).Name
}
