package projector

import (
	"context"

	"github.com/a-h/templ"

	game "campref/rules/firewall"
	"campref/views"
	"campref/views/firewall/cards"
	"campref/views/projector"
)

func faced(row []game.Card, faces ...cards.Face) []cards.Card {
	wall := make([]cards.Card, len(row))
	for i, card := range row {
		wall[i] = cards.Card{Colour: card.Colour, Number: card.Number, Face: faces[i%len(faces)]}
	}
	return wall
}

// lesson teaches the game as its settings have it.
func lesson(ctx context.Context, settings game.Settings) []projector.Slide {
	const down, shown, turned = cards.Down, cards.Shown, cards.Turned
	row := cards.ExampleRow(settings)
	number := row[cards.Guessed].Number
	var ladder []game.Card
	for _, colour := range settings.Colours {
		ladder = append(ladder, game.Card{Colour: colour, Number: number})
	}
	say := func(id string, values ...any) string { return t(ctx, "slides."+id, values...) }
	onGround := func(bubble string, row []game.Card, faces ...cards.Face) templ.Component {
		return groundedRow(settings, faced(row, faces...), bubble)
	}

	hit := []string{say("hit.credit")}
	if settings.BonusAttempts > 0 {
		hit = append(hit, say("hit.bonus", "Count", settings.BonusAttempts))
	}
	win := []string{say("win.whistle"), say("win.zero")}
	if settings.Minutes > 0 {
		win[0] = say("win.minutes", "Count", settings.Minutes)
	}
	if settings.HideStandings {
		win = append(win, say("win.hidden"))
	} else if settings.Minutes > 0 && settings.FreezeMinutes > 0 {
		win = append(win, say("win.frozen", "Count", min(settings.FreezeMinutes, settings.Minutes)))
	}
	slide := func(id string, picture templ.Component, lines ...string) projector.Slide {
		return projector.Slide{Title: say(id), Picture: picture, Lines: lines}
	}
	return []projector.Slide{
		slide("welcome", cards.Wordmark(settings), say("welcome.aim"), say("welcome.how")),
		slide("start", startingTokens(settings), say("start.credits"), say("start.shortCircuiters")),
		slide("buy", cards.Wall(settings, faced(ladder, down)), say("buy.pick"), say("buy.luck", "Highest", settings.MaxNumber)),
		slide("lay", onGround("", row, shown), say("lay.order"), say("lay.secret")),
		slide("equal", onGround("", ladder, shown), say("equal.colours"), say("equal.once")),
		slide("guess", onGround(say("guess.call", "Number", number), row, down), say("guess.pay"), say("guess.again")),
		slide("hit", onGround(t(ctx, "debrief.hit")+"!", row, down, down, cards.Struck, down, down), hit...),
		slide("think", onGround("?", row, down, turned, down, turned, down), say("think.ask"), say("think.hint")),
		slide("answer", onGround(say("guess.call", "Number", number), row, down, turned, shown, turned, down),
			say("answer.low", "Lower", number-1), say("answer.high", "Higher", number+1, "Number", row[cards.Guessed+1].Number)),
		slide("win", duel(settings, faced(row, down, turned, down, down, down), faced(row, turned, down, turned, turned, down)), win...),
	}
}

// Slides are the regions of the page that teaches the game.
func Slides(settings game.Settings, desk string) []views.Region {
	return projector.Slides(func(ctx context.Context) []projector.Slide { return lesson(ctx, settings) }, desk)
}
