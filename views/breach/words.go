package breach

import (
	"cmp"
	"context"
	"fmt"

	"campref/rules"
	game "campref/rules/breach"
)

func nameOf(view game.PublicView, team rules.TeamID) string {
	if team == 0 {
		return ""
	}
	return view.Seat(team).Name
}

func playedName(ctx context.Context, card game.Played) string {
	if card.Cheated() {
		return cardName(ctx, card.Card) + remark(ctx, card)
	}
	return fmt.Sprintf("%s (+%d)", cardName(ctx, card.Card), card.Value)
}

func signedMoney(ctx context.Context, sum int) string {
	if sum > 0 {
		return "+" + Money(ctx, sum)
	}
	return Money(ctx, sum)
}

func diceSum(dice [2]int) string {
	return fmt.Sprintf("%d\u00a0+\u00a0%d\u00a0=\u00a0%d", dice[0], dice[1], dice[0]+dice[1])
}

// categoryName names a category. A market card has none, and fits any.
func categoryName(ctx context.Context, category game.Category) string {
	return t(ctx, "breach.category."+string(cmp.Or(category, "any")))
}

// damageSum shows how the damage of a successful attack adds up.
func damageSum(ctx context.Context, battle *game.Battle) string {
	sum := fmt.Sprintf("%d\u00a0×\u00a0%s", battle.Margin(), Money(ctx, battle.PerPoint))
	if bonus := battle.APTs() * battle.PerAPT; bonus > 0 {
		sum += " + " + Money(ctx, bonus) + " (APT)"
	}
	return sum
}

// verdict says why an attack succeeds or fails as it stands, and how the damage adds up.
func verdict(ctx context.Context, battle *game.Battle) string {
	lead := battle.Attack() - battle.Defence()
	switch {
	case lead < 0:
		return t(ctx, "breach.verdict.weaker")
	case battle.Margin() == 0:
		return t(ctx, "breach.verdict.tie")
	}
	id := "breach.verdict.stronger"
	if lead == 0 {
		id = "breach.verdict.igla"
	}
	return t(ctx, id, "Count", lead, "Sum", damageSum(ctx, battle), "Money", Money(ctx, battle.Damage()))
}

// finisherName gives nobody the credit for what a bot did in their seat.
func finisherName(ctx context.Context, view game.PublicView, team rules.TeamID) string {
	if view.Seat(team).HandedToBot {
		return t(ctx, "breach.botName")
	}
	return nameOf(view, team)
}

// status says what the game is waiting for.
func status(ctx context.Context, view game.PublicView) string {
	switch {
	case view.Hosting.Waiting && view.State == rules.Paused:
		return t(ctx, "breach.status.waiting")
	case view.State == rules.Paused:
		return t(ctx, "stage.paused")
	case view.State == rules.Ended && view.Hosting.Typed:
		return t(ctx, "breach.status.typed")
	case view.State == rules.Ended && view.Teams[1].Rank == 1:
		return t(ctx, "breach.status.shared")
	case view.State == rules.Ended:
		return t(ctx, "breach.status.won", "Team", finisherName(ctx, view, view.Teams[0].ID))
	default:
		return t(ctx, "breach.status."+string(view.Phase), "Team", nameOf(view, view.ToMove))
	}
}

func roundOf(ctx context.Context, view game.PublicView) string {
	if view.Round == 0 {
		return t(ctx, "breach.setup")
	}
	return t(ctx, "breach.round", "Round", view.Round, "Rounds", view.Rounds)
}

// guide explains the present phase, as it is for the player to move.
func guide(ctx context.Context, view game.PublicView) string {
	if view.Round == 1 {
		return t(ctx, "breach.guide.firstRound")
	}
	return t(ctx, "breach.guide."+string(view.Phase), "From", view.Seat(view.ToMove).Organisation.Value.MarketFrom())
}
