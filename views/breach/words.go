package breach

import (
	"context"
	"fmt"
	"strings"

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

// effect says what an event does, and to whom.
func effect(ctx context.Context, event *game.Event) string {
	var parts []string
	switch {
	case event.Money > 0:
		parts = append(parts, "+"+money(ctx, event.Money))
	case event.Money < 0:
		parts = append(parts, money(ctx, event.Money))
	}
	if event.Level != 0 {
		change := strings.Replace(fmt.Sprintf("%+d", event.Level), "-", "−", 1)
		parts = append(parts, t(ctx, "breach.effect.level", "Field", field(ctx, event.Side, event.Category), "Change", change))
	}
	switch {
	case event.Cards > 0:
		parts = append(parts, t(ctx, "breach.effect.draw."+string(event.Side), "Count", event.Cards))
	case event.Cards < 0:
		parts = append(parts, t(ctx, "breach.effect.lose", "Count", -event.Cards))
	}
	if event.Everyone {
		return t(ctx, "breach.effect.everyone", "Effect", strings.Join(parts, ", "))
	}
	return strings.Join(parts, ", ")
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
	sum := fmt.Sprintf("%d × %s", battle.Margin(), money(ctx, battle.PerPoint))
	if bonus := battle.APTs() * battle.PerAPT; bonus > 0 {
		sum += " + " + money(ctx, bonus) + " (APT)"
	}
	id := "breach.verdict.stronger"
	if lead == 0 {
		id = "breach.verdict.igla"
	}
	return t(ctx, id, "Count", lead, "Sum", sum, "Money", money(ctx, battle.Damage()))
}

// status says what the game is waiting for.
func status(ctx context.Context, view game.PublicView) string {
	switch view.State {
	case rules.Paused:
		return t(ctx, "stage.paused")
	case rules.Ended:
		if view.Teams[1].Rank == 1 {
			return t(ctx, "breach.status.shared")
		}
		return t(ctx, "breach.status.won", "Team", view.Teams[0].Name)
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
