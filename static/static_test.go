package static

import "testing"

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
