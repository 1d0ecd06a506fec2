package help

import "context"

type addressKey struct{}

// WithAddress returns a context in which the help gives the address that phones reach the server at.
func WithAddress(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

// wayBack tells a leader how to find their page again.
func wayBack(ctx context.Context) string {
	address, _ := ctx.Value(addressKey{}).(string)
	return t(ctx, "invitation.gone", "Address", address+"/join")
}
