package rig

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing"
)

// Axe is axe-core, which finds faults of accessibility in a page.
type Axe struct{ source string }

// NewAxe reads axe-core from node_modules. Without it the test is skipped, except in CI.
func NewAxe(t testing.TB) Axe {
	t.Helper()
	source, err := os.ReadFile(RepoPath(t, "node_modules/axe-core/axe.min.js"))
	if errors.Is(err, fs.ErrNotExist) {
		SkipUnlessInCI(t, "axe-core is not installed: run `npm ci` at the top of the checkout")
	}
	must(t, err)
	return Axe{string(source)}
}

// axeRun ends the animations first, since a text that is fading in has no contrast yet.
const axeRun = `document.getAnimations().forEach((animation) => animation.cancel());
	axe.run({ preload: false, resultTypes: ["violations"], %s }).then(({ violations }) =>
		violations.flatMap(({ id, nodes }) => nodes
			.filter(({ impact }) => impact === "serious" || impact === "critical")
			.map(({ target, failureSummary }) => id + " at " + target + ": " + failureSummary.replace(/\s+/g, " "))))`

// Faults lists the serious and critical faults of what the tab shows, in the light scheme and in the dark one.
// The schemes differ only in colour, so the second is given only the rules that look at colour.
func (a Axe) Faults(tab *Tab) []string {
	tab.t.Helper()
	var loaded bool
	if tab.Eval(`"axe" in window`, &loaded); !loaded {
		tab.Eval(a.source+"\n;0", nil)
	}
	var faults []string
	for _, pass := range []struct{ scheme, rules string }{
		{"light", ""},
		{"dark", `runOnly: ["color-contrast", "link-in-text-block"]`},
	} {
		tab.SetScheme(pass.scheme)
		var found []string
		tab.Eval(fmt.Sprintf(axeRun, pass.rules), &found)
		for _, fault := range found {
			faults = append(faults, pass.scheme+": "+fault)
		}
	}
	tab.SetScheme(tab.device.scheme)
	return faults
}
