package firewall

import (
	"net/url"
	"testing"

	"campref/views/firewall/cards"
)

func TestKnownColourTypedOverAnotherTakesItsOwnShadeUnlessOneWasMixed(t *testing.T) {
	const yellow, black = "#ffd21f", "#22252b"
	for _, c := range []struct{ name, shade, want string }{
		{" Black", yellow, black},
		{"cerny", yellow, black},
		{"черные", yellow, black},
		{"black", "#000000", "#000000"},
		{"Purple", yellow, "#6b1f8f"},
		{"голубая", yellow, "#7cc7f5"},
		{"dragon", yellow, yellow},
	} {
		settings, err := settingsOf(url.Values{"colour": {c.name}, "shade": {c.shade}})
		if got := string(settings["shades"]); err != nil || got != `["`+c.want+`"]` {
			t.Errorf("%q over %s: got %s and %v, want %s", c.name, c.shade, got, err, c.want)
		}
	}
}

func TestNoTwoShadesShareAName(t *testing.T) {
	for shade, names := range otherShades {
		for _, name := range names {
			if got := shadesByStem()[colourStem(name)]; got != shade {
				t.Errorf("%q gives %s, want %s", name, got, shade)
			}
		}
	}
}

func TestTheFormShowsTheSymbolsOfThePrintAfterAColourIsCleared(t *testing.T) {
	values := url.Values{"colour": {"yellow", " ", "red"}}
	for field, want := range []string{cards.Symbols[0], "", cards.Symbols[1], ""} {
		if got := symbolAt(values, field); got != want {
			t.Errorf("field %d has %q, want %q", field, got, want)
		}
	}
}
