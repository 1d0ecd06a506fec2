package bench

import (
	"context"
	"io"
	"testing"
	"time"

	"github.com/coder/websocket"

	"campref/e2e/rig"
)

// crowd is viewers who read everything and keep nothing, so that the driver takes little from the server.
type crowd struct {
	b        testing.TB
	viewers  int
	arrivals chan int64 // the size of each message
}

// gather connects viewers, and waits until each has its first message.
func gather(b testing.TB, viewers int, address string) *crowd {
	b.Helper()
	c := &crowd{b: b, viewers: viewers, arrivals: make(chan int64, viewers)}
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

func (c *crowd) watch(socket *websocket.Conn) {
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
func (c *crowd) await() (size int64) {
	c.b.Helper()
	timeout := time.After(rig.Patience)
	for arrived := range c.viewers {
		select {
		case size = <-c.arrivals:
		case <-timeout:
			c.b.Fatalf("a message reached %d of %d viewers", arrived, c.viewers)
		}
	}
	return size
}
