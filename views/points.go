package views

import (
	"context"
	"fmt"
	"strings"

	"campref/rules"
)

// Number writes points with the decimal mark of the page's language.
func Number(ctx context.Context, value rules.Points) string { return numeral(ctx, value.String()) }

func numeral(ctx context.Context, plain string) string {
	if whole, decimals, has := strings.Cut(plain, "."); has {
		plain = whole + t(ctx, "format.decimal") + decimals
	}
	return strings.ReplaceAll(plain, "-", "−")
}

// Points is Number with its noun: "2.5 points".
func Points(ctx context.Context, value rules.Points) string {
	if value%rules.OnePoint != 0 {
		return t(ctx, "points.fraction", "Number", Number(ctx, value))
	}
	return t(ctx, "points.whole", "Number", Number(ctx, value), "Count", int(max(value, -value)/rules.OnePoint))
}

// PointsOfPlace is the first figure of a ranking that counts points.
func PointsOfPlace(ctx context.Context, place rules.Place) string {
	return numeral(ctx, place.Figures[0].String())
}

// ShareOf is the length of a bar of points, as a percentage of the most that it has room for.
func ShareOf(value, most rules.Points) string {
	return fmt.Sprintf("%.1f%%", 100*max(value, 0).Float()/max(most, 1).Float())
}
