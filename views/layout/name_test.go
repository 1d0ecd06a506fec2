package layout

import (
	"strings"
	"testing"
)

func TestAWordOfOneLetterIsBoundToTheNextAndTheNameStaysAsTyped(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"Owls":                      "Owls",
		"Bobři z Podolí a okolí":    `Bobři <span class="bound">z Podolí</span> <span class="bound">a okolí</span>`,
		"Ёжики в тумане":            `Ёжики <span class="bound">в тумане</span>`,
		"Team A":                    "Team A",
		"Rys z Nejneobhospodařenic": "Rys z Nejneobhospodařenic",
		"a <b>":                     `<span class="bound">a &lt;b&gt;</span>`,
	} {
		var got strings.Builder
		if err := Name(name).Render(t.Context(), &got); err != nil {
			t.Fatal(err)
		}
		if got.String() != want {
			t.Errorf("%q is drawn as %q, want %q", name, got.String(), want)
		}
	}
}
