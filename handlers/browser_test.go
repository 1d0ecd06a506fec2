package handlers_test

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// browser has no scripts and no style sheets. It can do only what the open page offers. Of the pages' scripts it
// knows that a live page is kept up to date, and that a button with data-records writes them.
type browser struct {
	t      *testing.T
	client *rig.Client
	at     *url.URL
	page   *goquery.Document
	// live is set for a page that a live connection would keep up to date, until it is touched.
	live bool
}

func openBrowser(t *testing.T, client *rig.Client, path string) *browser {
	t.Helper()
	b := &browser{t: t, client: client.WithHeader("Content-Type", "application/x-www-form-urlencoded"), at: &url.URL{}}
	b.Open(path)
	return b
}

func (b *browser) Open(address string) {
	b.t.Helper()
	b.load(http.MethodGet, address, "")
}

func (b *browser) load(method, address, body string) {
	b.t.Helper()
	var err error
	b.at, err = b.at.Parse(address)
	expect.NoError(b.t, err)
	answer := b.client.Do(method, b.at.RequestURI(), body)
	if next := answer.Header.Get("Location"); next != "" {
		b.Open(next)
		return
	}
	if answer.Status >= http.StatusInternalServerError {
		b.t.Fatal(answer)
	}
	b.page, err = goquery.NewDocumentFromReader(bytes.NewReader(answer.Body))
	expect.NoError(b.t, err)
	if unfilled := fixture.Unfilled.FindString(textOf(b.page.Selection)); unfilled != "" {
		b.t.Errorf("%s shows the placeholder %s", b.at, unfilled)
	}
	b.live = method == http.MethodGet && b.page.Find("body[data-live]").Length() > 0
}

// shown returns the matches that are neither hidden nor folded away.
func (b *browser) shown(selector string) *goquery.Selection {
	b.t.Helper()
	if b.live {
		b.Open("")
	}
	const hidden = "[hidden], template, [type=hidden], details:not([open]) > :not(summary)"
	return b.page.Find(selector).FilterFunction(func(_ int, match *goquery.Selection) bool { return match.Closest(hidden).Length() == 0 })
}

// find returns the first match that contains text.
func (b *browser) find(selector, text string) *goquery.Selection {
	b.t.Helper()
	for _, match := range b.shown(selector).EachIter() {
		if strings.Contains(textOf(match), text) {
			return match
		}
	}
	b.t.Fatalf("no %s has %q, but %q. %s shows: %s", selector, text, b.Texts(selector), b.at, textOf(b.page.Find("main")))
	return nil
}

// Texts returns the text of each match, or its value if it is a field.
func (b *browser) Texts(selector string) []string {
	b.t.Helper()
	return b.shown(selector).Map(func(_ int, match *goquery.Selection) string { return textOf(match) })
}

func (b *browser) Text(selector string) string {
	b.t.Helper()
	return textOf(b.find(selector, ""))
}

// Value is exactly what a field holds.
func (b *browser) Value(selector string) string {
	b.t.Helper()
	return valueOf(b.find(selector, ""))
}

func (b *browser) Expect(selector string) {
	b.t.Helper()
	b.find(selector, "")
}

func (b *browser) ExpectText(selector, text string) {
	b.t.Helper()
	b.find(selector, text)
}

func (b *browser) ExpectTexts(selector string, want ...string) {
	b.t.Helper()
	if got := b.Texts(selector); !slices.Equal(got, want) {
		b.t.Fatalf("%s at %s:\n got %q\nwant %q", selector, b.at, got, want)
	}
}

func (b *browser) ExpectNo(selector string) {
	b.t.Helper()
	b.ExpectTexts(selector)
}

// touch returns a control, and keeps the page as it then is.
func (b *browser) touch(selector, text string) *goquery.Selection {
	b.t.Helper()
	control := b.find(selector, text)
	if control.Closest("[disabled]").Length() > 0 {
		b.t.Fatalf("%s is disabled at %s", selector, b.at)
	}
	b.live = false
	return control
}

// Type replaces a field's content.
func (b *browser) Type(selector, text string) {
	b.t.Helper()
	if field := b.touch(selector, ""); field.Is("textarea") {
		field.SetText(text)
	} else {
		field.SetAttr("value", text)
	}
}

