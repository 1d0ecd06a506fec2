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

const oneMove = `{"format":"campref-game","version":1,"exportedAt":9,
"setup":{"kind":"breach","teams":["Ada","Bea"],"seed":0},
"records":[{"id":"a","type":"choose","organisation":"ROT","at":4,"sender":"organiser"}]}`

func readEdited(from, to string) (rules.Exported, error) {
	return rules.ReadExport([]byte(strings.Replace(oneMove, from, to, 1)), []rules.Kind{breach.Kind})
}

func TestSlipInAnExportIsNamedByItsLineOrField(t *testing.T) {
	for _, c := range []struct{ from, to, says string }{
		{`"Ada",`, `"Áda" `, "line 2, column 41"},
		{`}]}`, `}`, "line 3"},
		{`:9`, `:null`, `"exportedAt" needs a whole number`},
		{`:9`, `:"noon"`, `"exportedAt" needs a whole number`},
		{`"version":1`, `"version":"1"`, `"version" needs a whole number`},
		{`["Ada","Bea"]`, `"Ada"`, `"setup.teams" needs a list`},
	} {
		if _, err := readEdited(c.from, c.to); rules.CodeOf(err) != rules.Invalid || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want a refusal that says %s", c.to, err, c.says)
		}
	}
}

func TestExportWithoutItsMomentIsReadAsOfItsLatestRecord(t *testing.T) {
	if game, err := readEdited(`"exportedAt":9,`, ""); err != nil || game.End != 4 {
		t.Errorf("got the moment %d and %v, want 4", game.End, err)
	}
}
