// Package console writes to the server's terminal without blocking the server. A click in a Windows terminal, or a
// pipe that nobody reads, blocks writes indefinitely.
package console

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	queueLimit   = 256 << 10 // bytes; some thousands of log lines
	flushTimeout = time.Second
)

// Writer passes what it is given to another writer, in order, and never blocks its caller. When its queue is full it
// drops whole writes, and says how much it dropped once the output moves again. It is safe for concurrent use.
type Writer struct {
	mu      sync.Mutex
	changed *sync.Cond
	queue   []byte
	dropped int
	closed  bool
	flushed chan struct{}
}

// New starts a Writer to out. Closing the Writer flushes it.
func New(out io.Writer) *Writer {
	w := &Writer{flushed: make(chan struct{})}
	w.changed = sync.NewCond(&w.mu)
	go w.drainTo(out)
	return w
}

// Write queues text, or drops it. It fails only after Close.
func (w *Writer) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.closed:
		return 0, io.ErrClosedPipe
	case len(w.queue) >= queueLimit:
		w.dropped += len(text)
	default:
		w.queue = append(w.queue, text...)
		w.changed.Signal()
	}
	return len(text), nil
}

// Close waits until the queue is written out, but gives up after a second so that the program can exit.
func (w *Writer) Close() error {
	w.mu.Lock()
	w.closed = true
	w.changed.Signal()
	w.mu.Unlock()

	select {
	case <-w.flushed:
		return nil
	case <-time.After(flushTimeout):
		return fmt.Errorf("the console took no output for %v", flushTimeout)
	}
}

func (w *Writer) drainTo(out io.Writer) {
	defer close(w.flushed)
	for text := w.take(); len(text) > 0; text = w.take() {
		_, _ = out.Write(text) // there is nowhere to report a failure
	}
}

// take waits for text and empties the queue. It returns nothing once the Writer is closed and drained.
func (w *Writer) take() []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) == 0 && !w.closed {
		w.changed.Wait()
	}
	text := w.queue
	if w.dropped > 0 {
		text = fmt.Appendf(text, "[%d bytes of output were dropped while the console was blocked]\n", w.dropped)
	}
	w.queue, w.dropped = nil, 0
	return text
}
