package breach

import (
	"context"
	"unicode/utf8"

	game "campref/rules/breach"
)

var sides = []game.Side{game.Attack, game.Defence}

// icons are outlines in a square of 24: a padlock, a screen, a person, and a star for any category.
var icons = map[game.Category]string{
	"physical":       "M4 10h2V7a6 6 0 0 1 12 0v3h2v13H4zm5 0h6V7a3 3 0 0 0-6 0zm2 4v5h2v-5z",
	"technical":      "M1 3h22v15h-9v2h4v2H6v-2h4v-2H1zm3 3v9h16V6z",
	"organisational": "M12 1a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM2 23a10 10 0 0 1 20 0z",
	"":               "m12 0 3 9 9 3-9 3-3 9-3-9-9-3 9-3z",
}

// pips are the places of a die's spots, in a square of nine.
var pips = [7][]int{1: {4}, 2: {0, 8}, 3: {0, 4, 8}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

func isLong(name string) bool { return utf8.RuneCountInString(name) > 16 }

// fitOf says how the projector, which cannot scroll, has room for one side's cards: in full, in small
// print, or as their figures alone.
func fitOf(ctx context.Context, cards []game.Played) string {
	lines := func(lettersInLine int) (count int) {
		for _, card := range cards {
			count += 1 + utf8.RuneCountInString(cardName(ctx, card.Card)+remark(ctx, card))/lettersInLine
		}
		return count
	}
	switch {
	case lines(26) <= 3:
		return "full"
	case lines(36) <= 4:
		return "small"
	default:
		return "figures"
	}
}

// remark says what became of a played card, if anything did.
func remark(ctx context.Context, card game.Played) string {
	switch {
	case card.Cheated():
		return " (" + t(ctx, "breach.cheated", "Die", card.Die) + ")"
	case card.BoughtOff:
		return " (" + t(ctx, "breach.boughtOff") + ")"
	case card.Die > 0:
		return " (" + t(ctx, "breach.honest", "Die", card.Die) + ")"
	default:
		return ""
	}
}
