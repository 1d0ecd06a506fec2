package screens

import (
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestAxeFindsNoSeriousFaultOnAnyPageInLightOrDark(t *testing.T) {
	t.Parallel()
	rig.OnlyInCI(t)
	axe := rig.NewAxe(t)
	takeTour(t, "en-GB", rig.Projector, func(t *testing.T, tab *rig.Tab, name string) {
		t.Helper()
		for _, fault := range axe.Faults(tab) {
			t.Errorf("%s, %s", name, fault)
		}
	})
}

func TestAxeReportsANamelessButtonAndATextThatFadesOnlyInTheDark(t *testing.T) {
	t.Parallel()
	axe := rig.NewAxe(t)
	home := pages.OpenHome(t, rig.Start(t))
	home.Eval(`document.querySelector("h1").style.color = "#14213d";
		document.querySelector("main").append(document.createElement("button"))`, nil)
	var found []string
	for _, fault := range axe.Faults(home.Tab) {
		rule, _, _ := strings.Cut(fault, " at ")
		found = append(found, rule)
	}
	expect.Equal(t, "faults", found, []string{"light: button-name", "dark: color-contrast"})
}
