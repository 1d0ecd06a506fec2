package views

import (
	"context"
	"errors"
	"slices"
	"time"

	"campref/rules"
	"campref/views/i18n"
)

var t = i18n.T

// Moment gives a moment of camp time as a date and time of day on the server.
func Moment(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.moment"))
}

// ExactMoment is Moment with seconds.
func ExactMoment(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.exactMoment"))
}

// Day is Moment without the time of day.
func Day(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.day"))
}

// Explain words an error for a page, in the page's language where the error allows.
func Explain(ctx context.Context, err error) string {
	refusal, ok := errors.AsType[*rules.Error](err)
	if !ok {
		return t(ctx, "problem.internal")
	}
	if id := "problem." + refusal.Reason; i18n.Of(ctx).Has(id) {
		values := slices.Clone(refusal.Values)
		for i, value := range values {
			if cause, isError := value.(error); isError {
				values[i] = Explain(ctx, cause)
			}
		}
		return t(ctx, id, values...)
	}
	return t(ctx, "problem.other", "Reason", refusal.Message)
}
