package simulation_test

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// fields are what the organiser types or chooses in a form, by name.
type fields map[string]string

// deskBrowser shows the organiser's pages. Each method returns the page that it ends on.
type deskBrowser interface {
	open(path string) (*goquery.Document, error)
	// press fills in fields, and presses the first link or button that matches.
	press(selector string, typed fields) (*goquery.Document, error)
}

// plainBrowser is a browser without scripts. Of the desk's script it knows only what a button's data-records mean.
type plainBrowser struct {
	laptop *laptop
	at     *url.URL
	page   *goquery.Document
}

func (b *plainBrowser) open(path string) (*goquery.Document, error) {
	return b.load(http.MethodGet, path, "")
}

func (b *plainBrowser) load(method, address, body string) (_ *goquery.Document, err error) {
	if b.at, err = cmp.Or(b.at, &url.URL{}).Parse(address); err != nil {
		return nil, err
	}
	answer := b.laptop.answer(request{Method: method, URL: b.at.RequestURI(), Body: body, Headers: map[string]string{
		"Cookie": organiserCookie, "Content-Type": "application/x-www-form-urlencoded",
	}})
	if next := answer.Header().Get("Location"); next != "" {
		return b.open(next)
	}
	if answer.Code >= http.StatusInternalServerError {
		return nil, fmt.Errorf("%s answers %d", b.at, answer.Code)
	}
	b.page, err = goquery.NewDocumentFromReader(answer.Body)
	return b.page, err
}

func (b *plainBrowser) press(selector string, typed fields) (*goquery.Document, error) {
	button := b.page.Find(selector).First()
	if address, isLink := button.Attr("href"); isLink {
		return b.open(address)
	}
	if records, writes := button.Attr("data-records"); writes {
		return b.write(records)
	}
	form := button.Closest("form")
	if id, named := button.Attr("form"); named {
		form = b.page.Find("#" + id)
	}
	values := valuesOf(form)
	for name, value := range typed {
		values.Set(name, value)
	}
	if name, sent := button.Attr("name"); sent {
		values.Set(name, button.AttrOr("value", ""))
	}
	action := button.AttrOr("formaction", form.AttrOr("action", ""))
	if form.AttrOr("method", "get") == "get" {
		return b.open(action + "?" + values.Encode())
	}
	return b.load(http.MethodPost, action, values.Encode())
}

func (b *plainBrowser) write(drafts string) (*goquery.Document, error) {
	var records []map[string]any
	if err := json.Unmarshal([]byte(drafts), &records); err != nil {
		return nil, err
	}
	for _, record := range records {
		record["id"] = cmp.Or(record["id"], any(rand.Text()))
	}
	game := b.page.Find("body").AttrOr("data-game", "")
	var answer struct{ Results []struct{ Status string } }
	if err := b.laptop.call("/api/games/"+game+"/records", map[string]any{"records": records}, &answer); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(answer.Results, func(result struct{ Status string }) bool { return result.Status == "refused" }) {
		return nil, fmt.Errorf("the server refuses %s", drafts)
	}
	return b.open("")
}

// valuesOf returns what a browser would send of a form.
func valuesOf(form *goquery.Selection) url.Values {
	values := url.Values{}
	for _, field := range form.Find("input[name], textarea[name], select[name]").EachIter() {
		name := field.AttrOr("name", "")
		switch {
		case field.Is("textarea"):
			values.Add(name, field.Text())
		case field.Is("select"):
			chosen := field.Find("option[selected]").AddSelection(field.Find("option")).First()
			values.Add(name, chosen.AttrOr("value", ""))
		case !field.Is("[type=radio], [type=checkbox]"):
			values.Add(name, field.AttrOr("value", ""))
		case field.Is("[checked]"):
			values.Add(name, field.AttrOr("value", "on"))
		}
	}
	return values
}

// call uses the API with the organiser's key. With a body it posts.
func (l *laptop) call(path string, body, into any) error {
	r := request{Method: http.MethodGet, URL: path, Headers: map[string]string{"Authorization": "Bearer " + organiserKey}}
	if body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return err
		}
		r.Method, r.Body = http.MethodPost, string(encoded)
	}
	answer := l.answer(r)
	if answer.Code >= http.StatusBadRequest {
		return fmt.Errorf("%s answers %s", path, answer.Body)
	}
	return json.Unmarshal(answer.Body.Bytes(), into)
}

// desk is the organiser's hand on their browser. It can do only what the open page offers.
type desk struct {
	*world
	browser deskBrowser
	page    *goquery.Document
}

var formInAddress = regexp.MustCompile(`/forms/([a-z-]+)`)

func formOf(control *goquery.Selection) (name string, isForm bool) {
	found := formInAddress.FindStringSubmatch(control.AttrOr("href", control.AttrOr("formaction", "")))
	if found == nil {
		return "", false
	}
	return "desk: " + found[1], true
}

func (d *desk) show(page *goquery.Document, err error) {
	if err != nil {
		d.fail(screens, "the desk: %v", err)
	}
	d.page = page
	for _, control := range page.Find("a[href], button[formaction]").EachIter() {
		if name, isForm := formOf(control); isForm {
			d.usage.offer(name)
		}
	}
}

func (d *desk) open(path string) { d.show(d.browser.open(path)) }

func (d *desk) find(selector string, values ...any) *goquery.Selection {
	return d.page.Find(fmt.Sprintf(selector, values...))
}

func (d *desk) has(selector string, values ...any) bool {
	return d.find(selector, values...).Length() > 0
}

func action(name string) string { return fmt.Sprintf("[data-action=%q]", name) }

func (d *desk) press(selector string, typed fields) {
	if !d.has("%s", selector) {
		d.fail(screens, "the desk has no %s. It shows: %s", selector, wordsOf(d.page.Find("main")))
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !d.takes(name, typed[name]) {
			d.fail(screens, "the form does not take %q for %q. It shows: %s", typed[name], name, wordsOf(d.page.Find("main")))
		}
	}
	if name, isForm := formOf(d.page.Find(selector)); isForm {
		d.usage.use(name)
	}
	d.pass(tapTakes)
	d.show(d.browser.press(selector, typed))
}

// takes reports whether the open form has a field in which the value can be typed or chosen.
func (d *desk) takes(name, value string) bool {
	const typedIn = "textarea[name=%[1]q], input[name=%[1]q]:not([type=hidden]):not([type=radio]):not([type=checkbox])"
	const chosen = "input[name=%[1]q][value=%[2]q]:not([type=hidden]), select[name=%[1]q] option[value=%[2]q]"
	return d.has(typedIn, name) || !strings.Contains(value, "\n") && d.has(chosen, name, value) ||
		value == "on" && d.has("input[name=%q][type=checkbox]", name)
}

func wordsOf(part *goquery.Selection) string { return strings.Join(strings.Fields(part.Text()), " ") }
