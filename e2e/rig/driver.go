package rig

import (
	"encoding/json"
	"errors"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// driver is what a [Tab] needs of any browser to open a page, read it, wait for it and tap it.
type driver interface {
	navigate(url string) error
	// evaluate awaits an expression, and decodes its value into a pointer, unless nil.
	evaluate(script string, into any) error
	// mouse moves the mouse, and there presses its button or lets it go.
	mouse(at point, down bool) error
	// screenshot returns a PNG of what is on the screen.
	screenshot() ([]byte, error)
}

// devTools drives a tab of Chromium.
type devTools struct{ tab *Tab }

func (d devTools) navigate(url string) error {
	result, err := tryCall(d.tab, page.Navigate, page.NavigateParams{URL: url})
	if err == nil && result.ErrorText != "" {
		return errors.New(result.ErrorText)
	}
	return err
}

func (d devTools) evaluate(script string, into any) error {
	if into == nil {
		_, err := attempt(d.tab, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
		return err
	}
	value, err := attempt(d.tab, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return err
	}
	return json.Unmarshal(value, into)
}

func (d devTools) mouse(at point, down bool) error {
	event := input.DispatchMouseEventParams{Type: "mouseReleased", X: at.X, Y: at.Y, Button: "left", ClickCount: 1}
	if down {
		event.Type, event.Buttons = "mousePressed", 1
	}
	_, err := tryCall(d.tab, input.DispatchMouseEvent, event)
	return err
}

func (d devTools) screenshot() ([]byte, error) {
	result, err := tryCall(d.tab, page.CaptureScreenshot, page.CaptureScreenshotParams{})
	return result.Data, err
}
