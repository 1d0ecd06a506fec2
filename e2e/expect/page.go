package expect

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

// StaysWithin checks that the parts of each space lie inside it, once their animations are over.
func StaysWithin(t *testing.T, tab *rig.Tab, spaces, parts string) {
	t.Helper()
	tab.WaitDrawn()
	var outside []string
	tab.Eval(fmt.Sprintf(`document.getAnimations().forEach((animation) => animation.cancel());
		[...document.querySelectorAll(%q)].flatMap((space) => [...space.querySelectorAll(%q)].filter((part) => {
			const [inner, outer] = [part, space].map((box) => box.getBoundingClientRect());
			return inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 1 ||
				inner.bottom > outer.bottom + 1 || part.scrollWidth > inner.width + 1;
		})).map((part) => innerWidth + " px: " + part.cloneNode().outerHTML + part.textContent)`, spaces, parts), &outside)
	if len(outside) > 0 {
		t.Errorf("these leave %s: %q", spaces, outside)
	}
}

// ShowsAsTyped checks that the page has each name as text, has made no markup of one, and fits its screen's width.
func ShowsAsTyped(t *testing.T, tab *rig.Tab, page string, names ...string) {
	t.Helper()
	for _, name := range names {
		tab.WaitText("body", name)
	}
	tab.WaitDrawn()
	var faults []string
	tab.Eval(`[
		...[...document.querySelectorAll("b")].filter((b) => b.textContent === "x").map(() => "a name became markup"),
		...[...document.querySelectorAll("html, body *")]
			.filter((box) => box.matches("html") || /auto|scroll/.test(getComputedStyle(box).overflowX))
			.filter((box) => box.scrollWidth > Math.min(box.clientWidth, screen.width))
			.map((box) => box.cloneNode().outerHTML + " scrolls sideways to " + box.scrollWidth),
	]`, &faults)
	for _, fault := range faults {
		t.Errorf("%s: %s", page, fault)
	}
}
