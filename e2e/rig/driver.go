package rig

import (
	"context"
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

// navigate tries again if a page that is just moving on by itself overtakes it. Chromium then reports an abort,
// or now and then never answers.
func (d devTools) navigate(url string) error {
	_, err := retryOn([]string{"net::ERR_ABORTED"}, func() (page.NavigateResult, error) {
		result, err := tryCall(d.tab, page.Navigate, page.NavigateParams{URL: url})
		if errors.Is(err, context.DeadlineExceeded) {
			result, err = tryCall(d.tab, page.Navigate, page.NavigateParams{URL: url})
		}
		switch {
		case result.IsDownload:
			err = errors.New("it is a download")
		case result.ErrorText != "":
			err = errors.New(result.ErrorText)
		}
		return result, err
	})
	return err
}

// evaluate outlasts a change of page. A script that is asked for its value runs again in the next page. Any other
// has had its effect, which may be that very change, and must not have it twice.
func (d devTools) evaluate(script string, into any) error {
	if into == nil {
		_, err := attempt(d.tab, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
		if says(err, leftBeforeAnswering) {
			return nil
		}
		return err
	}
	value, err := retryOn(leftBeforeAnswering, func() ([]byte, error) {
		return attempt(d.tab, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	})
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
