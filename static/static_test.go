package static

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestImportsAreFoundInAScriptWithWindowsLineEnds(t *testing.T) {
	scripts := fstest.MapFS{
		"js/page.js": {Data: []byte("import { a } from \"./a.js\";\r\nimport {\r\n  b,\r\n} from \"./b.js\";\r\n")},
		"js/a.js":    {Data: []byte("import \"./c.js\";\r\n")},
	}
	if got, want := importsIn(scripts, "js/page.js"), []string{"js/a.js", "js/b.js", "js/c.js"}; !slices.Equal(got, want) {
		t.Errorf("the imports are %q, want %q", got, want)
	}
}

func TestOnlyCommentsWithTheirLinesToThemselvesAreLeftOut(t *testing.T) {
	for source, want := range map[string]string{
		"// why\nrun();\n":                           "\nrun();\n",
		"  /**\n   * @param {*} a\n   **/\nrun();\n": "\n\n\nrun();\n",
		"/** @type {A} */ (a).run();\n/* why */\n":   "/** @type {A} */ (a).run();\n\n",
		"fetch(\"http://camp\"); // why\n":           "fetch(\"http://camp\"); // why\n",
	} {
		if got := string(withoutComments([]byte(source))); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}
