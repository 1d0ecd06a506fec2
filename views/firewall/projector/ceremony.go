package projector

import (
	"context"
	"fmt"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views/firewall/cards"
	"campref/views/projector"
)

func ceremonyOf(ctx context.Context, view game.PublicView) projector.Ceremony {
	ceremony := projector.Ceremony{
		Title: view.Game.Name, Tags: ceremonyTags(view), Banner: cards.Wordmark(view.Settings),
		Question: t(ctx, "ceremony.opening"), Teams: len(view.Teams),
	}
	if view.Ceremony == nil {
		return ceremony
	}
	for _, colour := range view.Settings.Colours {
		look := cards.LookOf(view.Settings, colour)
		ceremony.Sparks = append(ceremony.Sparks, projector.Spark{Path: look.Symbol, Shade: look.Shade})
	}
	all := standingsOf(view.Ceremony.Called)
	for i, team := range view.Ceremony.Called {
		wall := wallOf(team.Row)
		trophy := standing(wall)
		if len(trophy) == 0 {
			trophy = wall
		}
		ceremony.Called = append(ceremony.Called, projector.Called{
			Rank: team.Rank, Name: team.Name,
			Outcome: Outcome(ctx, team.Standing, all), Figure: figure(ctx, team.Standing, all), Why: why(ctx, view.Ceremony.Called[:i+1]),
			Picture: cards.Wall(view.Settings, wall), Trophy: cards.TeamWall(view.Settings, team.Standing, trophy),
		})
	}
	return ceremony
}

func wallOf(row []game.ShownCard) []cards.Card {
	wall := make([]cards.Card, len(row))
	for i, card := range row {
		wall[i] = cards.Card{Colour: card.Colour, Number: card.Number, Face: cards.Shown}
		if card.Turned {
			wall[i].Face = cards.Turned
		}
	}
	return wall
}

// figure is a team's result in a few words.
func figure(ctx context.Context, team game.Standing, all []game.Standing) string {
	if team.Dropped || team.OutClock.Set || team.Approximate() {
		return ShortOutcome(ctx, team, all)
	}
	return t(ctx, "ceremony.cards", "Count", team.Unrevealed)
}

// why explains the place of the team that was called last, against the team that was called before.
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
	return t(ctx, "ceremony.why."+string(team.Why), "Team", called[len(called)-2].Name,
		"Count", int(team.Margin), "Time", time, "Rank", team.Rank)
}

// fraction gives tenths of a second, or thousandths for a margin that tenths would show as none.
func fraction(margin rules.Millis) string {
	if margin < 100 {
		return fmt.Sprintf("%03d", margin)
	}
	return fmt.Sprint(int(margin % rules.Second / 100))
}

// Outcome says in a line how a team finished, and whether a ruling says so.
func Outcome(ctx context.Context, team game.Standing, all []game.Standing) string {
	if team.Ruled && !team.Dropped {
		return plainOutcome(ctx, team, all) + " (" + t(ctx, "outcome.ruled") + ")"
	}
	return plainOutcome(ctx, team, all)
}

func plainOutcome(ctx context.Context, team game.Standing, all []game.Standing) string {
	switch {
	case team.Dropped:
		return t(ctx, "team.dropped")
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
	case team.Dropped:
		return t(ctx, "team.dropped")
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
