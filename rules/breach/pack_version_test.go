package breach

import (
	"bytes"
	"strings"
	"testing"
)

func TestPackVersionIsReadInAnySpellingOrItsFieldIsNamed(t *testing.T) {
	const mustBeOne = `"version" must be 1`
	for version, says := range map[string]string{
		`1.0`: "", `"1"`: "", `"1.0"`: "", `"2"`: "upgrade", `null`: mustBeOne, `"one"`: mustBeOne, `0`: mustBeOne, `true`: mustBeOne,
	} {
		pack, err := ParsePack(bytes.Replace(DefaultPackFile, []byte(`"version": 1`), []byte(`"version": `+version), 1))
		if says == "" && (err != nil || pack.Version != 1) || says != "" && (err == nil || !strings.Contains(err.Error(), says)) {
			t.Errorf("version %s: got %v, want %q", version, err, says)
		}
	}
}
