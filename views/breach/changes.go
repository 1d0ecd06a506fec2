package breach

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	game "campref/rules/breach"
	"campref/views/i18n"
)

// changes returns what has just happened to the player. The player's own discards count as one change. They are left
// out once the player has a new question, which would seem to have caused them.
func (s seat) changes() (changes []game.Change) {
	for _, change := range s.Changes {
		switch discarded := change.Cause.What == game.Discarded; {
		case discarded && s.toMove() && s.Phase != game.PhaseDiscard:
		case discarded && len(changes) > 0: // discards come first, since every other move clears the list
			changes[0].Lost = slices.Concat(changes[0].Lost, change.Lost)
		default:
			changes = append(changes, change)
		}
	}
	return changes
}

// figures say by how much the money and the hand have changed.
func figures(ctx context.Context, change game.Change) (texts []string) {
	if change.Money != 0 || change.Cause.What == game.Resolved {
		texts = append(texts, signedMoney(ctx, change.Money))
	}
	if count := len(change.Gained); count > 0 {
		texts = append(texts, "+"+t(ctx, "breach.cards", "Count", count))
	}
	if count := len(change.Lost); count > 0 {
		texts = append(texts, "−"+t(ctx, "breach.cards", "Count", count))
	}
	return texts
}

// reason says why, as a headline and perhaps a second line.
func (s seat) reason(ctx context.Context, change game.Change) (headline, more string) {
	cause := change.Cause
	id := "breach.why." + string(cause.What)
	switch cause.What {
	case game.Rolled:
		return t(ctx, id, "Dice", diceSum(cause.Dice)), ""
	case game.Taxed:
		return t(ctx, id, "Deck", t(ctx, "breach.deck."+string(cause.Deck))), ""
	case game.Upgraded:
		return capitalise(t(ctx, id, "Field", field(ctx, cause.Side, cause.Category), "Level", cause.Level)), ""
	case game.Bought:
		return t(ctx, id), cardNames(ctx, change.Gained)
	case game.Defended, game.BoughtOff:
		return t(ctx, id, "Card", playedName(ctx, *cause.Card)), ""
	case game.EventDrawn:
		return t(ctx, id, "Card", cardName(ctx, cause.Card.Card)), s.eventDetails(ctx, change)
	case game.Resolved:
		return s.battleReason(ctx, cause.Battle)
	default:
		return t(ctx, id), ""
	}
}

// eventDetails says what the figures do not: the level, and which cards came or went.
func (s seat) eventDetails(ctx context.Context, change game.Change) string {
	event, effects := change.Cause.Card.Event, change.Cause.Effects
	mine := effects[slices.IndexFunc(effects, func(effect game.Effect) bool { return effect.Team == s.Team })]
	var parts []string
	if event.Level != 0 {
		parts = append(parts, levelEffect(ctx, event, mine))
	}
	switch {
	case len(change.Lost) > 0:
		parts = append(parts, t(ctx, "breach.why.lost", "Cards", cardNames(ctx, change.Lost)))
	case len(change.Gained) > 0:
		parts = append(parts, cardNames(ctx, change.Gained))
	case event.Cards != 0:
		parts = append(parts, t(ctx, "breach.effect.noCards"))
	}
	return capitalise(strings.Join(parts, "; "))
}

func (s seat) battleReason(ctx context.Context, battle *game.Battle) (headline, more string) {
	id, rival := "breach.why.attacker", battle.Target
	if s.Team == battle.Target {
		id, rival = "breach.why.target", battle.Attacker
	}
	more = t(ctx, "breach.why.totals", "Attack", battle.Attack(), "Defence", battle.Defence())
	if battle.Margin() == 0 {
		id += ".held"
	} else {
		more += ": " + damageSum(ctx, battle)
	}
	return t(ctx, id, "Team", nameOf(s.PublicView, rival)), more
}

func capitalise(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

func cardNames(ctx context.Context, cards []*game.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = playedName(ctx, game.Played{Card: card})
	}
	return i18n.Join(ctx, names, ", ")
}
