package breach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/breach"
)

// tell words a happening.
func tell(ctx context.Context, view game.PublicView, h game.Happening) string {
	values := []any{
		"Team", nameOf(view, h.Team),
		"Dice", fmt.Sprintf("%d + %d = %d", h.Dice[0], h.Dice[1], h.Dice[0]+h.Dice[1]),
		"Round", h.Round,
		"Organisation", string(h.Organisation),
		"Level", h.Level,
		"Money", money(ctx, h.Money),
	}
	id := "breach.told." + string(h.What)
	switch h.What {
	case game.Upgraded:
		values = append(values, "Field", field(ctx, h.Side, h.Category))
	case game.Taxed:
		values = append(values, "Deck", t(ctx, "breach.deck."+string(h.Deck)))
	case game.EventStruck:
		values = append(values, "Card", cardName(ctx, h.Card.Card), "Effect", effect(ctx, h.Card.Event))
	case game.Defended, game.BoughtOff:
		values = append(values, "Card", playedName(ctx, *h.Card))
	case game.Attacked, game.Resolved:
		battle := h.Battle
		cards := make([]string, len(battle.AttackCards))
		for i, card := range battle.AttackCards {
			cards[i] = playedName(ctx, card)
		}
		values = append(values, "Target", nameOf(view, battle.Target), "Field", field(ctx, game.Attack, battle.Category),
			"Cards", strings.Join(cards, ", "), "Attack", battle.Attack(), "Defence", battle.Defence())
		if h.What == game.Resolved && battle.Margin() == 0 {
			id += ".held"
		}
	}
	return t(ctx, id, values...)
}

func nameOf(view game.PublicView, team rules.TeamID) string {
	if team == 0 {
		return ""
	}
	return view.Seat(team).Name
}

func playedName(ctx context.Context, card game.Played) string {
	if card.Cheated() {
		return cardName(ctx, card.Card) + " (" + t(ctx, "breach.cheated", "Die", card.Die) + ")"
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
		return t(ctx, "stage.ended")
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

func newestFirst(story []game.Happening) []game.Happening {
	story = slices.Clone(story)
	slices.Reverse(story)
	return story
}

// spotlight returns the latest attack or event, which stays on show until the next roll.
func spotlight(view game.PublicView) (game.Happening, bool) {
	for _, happening := range slices.Backward(view.Story) {
		switch happening.What {
		case game.Resolved, game.EventStruck:
			return happening, true
		case game.Rolled, game.TakenBack:
			return happening, false
		}
	}
	return game.Happening{}, false
}
