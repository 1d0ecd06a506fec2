package breach

import (
	"context"
	"slices"
	"strings"

	game "campref/rules/breach"
)

// line is a line of the story: one entry, or a run of one player's discards.
type line struct {
	game.StoryEntry
	Count int
}

func linesOf(story []game.StoryEntry) []line {
	var lines []line
	for i, entry := range story {
		if entry.What == game.Discarded && i > 0 && story[i-1].What == game.Discarded && story[i-1].Team == entry.Team {
			lines[len(lines)-1].Count++
		} else {
			lines = append(lines, line{entry, 1})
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

// ending returns the lines that say why the game is over: a bankruptcy with its cause, or the last line.
func ending(view game.PublicView) []line {
	first := len(view.Story) - 1
	for first > 0 && view.Story[first].What == game.Ruined {
		first--
	}
	return linesOf(view.Story[first:])
}

// lineText words a line.
func lineText(ctx context.Context, view game.PublicView, entry line) string {
	values := []any{
		"Team", nameOf(view, entry.Team),
		"Dice", diceSum(entry.Dice),
		"Round", entry.Round,
		"Organisation", string(entry.Organisation),
		"Level", entry.Level,
		"Money", Money(ctx, entry.Money),
	}
	id := "breach.story." + string(entry.What)
	switch entry.What {
	case game.RolledToChoose, game.RolledToStart:
		if entry.AfterTie {
			id = "breach.story.rolledAgain"
		}
	case game.Discarded:
		values = append(values, "Count", entry.Count)
	case game.Upgraded:
		values = append(values, "Field", field(ctx, entry.Side, entry.Category))
	case game.Taxed:
		values = append(values, "Deck", t(ctx, "breach.deck."+string(entry.Deck)))
	case game.EventDrawn:
		values = append(values, "Card", cardName(ctx, entry.Card.Card), "Effect", actualEffect(ctx, view, entry.StoryEntry))
	case game.Defended, game.BoughtOff:
		values = append(values, "Card", playedName(ctx, *entry.Card))
	case game.Attacked, game.Resolved:
		battle := entry.Battle
		cards := make([]string, len(battle.AttackCards))
		for i, card := range battle.AttackCards {
			cards[i] = playedName(ctx, card)
		}
		values = append(values, "Target", nameOf(view, battle.Target), "Field", field(ctx, game.Attack, battle.Category),
			"Cards", strings.Join(cards, ", "), "Attack", battle.Attack(), "Defence", battle.Defence())
		if entry.What == game.Resolved && battle.Margin() == 0 {
			id += ".held"
		}
	}
	return t(ctx, id, values...)
}

// lastOutcome returns the latest attack or event, which stays on show until the next roll.
func lastOutcome(view game.PublicView) (game.StoryEntry, bool) {
	for _, entry := range slices.Backward(view.Story) {
		switch entry.What {
		case game.Resolved, game.EventDrawn:
			return entry, true
		case game.Rolled, game.TakenBack:
			return entry, false
		}
	}
	return game.StoryEntry{}, false
}
