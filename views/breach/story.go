package breach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	game "campref/rules/breach"
)

// line is a line of the story: one happening, or a run of one player's discards.
type line struct {
	game.StoryEntry
	Count int
}

func linesOf(story []game.StoryEntry) []line {
	var lines []line
	for i, happening := range story {
		if happening.What == game.Discarded && i > 0 && story[i-1] == happening {
			lines[len(lines)-1].Count++
		} else {
			lines = append(lines, line{happening, 1})
		}
	}
	return lines
}

func newestFirst(story []game.StoryEntry) []line {
	lines := linesOf(story)
	slices.Reverse(lines)
	return lines
}

// recent returns the latest lines, newest first. A view has only the end of the story, so discards at
// its very start may be part of a longer run, and are left out sooner than miscounted.
func recent(view game.PublicView) []line {
	lines := newestFirst(view.Story)
	if oldest := len(lines) - 1; oldest > 0 && lines[oldest].What == game.Discarded {
		return lines[:oldest]
	}
	return lines
}

// ending returns the lines that say why the game is over: the blow and whom it ruined, or the last word.
func ending(view game.PublicView) []line {
	first := len(view.Story) - 1
	for first > 0 && view.Story[first].What == game.Ruined {
		first--
	}
	return linesOf(view.Story[first:])
}

// tell words a line.
func tell(ctx context.Context, view game.PublicView, h line) string {
	values := []any{
		"Team", nameOf(view, h.Team),
		"Dice", fmt.Sprintf("%d\u00a0+\u00a0%d\u00a0=\u00a0%d", h.Dice[0], h.Dice[1], h.Dice[0]+h.Dice[1]),
		"Round", h.Round,
		"Organisation", string(h.Organisation),
		"Level", h.Level,
		"Money", money(ctx, h.Money),
	}
	id := "breach.told." + string(h.What)
	switch h.What {
	case game.Discarded:
		values = append(values, "Count", h.Count)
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

// spotlight returns the latest attack or event, which stays on show until the next roll.
func spotlight(view game.PublicView) (game.StoryEntry, bool) {
	for _, happening := range slices.Backward(view.Story) {
		switch happening.What {
		case game.Resolved, game.EventStruck:
			return happening, true
		case game.Rolled, game.TakenBack:
			return happening, false
		}
	}
	return game.StoryEntry{}, false
}
