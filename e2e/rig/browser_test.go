package rig

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"
)

func TestMain(m *testing.M) { Main(m) }

// servePage serves markup and a script, cached for good and under a strict policy, behind a proxy.
func servePage(t *testing.T, markup, script string) *Proxy {
	routes := http.NewServeMux()
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		fmt.Fprintf(w, `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
			<h1>%s</h1>%s<script src="/page.js"></script>`, r.Header.Get("Accept-Language"), markup)
	})
	routes.HandleFunc("/page.js", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, script) })
	routes.HandleFunc("/qr.png", func(w http.ResponseWriter, _ *http.Request) {
		picture, _ := qrcode.Encode("http://camp.test/join#KEY", qrcode.Medium, 200)
		_, _ = w.Write(picture)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return NewProxy(t, server.Listener.Addr().String())
}

var farDown = strings.Repeat("<p>filler</p>", 60)

func TestAPhoneIsSmallInsecureAndSpeaksItsLanguage(t *testing.T) {
	t.Parallel()
	phone := NewDevice(t, Phone, Language("cs-CZ"), Dark(), InitScript("window.early = 7"))
	tab := phone.Open(servePage(t, "", "").URL)
	tab.WaitText("h1", "cs-CZ")
	var got string
	tab.Eval(`[innerWidth, innerHeight, isSecureContext, navigator.language, early,
		matchMedia("(prefers-color-scheme: dark) and (pointer: coarse)").matches].join()`, &got)
	if want := "360,740,false,cs-CZ,7,true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTapsAreRealEventsEvenInATabThatWasOpenedFirst(t *testing.T) {
	t.Parallel()
	page := servePage(t, farDown+`<button>12</button><button>1</button><ol></ol>`, `
		for (const button of document.querySelectorAll("button")) {
			button.onclick = (event) => document.querySelector("ol").insertAdjacentHTML("beforeend",
				"<li>" + [button.textContent, event.pointerType, event.isTrusted].join(" "));
		}`)
	phone := NewDevice(t, Phone)
	tab := phone.Open(page.URL)
	phone.Open(page.URL)

	tab.TapText("button", "1")
	tab.DoubleTap("button")
	tab.WaitTexts("li", "1 mouse true", "12 touch true", "12 touch true")
	if tab.Taps() != 3 {
		t.Errorf("counted %d taps", tab.Taps())
	}
}

func TestATapThatMissesBecauseThePageMovedIsAimedAgain(t *testing.T) {
	t.Parallel()
	// Aiming ends with a second look at what covers the spot. The buttons swap places right after it.
	tab := NewDevice(t, Phone).Open(servePage(t, `<button id="want">a</button><button id="other">b</button><ol></ol>`, `
		const look = document.elementFromPoint;
		let looks = 0;
		document.elementFromPoint = (x, y) => {
			if (++looks === 2) queueMicrotask(() => want.before(other));
			return look.call(document, x, y);
		};
		for (const type of ["pointerdown", "click"]) {
			addEventListener(type, ({ target }) => target.id &&
				document.querySelector("ol").insertAdjacentHTML("beforeend", "<li>" + type + " " + target.id));
		}`).URL)
	tab.Tap("#want")
	tab.WaitTexts("li", "pointerdown other", "pointerdown want", "click want")
}

func TestWhatIsHiddenDisabledOrCoveredCannotBeTapped(t *testing.T) {
	t.Parallel()
	tab := NewDevice(t, Phone).Open(servePage(t,
		`<button id="hidden" hidden>a</button><button id="off" disabled>b</button><button id="under">c</button><dialog>`,
		`document.querySelector("dialog").showModal()`).URL)
	for selector, want := range map[string]string{"#hidden": "no match", "#off": "disabled", "#under": "covered by <dialog"} {
		if err := tab.ask(&point{}, "aim", selector, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", selector, err, want)
		}
	}
}

func TestFieldsTakeTextOptionsAndFiles(t *testing.T) {
	t.Parallel()
	tab := NewDevice(t, Laptop).Open(servePage(t, `<input id="name" value="old"><input type="file">
		<select><option>en<option value="cs">Čeština</select><a href="/page.js" download="saved.txt">save</a>`, "// kept").URL)
	tab.Type("#name", "Ёжики 🦔")
	tab.Press("!")
	tab.Choose("select", "Čeština")
	tab.WaitTexts("#name, select", "Ёжики 🦔!", "cs")
	tab.Type("#name", "")
	tab.WaitTexts("#name", "")
	tab.Upload("[type=file]", tab.Download("a"))
	tab.WaitFor(`await document.querySelector("[type=file]").files[0].text() === "// kept" && confirm("Sure?")`)
}

func TestStorageAndCacheOutliveATabAndBelongToOneDevice(t *testing.T) {
	t.Parallel()
	page := servePage(t, "", "")
	phone := NewDevice(t, Phone)
	first := phone.Open(page.URL)
	first.Eval(`localStorage.row = "blue 5"`, nil)
	first.Reload()
	if first.BytesTransferred() == 0 {
		t.Error("no bytes were counted")
	}
	first.Close()
	other := NewDevice(t, Phone)
	other.Open(page.URL + "/?other").WaitFor("localStorage.length === 0")

	page.Refuse()
	phone.Open(page.URL).WaitFor(`localStorage.row === "blue 5"`)
	if other.NewTab().TryOpen(page.URL) == nil {
		t.Error("another device had the page in its cache")
	}
}

func TestAnOwnBrowserKeepsItsProfileThroughAQuitAndAKill(t *testing.T) {
	t.Parallel()
	page := servePage(t, "", "")
	phone := NewDevice(t, Phone, OwnBrowser())
	phone.Open(page.URL).Eval(`localStorage.row = "blue 5"`, nil)
	page.Refuse()
	for _, stop := range []func(){phone.Quit, phone.Kill} {
		stop()
		phone.Open(page.URL).WaitFor(`localStorage.row === "blue 5"`)
	}
}

func TestExceptionsAndPolicyViolationsAreFaults(t *testing.T) {
	t.Parallel()
	tab := NewDevice(t, Phone).Open(servePage(t, `<p style="color: red">`,
		`Promise.reject(new Error("rejected")); throw new Error("thrown")`).URL)
	for _, want := range []string{"thrown", "rejected", "inline style"} {
		Eventually(t, func() error {
			if faults := tab.faults.String(); !strings.Contains(faults, want) {
				return fmt.Errorf("%q is not among the faults:\n%s", want, faults)
			}
			return nil
		})
	}
	tab.Close()
	tab.faults.text.Reset()
}

func TestAPageCanBeScannedPhotographedAndPrinted(t *testing.T) {
	t.Parallel()
	tab := NewDevice(t, Projector).Open(servePage(t, farDown+`<img src="/qr.png">`, "").URL)
	path := t.TempDir() + "/page.png"
	tab.Screenshot(path)
	whole, err := os.ReadFile(path)
	must(t, err)
	for _, picture := range [][]byte{whole, tab.Picture("img")} {
		if text, err := ReadQR(picture); text != "http://camp.test/join#KEY" {
			t.Errorf("scanned %q, %v", text, err)
		}
	}
	if !bytes.HasPrefix(tab.PDF(), []byte("%PDF")) {
		t.Error("the printout is not a PDF")
	}
}

func TestAScriptOutlastsAPageThatLeavesBeforeItAnswers(t *testing.T) {
	t.Parallel()
	page := servePage(t, "", "")
	tab := NewDevice(t, Phone).Open(page.URL)
	const leave = `new Promise(() => location.search += "x")`

	tab.Eval(leave, nil)
	tab.WaitFor(`location.search === "?x"`)
	var got string
	tab.Eval(`location.search === "?x" ? `+leave+` : location.search`, &got)
	if got != "?xx" {
		t.Errorf("the script's value is %q, want that of the next page", got)
	}
}
