package screens

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// longNames are typed in the tour, some with a number after them, to be too long for a title or a label. They alone may
// end in an ellipsis.
const longNames = `["Camp Kingfisher 2027", "Forest siege", "The Most Honourable Order of Night Owls", "Stopaři od Černého jezera", "1 · Rainy Tuesday"]`

// findOverflow lists sideways scrolling, and each word that is split between lines, is on a line that ends in an
// ellipsis, or runs off the screen's side. Only a camp's grid scrolls sideways, in its frame.
const findOverflow = `(() => {
	const found = document.documentElement.scrollWidth > screenWidth ? ["the page scrolls sideways"] : [];
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	const range = document.createRange();
	const shortens = (box) => box &&
		(getComputedStyle(box).textOverflow === "ellipsis" || getComputedStyle(box).webkitLineClamp !== "none" || shortens(box.parentElement));
	for (let text; (text = texts.nextNode()); ) {
		if (!text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
		if (` + longNames + `.some((name) => text.data.trim().startsWith(name)) && shortens(text.parentElement)) continue;
		for (const word of text.data.matchAll(/(?<=^|[\s„«(])\p{L}{2,}(?=$|[\s.,:!?“»)])/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			const parts = [...range.getClientRects()];
			const runsOff = parts.some(({ left, right }) => left < 0 || right > screenWidth) && !text.parentElement.closest(".grid-frame");
			if (parts.length > 1 || runsOff) found.push(word[0]);
		}
	}
	return [...new Set(found)];
})()`

func TestNoWordIsSplitOrCutOffOnAPhone(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"cs", "ru"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			// The everyday tour is in Russian, which has the longest words.
			if language != "ru" {
				rig.OnlyInCI(t)
			}
			takeTour(t, language, rig.Phone, func(t *testing.T, tab *rig.Tab, name string) {
				t.Helper()
				var found []string
				tab.Eval(fmt.Sprintf("var screenWidth = %d; %s", rig.Phone.Width, findOverflow), &found)
				if len(found) > 0 {
					t.Errorf("%s: %q", name, found)
				}
				var text string
				tab.Eval("document.body.innerText", &text)
				if unfilled := fixture.Unfilled.FindString(text); unfilled != "" {
					t.Errorf("%s shows the placeholder %s", name, unfilled)
				}
			})
		})
	}
}

// DejaVu Sans runs about a tenth wider than the typefaces that the pages are laid out for, and its bold wider still.
func TestWithOnlyDejaVuInstalledTextIsScaledToTheUsualWidth(t *testing.T) {
	t.Parallel()
	const dejaVu = "/usr/share/fonts/truetype/dejavu"
	if _, err := os.Stat(dejaVu + "/DejaVuSans-Bold.ttf"); err != nil {
		rig.SkipUnlessInCI(t, "this needs Debian's fonts-dejavu-core")
	}
	fonts := fixture.WriteFile(t, []byte("<fontconfig><dir>"+dejaVu+"</dir></fontconfig>"))
	projector := rig.NewDevice(t, rig.Projector, rig.OwnBrowser(chromedp.Env("FONTCONFIG_FILE="+fonts)))
	board := projector.Open(rig.Start(t).URL + "/board")
	width := func(weight, family string) (width float64) {
		board.Eval(fmt.Sprintf(`(async () => {
			const line = document.body.appendChild(document.createElement("span"));
			line.textContent = "Шифровка фиолетовый Защита Пассивная атака";
			Object.assign(line.style, { position: "fixed", whiteSpace: "nowrap", font: '%s 100px %s' });
			line.offsetWidth;
			await document.fonts.ready;
			return line.offsetWidth;
		})()`, weight, family), &width)
		return width
	}
	for weight, most := range map[string]float64{"normal": 0.94, "bold": 0.89} {
		if share := width(weight, "var(--system)") / width(weight, `"DejaVu Sans"`); share > most || share < 0.9*most {
			t.Errorf("a %s line has %.2f of DejaVu's own width, want a little under %v", weight, share, most)
		}
	}
}
