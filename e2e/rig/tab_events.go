package rig

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// handleEvent runs on the goroutine that reads from the browser, so it may not wait for a command.
func (tab *Tab) handleEvent(event any) {
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		details := event.ExceptionDetails
		fmt.Fprintf(&tab.faults, "%s:%d: %v\n", details.URL, details.LineNumber+1,
			&chromedp.ExceptionError{ExceptionDetails: details})
	case *log.EventEntryAdded:
		// Chromium writes the policy's name both with hyphens and without.
		if text := event.Entry.Text; strings.Contains(strings.ReplaceAll(text, "-", " "), "Content Security Policy") {
			fmt.Fprintf(&tab.faults, "%s: %s\n", event.Entry.URL, text)
		}
	case *inspector.EventTargetCrashed:
		fmt.Fprintln(&tab.faults, "the tab crashed")
	case *network.EventRequestWillBeSent:
		tab.transfers.begin(event)
	case *network.EventLoadingFinished:
		tab.transfers.finish(event)
		tab.received.Add(int64(event.EncodedDataLength))
	case *network.EventWebSocketFrameReceived:
		tab.received.Add(int64(len(event.Response.PayloadData)))
	case *page.EventJavascriptDialogOpening:
		go func() {
			// If the tab has closed meanwhile, so has the dialog.
			_, _ = chromedp.Call(tab.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
		}()
	}
}

func (tab *Tab) reportFaults() {
	if faults := tab.faults.String(); faults != "" {
		tab.t.Errorf("a page went wrong:\n%s", faults)
	}
}

// BytesTransferred is how much the tab has received: responses as sent, with their headers, and WebSocket messages
// before any compression. What comes from the cache counts as nothing.
func (tab *Tab) BytesTransferred() int64 { return tab.received.Load() }
