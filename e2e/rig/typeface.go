package rig

import "fmt"

// Typefaces are what a phone may draw text in, with the Debian package of each: Android's, and a very wide typeface.
var Typefaces = map[string]string{"Roboto": "fonts-roboto-unhinted", "DejaVu Sans": "fonts-dejavu-core"}

// Typeface makes every page use one of [Typefaces] for the system's, whichever others the machine has.
// Check it with [Tab.RequireTypeface].
func Typeface(family string) DeviceOption {
	return InitScript(fmt.Sprintf(`{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync(':root { --system: %q, monospace !important }');
		document.adoptedStyleSheets = [sheet];
	}`, family))
}

// RequireTypeface checks that the page is drawn in the typeface. A machine without it skips the test, except in CI.
func (tab *Tab) RequireTypeface(family string) {
	tab.t.Helper()
	var widths struct{ Page, Wanted, Fallback float64 }
	tab.Eval(fmt.Sprintf(`{
		const pen = document.createElement("canvas").getContext("2d");
		const width = (family) => ((pen.font = "16px " + family), pen.measureText("Попадание, hit").width);
		({ Page: width(getComputedStyle(document.body).fontFamily), Wanted: width('%q, monospace'), Fallback: width("monospace") });
	}`, family), &widths)
	if widths.Wanted == widths.Fallback {
		SkipUnlessInCI(tab.t, "no typeface "+family+": on Debian, `apt install "+Typefaces[family]+"`")
	}
	if widths.Page != widths.Wanted {
		tab.t.Fatalf("the page is not drawn in %s", family)
	}
}
