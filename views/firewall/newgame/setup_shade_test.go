package newgame

import (
	"net/url"
	"testing"
)

func TestKnownColourTypedOverAnotherTakesItsOwnShadeUnlessOneWasMixed(t *testing.T) {
	const yellow, black = "#ffd21f", "#22252b"
	for _, c := range []struct{ name, shade, want string }{
		{" Black", yellow, black},
		{"cerny", yellow, black},
		{"черные", yellow, black},
		{"black", "#000000", "#000000"},
		{"gold", yellow, yellow},
	} {
		settings, err := settingsOf(url.Values{"colour": {c.name}, "shade": {c.shade}})
		if got := string(settings["shades"]); err != nil || got != `["`+c.want+`"]` {
			t.Errorf("%q over %s: got %s and %v, want %s", c.name, c.shade, got, err, c.want)
		}
	}
}
