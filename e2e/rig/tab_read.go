package rig

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

//go:embed page.js
var pageScript string

// Eval runs JavaScript in the page, awaits it if it is a promise, and decodes its value into a pointer, unless nil.
// If the page leaves meanwhile, the value is that of the next page.
func (tab *Tab) Eval(script string, into any) {
	tab.t.Helper()
	if err := tab.TryEval(script, into); err != nil {
		tab.must(fmt.Errorf("evaluate %.200s: %w", script, err))
	}
}

// TryEval is Eval for a script that may throw.
func (tab *Tab) TryEval(script string, into any) error {
	return tab.driver.evaluate(script, into)
}

// ask calls a function of page.js. It is sent with every call, so it leaves nothing in the page and no policy stops it.
func (tab *Tab) ask(into any, function string, args ...any) error {
	encoded, err := json.Marshal(append([]any{}, args...)) // never null
	if err != nil {
		return err
	}
	body := strings.ReplaceAll(pageScript, "export ", "")
	return tab.TryEval(fmt.Sprintf("(() => {\n%s\nreturn %s(...%s);\n})()", body, function, encoded), into)
}

// wait polls from outside the page, so it lasts through navigations.
func (tab *Tab) wait(what string, check func() error) {
	tab.t.Helper()
	if err := poll(check); err != nil {
		tab.must(fmt.Errorf("%s: %w", what, err))
	}
}

// WaitFor waits until a JavaScript expression is truthy. One that throws is tried again.
func (tab *Tab) WaitFor(condition string) {
	tab.t.Helper()
	tab.wait("wait for "+condition, func() error {
		var holds bool
		if err := tab.TryEval("(async () => Boolean(await ("+condition+")))()", &holds); err != nil || holds {
			return err
		}
		return errors.New("it is false")
	})
}

// WaitDrawn waits until the page has loaded and has painted its last change. Call it before measuring, since a page
// fits its texts and scrolls only with the next frame, and a typeface or a picture comes after the text.
func (tab *Tab) WaitDrawn() {
	tab.t.Helper()
	tab.wait("wait for a frame", func() error { return tab.ask(new(bool), "drawn") })
}

// Texts returns the text of each visible match as it is now, with runs of white space as one space.
func (tab *Tab) Texts(selector string) []string {
	tab.t.Helper()
	return tab.waitForTexts(selector, "to be read", func([]string) bool { return true })
}

// Text waits for a visible match and returns the first one's text, or its value if it is a field.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return tab.waitForTexts(selector, "to appear", func(texts []string) bool { return len(texts) > 0 })[0]
}

// WaitVisible waits for a visible match.
func (tab *Tab) WaitVisible(selector string) {
	tab.t.Helper()
	tab.Text(selector)
}

// WaitGone waits until no match is visible.
func (tab *Tab) WaitGone(selector string) {
	tab.t.Helper()
	tab.waitForTexts(selector, "to go", func(texts []string) bool { return len(texts) == 0 })
}

// WaitText waits until some visible match contains text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	tab.waitForTexts(selector, fmt.Sprintf("to contain %q", text), func(texts []string) bool {
		return slices.ContainsFunc(texts, func(shown string) bool { return strings.Contains(shown, text) })
	})
}

// WaitTexts waits until the visible matches have exactly these texts, in this order.
func (tab *Tab) WaitTexts(selector string, want ...string) {
	tab.t.Helper()
	tab.waitForTexts(selector, fmt.Sprintf("to be %q", want), func(texts []string) bool { return slices.Equal(texts, want) })
}

func (tab *Tab) waitForTexts(selector, goal string, reached func([]string) bool) []string {
	tab.t.Helper()
	var texts []string
	tab.wait("wait for "+selector+" "+goal, func() error {
		if err := tab.ask(&texts, "texts", selector); err != nil || reached(texts) {
			return err
		}
		return fmt.Errorf("the visible matches are %q", texts)
	})
	return texts
}
