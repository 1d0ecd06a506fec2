package camp

import (
	"context"
	"fmt"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

const (
	minute = 60 * rules.OnePoint
	hour   = 60 * minute
)

// scoreText writes a score in its activity's unit. A time is m:ss or h:mm:ss.
func scoreText(ctx context.Context, value rules.Points, unit game.Unit) string {
	switch {
	case unit != game.Seconds:
		return views.Number(ctx, value)
	case value < 0:
		return "−" + scoreText(ctx, -value, unit)
	}
	seconds := views.Number(ctx, value%minute)
	if value%minute < 10*rules.OnePoint {
		seconds = "0" + seconds
	}
	if value < hour {
		return fmt.Sprintf("%d:%s", value/minute, seconds)
	}
	return fmt.Sprintf("%d:%02d:%s", value/hour, value%hour/minute, seconds)
}

// signedText writes a penalty or a bonus.
func signedText(ctx context.Context, value rules.Points, unit game.Unit) string {
	if value > 0 {
		return "+" + scoreText(ctx, value, unit)
	}
	return scoreText(ctx, value, unit)
}

// prizesText writes prizes as they are typed. One prize alone has a full stop, since 2,5 could be two.
func prizesText(ctx context.Context, prizes []rules.Points) string {
	if len(prizes) == 1 {
		return prizes[0].String()
	}
	words := make([]string, len(prizes))
	for i, prize := range prizes {
		words[i] = views.Number(ctx, prize)
	}
	return strings.Join(words, " ")
}

// firstPrizes is prizesText for a short line.
func firstPrizes(ctx context.Context, prizes []rules.Points) string {
	const shown = 3
	if len(prizes) > shown {
		return prizesText(ctx, prizes[:shown]) + "…"
	}
	return prizesText(ctx, prizes)
}
