package screens

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// longNames are typed in the tour to be too long for a title or a label. They alone may end in an ellipsis.
const longNames = `["Camp Kingfisher 2027", "Forest siege", "The Most Honourable Order of Night Owls"]`

// findOverflow lists sideways scrolling, and each word that is split between lines, is on a line that ends in an
// ellipsis, or runs off the screen's side.
const findOverflow = `(() => {
	const found = document.documentElement.scrollWidth > screenWidth ? ["the page scrolls sideways"] : [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	const range = document.createRange();
	const shortens = (box) => box &&
		(getComputedStyle(box).textOverflow === "ellipsis" || getComputedStyle(box).webkitLineClamp !== "none" || shortens(box.parentElement));
	for (let text; (text = texts.nextNode()); ) {
		if (!text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
		if (` + longNames + `.includes(text.data.trim()) && shortens(text.parentElement)) continue;
		for (const word of text.data.matchAll(/(?<=^|[\s„«(])\p{L}{2,}(?=$|[\s.,:!?“»)])/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			const parts = [...range.getClientRects()];
			if (parts.length > 1 || parts.some(({ left, right }) => left < 0 || right > screenWidth)) found.push(word[0]);
		}
	}
	return [...new Set(found)];
})()`

func TestNoWordIsSplitOrCutOffOnAPhone(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"cs", "ru"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			takeTour(t, language, rig.Phone, func(t *testing.T, tab *rig.Tab, name string) {
				t.Helper()
				var found []string
				tab.Eval(fmt.Sprintf("var screenWidth = %d; %s", rig.Phone.Width, findOverflow), &found)
				if len(found) > 0 {
					t.Errorf("%s: %q", name, found)
				}
			})
		})
	}
}

func TestWithOnlyDejaVuInstalledTextIsNoWiderThanInNotoSans(t *testing.T) {
	t.Parallel()
	const dejaVu = "/usr/share/fonts/truetype/dejavu"
	if _, err := os.Stat(dejaVu); err != nil {
		t.Skipf("this needs Debian's fonts-dejavu-core: %v", err)
	}
	fonts := fixture.WriteFile(t, []byte("<fontconfig><dir>"+dejaVu+"</dir></fontconfig>"))
	projector := rig.NewDevice(t, rig.Projector, rig.OwnBrowser(chromedp.Env("FONTCONFIG_FILE="+fonts)))
	board := projector.Open(rig.Start(t).URL + "/board")
	for weight, inNotoSans := range map[string]float64{"normal": 2423, "bold": 2617} {
		var width float64
		board.Eval(fmt.Sprintf(`{
			const line = document.body.appendChild(document.createElement("span"));
			line.textContent = "Шифровка фиолетовый Защита Пассивная атака";
			Object.assign(line.style, { position: "fixed", whiteSpace: "nowrap", font: "%s 100px var(--system)" });
			line.offsetWidth;
		}`, weight), &width)
		if width > inNotoSans || width < 0.9*inNotoSans {
			t.Errorf("a %s line is %v px wide, want a little under %v", weight, width, inNotoSans)
		}
	}
}
