package views

import (
	"context"
	"time"

	"campref/rules"
)

type calendarKey struct{}

// WithCalendar returns a context in which pages show dates by a calendar.
func WithCalendar(ctx context.Context, calendar rules.Calendar) context.Context {
	return context.WithValue(ctx, calendarKey{}, calendar)
}

// Moment gives a moment of camp time as the organiser's date and time of day.
func Moment(ctx context.Context, at rules.Stamp) string {
	return localTime(ctx, at).Format(t(ctx, "format.moment"))
}

// ExactMoment is Moment with seconds.
func ExactMoment(ctx context.Context, at rules.Stamp) string {
	return localTime(ctx, at).Format(t(ctx, "format.exactMoment"))
}

// Day is Moment without the time of day.
func Day(ctx context.Context, at rules.Stamp) string {
	return localTime(ctx, at).Format(t(ctx, "format.day"))
}

func localTime(ctx context.Context, at rules.Stamp) time.Time {
	calendar, _ := ctx.Value(calendarKey{}).(rules.Calendar)
	return calendar.Local(at)
}
