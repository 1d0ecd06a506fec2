package camp

import (
	"context"
	"strings"

	game "campref/rules/camp"
)

// number writes points with the decimal mark of the page's language.
func number(ctx context.Context, value game.Points) string {
	return strings.NewReplacer(".", t(ctx, "format.decimal"), "-", "−").Replace(value.String())
}

// points is number with its noun: "2.5 points".
func points(ctx context.Context, value game.Points) string {
	if value%game.Whole != 0 {
		return t(ctx, "camp.points.fraction", "Number", number(ctx, value))
	}
	return t(ctx, "camp.points", "Number", number(ctx, value), "Count", int(max(value, -value)/game.Whole))
}
