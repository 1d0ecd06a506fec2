package layout

import "context"

type timeVersionKey struct{}

// WithTimeReport returns a context in which pages report their browser's time. The version names the calendar
// and the held step that the page is rendered with.
func WithTimeReport(ctx context.Context, version string) context.Context {
	return context.WithValue(ctx, timeVersionKey{}, version)
}