// Choose picks the option of a select that has this value or label.
func (b *browser) Choose(selector, wanted string) {
	b.t.Helper()
	for _, option := range b.touch(selector, "").Find("option").RemoveAttr("selected").EachIter() {
		if option.AttrOr("value", "") == wanted || textOf(option) == wanted {
			option.SetAttr("selected", "")
			return
		}
	}
	b.t.Fatalf("%s has no option %q", selector, wanted)
}

func (b *browser) Tap(selector string) {
	b.t.Helper()
	b.TapText(selector, "")
}

// TapText presses the first match that contains text.
func (b *browser) TapText(selector, text string) {
	b.t.Helper()
	switch control := b.touch(selector, text).Closest("a, button, summary, input"); {
	case control.Is("a[href]"):
		b.Open(control.AttrOr("href", ""))
	case control.Is("summary"):
		toggle(control.Parent(), "open")
	case control.Is("[type=checkbox]"):
		toggle(control, "checked")
	case control.Is("[type=radio]"):
		control.Closest("form").Find(`[name="` + control.AttrOr("name", "") + `"]`).RemoveAttr("checked")
		control.SetAttr("checked", "")
	case control.Is("[data-records]"):
		b.write(control.AttrOr("data-records", ""))
	case control.Is("button:not([type=button])"):
		b.submit(control)
	default:
		b.t.Fatalf("%s does nothing without scripts", selector)
	}
}

func toggle(element *goquery.Selection, attribute string) {
	if _, set := element.Attr(attribute); set {
		element.RemoveAttr(attribute)
	} else {
		element.SetAttr(attribute, "")
	}
}

func (b *browser) submit(button *goquery.Selection) {
	b.t.Helper()
	form := button.Closest("form")
	if id, named := button.Attr("form"); named {
		form = b.page.Find("#" + id)
	}
	values := url.Values{}
	sent := form.Find("input[name], textarea[name], select[name]").Not("[type=radio]:not([checked]), [type=checkbox]:not([checked]), [type=file], [disabled]")
	for _, field := range sent.AddSelection(button.Filter("[name]")).EachIter() {
		values.Add(field.AttrOr("name", ""), valueOf(field))
	}
	action := button.AttrOr("formaction", form.AttrOr("action", ""))
	if button.AttrOr("formmethod", form.AttrOr("method", "get")) == "get" {
		b.Open(action + "?" + values.Encode())
	} else {
		b.load(http.MethodPost, action, values.Encode())
	}
}

func (b *browser) write(drafts string) {
	b.t.Helper()
	var records []rig.Fields
	expect.NoError(b.t, json.Unmarshal([]byte(drafts), &records))
	for _, record := range records {
		record["id"] = cmp.Or(record["id"], any(rand.Text()))
	}
	body := b.page.Find("body")
	b.client.WithHeader("Authorization", "Bearer "+body.AttrOr("data-key", "")).Store(rig.Game{ID: body.AttrOr("data-game", "")}, records...)
	b.Open("")
}

func valueOf(field *goquery.Selection) string {
	switch {
	case field.Is("textarea"):
		return field.Text()
	case field.Is("select"):
		chosen := field.Find("option[selected]").AddSelection(field.Find("option")).First()
		return chosen.AttrOr("value", chosen.Text())
	case field.Is("[type=radio], [type=checkbox]"):
		return field.AttrOr("value", "on")
	default:
		return field.AttrOr("value", "")
	}
}

// withoutIsolation drops the marks around a right-to-left name, which draw nothing.
var withoutIsolation = strings.NewReplacer("\u2068", "", "\u2069", "")

// textOf has runs of white space as one space, and one around each block.
func textOf(element *goquery.Selection) string {
	copied := element.Clone()
	copied.Find("[hidden], template, script").Remove()
	copied.Find("div, p, li, h1, h2, h3, td, th, br, small").BeforeHtml(" ").AfterHtml(" ")
	text := copied.Text()
	if element.Is("input, textarea, select") {
		text = valueOf(element)
	}
	return strings.Join(strings.Fields(withoutIsolation.Replace(text)), " ")
}
