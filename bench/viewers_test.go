package bench

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/coder/websocket"

	"campref/e2e/rig"
)

// viewerGroup is viewers who read everything and keep nothing, so that the driver takes little from the server.
type viewerGroup struct {
	b        testing.TB
	viewers  int
	arrivals chan int64 // the size of each message
}

// connectViewers connects viewers, and waits until each has its first message.
func connectViewers(b testing.TB, viewers int, address string) *viewerGroup {
	b.Helper()
	c := &viewerGroup{b: b, viewers: viewers, arrivals: make(chan int64, viewers)}
	for range viewers {
		go c.watch(dial(b, address))
	}
	c.await()
	return c
}

func dial(b testing.TB, address string, key ...string) *websocket.Conn {
	b.Helper()
	options := &websocket.DialOptions{Subprotocols: key}
	socket, _, err := websocket.Dial(b.Context(), "ws://"+address, options) //nolint:bodyclose // Dial closes it.
	must(b, err)
	socket.SetReadLimit(-1)
	b.Cleanup(func() { _ = socket.CloseNow() }) // the server may have dropped it
	return socket
}

// drain reads until the connection ends.
func drain(socket *websocket.Conn) {
	for err := error(nil); err == nil; {
		_, _, err = socket.Read(context.Background())
	}
}

func (c *viewerGroup) watch(socket *websocket.Conn) {
	ctx := c.b.Context()
	for {
		_, message, err := socket.Reader(ctx)
		if err != nil {
			return
		}
		size, _ := io.Copy(io.Discard, message) // the next read reports a failure
		select {
		case c.arrivals <- size:
		case <-ctx.Done():
		}
	}
}

// await waits until everyone has had one more message, and returns its size.
func (c *viewerGroup) await() (size int64) {
	c.b.Helper()
	timeout := time.After(rig.Timeout)
	for arrived := range c.viewers {
		select {
		case size = <-c.arrivals:
		case <-timeout:
			c.b.Fatalf("a message reached %d of %d viewers", arrived, c.viewers)
		}
	}
	return size
}
