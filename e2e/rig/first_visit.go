package rig

import (
	"sync"

	"github.com/chromedp/cdproto/network"
)

// WeighFirstVisit notes when a station's page first takes a tap, for [Tab.FirstVisit].
var WeighFirstVisit = InitScript(`new MutationObserver(() => {
	if (document.body?.classList.contains("joined")) window.usableAt ??= Date.now();
}).observe(document, { attributeFilter: ["class"], subtree: true });`)

// Visit is what it took until a station's page took a tap.
type Visit struct {
	UsableAt int64 // in Unix milliseconds
	// Bytes are the responses, with their headers, to the requests that had been made by then.
	Bytes int64
}

// FirstVisit waits until the page of a device with [WeighFirstVisit] is usable.
func (tab *Tab) FirstVisit() Visit {
	tab.t.Helper()
	var visit Visit
	tab.WaitFor("window.usableAt")
	tab.Eval("window.usableAt", &visit.UsableAt)
	tab.transfers.mutex.Lock()
	defer tab.transfers.mutex.Unlock()
	for _, request := range tab.transfers.requests {
		if request.sentAt <= visit.UsableAt {
			visit.Bytes += request.bytes
		}
	}
	return visit
}

type transfers struct {
	mutex    sync.Mutex
	requests map[network.RequestID]transfer
}

type transfer struct{ sentAt, bytes int64 }

func (t *transfers) begin(event *network.EventRequestWillBeSent) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.requests == nil {
		t.requests = map[network.RequestID]transfer{}
	}
	t.requests[event.RequestID] = transfer{sentAt: int64(event.WallTime * 1000)}
}

func (t *transfers) finish(event *network.EventLoadingFinished) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if request, known := t.requests[event.RequestID]; known {
		request.bytes = int64(event.EncodedDataLength)
		t.requests[event.RequestID] = request
	}
}
