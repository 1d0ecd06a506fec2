package i18n

import (
	"context"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

const firstStrongIsolate, popIsolate = "\u2068", "\u2069"

type verbatimKey struct{}

// Verbatim returns a context in which names stay exactly as typed, for files that other programs read.
func Verbatim(ctx context.Context) context.Context {
	return context.WithValue(ctx, verbatimKey{}, true)
}

// Isolate stops a right-to-left name from reordering what stands beside it, such as the arrow between
// two teams. [T] does so for its values; a name outside a message needs this call. Other text is
// returned as it is.
func Isolate(ctx context.Context, name string) string {
	if !strings.ContainsFunc(name, runsLeftward) || ctx.Value(verbatimKey{}) != nil {
		return name
	}
	return firstStrongIsolate + name + popIsolate
}

// Join lists names, each of them isolated.
func Join(ctx context.Context, names []string, separator string) string {
	isolated := make([]string, len(names))
	for i, name := range names {
		isolated[i] = Isolate(ctx, name)
	}
	return strings.Join(isolated, separator)
}

func runsLeftward(letter rune) bool {
	properties, _ := bidi.LookupRune(letter)
	switch properties.Class() {
	case bidi.R, bidi.AL, bidi.AN, bidi.RLE, bidi.RLO, bidi.RLI:
		return true
	default:
		return false
	}
}
