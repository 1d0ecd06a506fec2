package rules_test

import (
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/breach"
)

func TestExportThatWouldBeReadAsAnotherGameIsRefused(t *testing.T) {
	const sound = `{"format":"campref-game","version":1,"exportedAt":9,
		"setup":{"kind":"breach","teams":["Ada","Bea"],"seed":0},
		"records":[{"id":"a","type":"choose","organisation":"ROT","at":1,"sender":"organiser"}]}`
	kinds := []rules.Kind{breach.Kind}
	if _, err := rules.ReadExport([]byte(sound), kinds); err != nil {
		t.Fatal(err)
	}
	for fault, edit := range map[string][2]string{
		"moves without the seed that they were dealt from": {`,"seed":0`, ``},
		"a name that an editor saved in windows-1250":      {`Ada`, "\xc8en\xeck"},
		"a moment of export before all camp time":          {`"exportedAt":9`, `"exportedAt":-9223372036854775808`},
		"a moment of export at which every game has ended": {`"exportedAt":9`, `"exportedAt":9007199254740991`},
	} {
		_, err := rules.ReadExport([]byte(strings.Replace(sound, edit[0], edit[1], 1)), kinds)
		if rules.CodeOf(err) != rules.Invalid {
			t.Errorf("%s: got %v, want it refused as invalid", fault, err)
		}
	}
}
