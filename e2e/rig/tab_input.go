package rig

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

type point struct{ X, Y float64 }

// Tap presses the first visible match once it is enabled, still and not covered, scrolling to it if need be.
// It uses the mouse, whose quick presses a page can tell from a double tap, so a test need not wait between them.
func (tab *Tab) Tap(selector string) {
	tab.t.Helper()
	tab.TapText(selector, "")
}

// TapText taps the match that says exactly text, or else the first that contains it.
func (tab *Tab) TapText(selector, text string) {
	tab.t.Helper()
	tab.press(selector, text)
	tab.Release()
}

// Hold presses like Tap and stays down until Release.
func (tab *Tab) Hold(selector string) {
	tab.t.Helper()
	tab.press(selector, "")
}

// Release lets go where Hold pressed.
func (tab *Tab) Release() {
	tab.t.Helper()
	tab.must(tab.driver.mouse(tab.held, false))
}

// press aims again after a miss, which it lets go of off the screen so that no control is clicked.
func (tab *Tab) press(selector, text string) {
	tab.t.Helper()
	tab.taps++
	tab.wait(fmt.Sprintf("press %s %q", selector, text), func() error {
		if err := tab.ask(&tab.held, "aim", selector, text); err != nil {
			return err
		}
		tab.must(tab.driver.mouse(tab.held, true))
		err := tab.ask(new(bool), "confirmPress", selector, text)
		if err != nil {
			tab.held = point{-1, -1}
			tab.Release()
		}
		return err
	})
}

// DoubleTap touches the same spot twice with a finger, whatever lies there the second time. The touches' timeStamp
// values are 100 ms apart, however busy the machine is.
func (tab *Tab) DoubleTap(selector string) {
	tab.t.Helper()
	at, began := tab.aim(selector, ""), time.Now().Add(-3*touchLasts)
	tab.touch(at, began)
	tab.touch(at, began.Add(2*touchLasts))
}

// TapAgain touches the same spot twice with a finger, the second time once next is visible. The touches' timeStamp
// values are as far apart as given, however busy the machine is.
func (tab *Tab) TapAgain(selector, next string, apart time.Duration) {
	tab.t.Helper()
	at, began := tab.aim(selector, ""), time.Now()
	tab.touch(at, began)
	tab.WaitVisible(next)
	tab.touch(at, began.Add(apart))
}

const touchLasts = 50 * time.Millisecond

func (tab *Tab) touch(at point, when time.Time) {
	tab.t.Helper()
	for i, event := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
		{Type: "touchEnd"},
	} {
		event.Timestamp = input.TimeSinceEpoch(float64(when.Add(time.Duration(i)*touchLasts).UnixMilli()) / 1000)
		Call(tab, input.DispatchTouchEvent, event)
	}
	tab.taps++
}

// Taps is how many times the tab has been pressed, for tests of how much work a task takes.
func (tab *Tab) Taps() int { return tab.taps }

// Type taps a field and replaces its content with text.
func (tab *Tab) Type(selector, text string) {
	tab.t.Helper()
	tab.Tap(selector)
	tab.Eval(`document.execCommand("selectAll")`, nil)
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Press sends keys to whatever has the focus: characters, or the constants of chromedp's kb package.
func (tab *Tab) Press(keys string) {
	tab.t.Helper()
	tab.WaitDrawn() // Until its first frame a page gets no keys, and no field has the focus.
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		// The text goes with the key, as on a keyboard, so that a page which cancels the key cancels the text too.
		down.Text, down.UnmodifiedText = events[1].Text, events[1].UnmodifiedText
		Call(tab, input.DispatchKeyEvent, down)
		Call(tab, input.DispatchKeyEvent, up)
	}
}

// Choose picks the option of a select that has this value or label.
func (tab *Tab) Choose(selector, option string) {
	tab.t.Helper()
	tab.aim(selector, "")
	tab.wait(fmt.Sprintf("choose %q in %s", option, selector), func() error {
		return tab.ask(nil, "choose", selector, option)
	})
	tab.taps += 2 // One opens the list.
}

func (tab *Tab) aim(selector, text string) point {
	tab.t.Helper()
	var at point
	tab.wait(fmt.Sprintf("reach %s %q", selector, text), func() error { return tab.ask(&at, "aim", selector, text) })
	return at
}
