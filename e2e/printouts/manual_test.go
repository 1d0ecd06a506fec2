package printouts

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

func TestTheManualPrintsWithoutItsLinksAndButtons(t *testing.T) {
	t.Parallel()
	reader := rig.NewDevice(t, rig.Phone).Open(rig.Start(t).URL + "/help/troubleshooting?lang=ru")
	reader.Eval(`window.print = () => { window.printed = true }; null`, nil)
	reader.Tap("#print")
	reader.WaitFor(`window.printed`)
	if pages := len(pdfPage.FindAll(reader.PDF(), -1)); pages < 2 || pages > 5 {
		t.Errorf("the troubleshooting takes %d pages", pages)
	}
	rig.Call(reader, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	var shown []string
	reader.Eval(`[...document.querySelectorAll("header, nav, button, h1")].filter((part) => part.checkVisibility()).map((part) => part.tagName)`, &shown)
	expect.Equal(t, "what is printed", shown, []string{"H1"})
}
