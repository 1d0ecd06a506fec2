package desk

import (
	"testing"

	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestAFormOffersOtherLanguagesOnlyUntilSomethingIsTyped(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := pages.OpenDesk(t, server, "/new/firewall")
	desk.ChooseLanguage("cs")
	desk.WaitFor(`document.documentElement.lang === "cs" && document.readyState === "complete"`)
	desk.WaitVisible(".languages")

	desk.Type("[name=teams]", "Sovy\nSovy")
	desk.WaitGone(".languages")
	desk.Tap("#create")
	desk.WaitVisible("#problem")
	desk.WaitGone(".languages")
}
