package breach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	game "campref/rules/breach"
	"campref/views/i18n"
)

// printedEffect says what an event's card promises, and to whom.
func printedEffect(ctx context.Context, event *game.Event) string {
	text := effectOnOne(ctx, event, game.Effect{Money: event.Money, Levels: event.Level, Cards: event.Cards})
	if event.Everyone {
		return t(ctx, "breach.effect.everyone", "Effect", text)
	}
	return text
}

// actualEffect says what an event in the story did. It names the players if they did not all fare alike.
func actualEffect(ctx context.Context, view game.PublicView, entry game.StoryEntry) string {
	event := entry.Card.Event
	var texts []string
	players := map[string][]string{}
	for _, effect := range entry.Effects {
		text := effectOnOne(ctx, event, effect)
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
		players[text] = append(players[text], nameOf(view, effect.Team))
	}
	switch {
	case !event.Everyone:
		return texts[0]
	case len(texts) == 1:
		return t(ctx, "breach.effect.everyone", "Effect", texts[0])
	}
	for i, text := range texts {
		texts[i] = i18n.Join(ctx, players[text], ", ") + ": " + text
	}
	return strings.Join(texts, "; ")
}

func effectOnOne(ctx context.Context, event *game.Event, effect game.Effect) string {
	var parts []string
	if event.Money != 0 {
		parts = append(parts, signedMoney(ctx, effect.Money))
	}
	if event.Level != 0 {
		parts = append(parts, levelEffect(ctx, event, effect))
	}
	switch {
	case effect.Cards > 0:
		parts = append(parts, t(ctx, "breach.effect.draw."+string(event.Side), "Count", effect.Cards))
	case effect.Cards < 0:
		parts = append(parts, t(ctx, "breach.effect.lose", "Count", -effect.Cards))
	case event.Cards != 0:
		parts = append(parts, t(ctx, "breach.effect.noCards"))
	}
	return strings.Join(parts, ", ")
}

func levelEffect(ctx context.Context, event *game.Event, effect game.Effect) string {
	name := field(ctx, event.Side, event.Category)
	if effect.Levels == 0 {
		return t(ctx, "breach.effect.levelStays", "Field", name, "Level", effect.Level)
	}
	return t(ctx, "breach.effect.level", "Field", name, "Change", strings.Replace(fmt.Sprintf("%+d", effect.Levels), "-", "−", 1))
}
