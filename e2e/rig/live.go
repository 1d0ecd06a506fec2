package rig

import (
	"bytes"
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"

	"campref/internal/patch"
)

// liveBacklog is how many messages wait for a test that is busy with something else.
const liveBacklog = 10_000

// Live is a WebSocket to a game. As a page does, it reads all the time, so that the server's pings are answered, and
// applies patches.
type Live struct {
	t        testing.TB
	socket   *websocket.Conn
	messages chan string
	ended    error // set before messages is closed
}

// Live connects to a game's live updates, giving the key as a browser does.
func (c *Client) Live(game Game) *Live {
	c.t.Helper()
	live, status, err := c.TryLive(game.Path("live"))
	if err != nil {
		c.t.Fatalf("status %d: %v", status, err)
	}
	return live
}

// TryLive connects to a path that may refuse. The status is the handshake's, or 0 if there was no answer.
func (c *Client) TryLive(path string) (live *Live, status int, err error) {
	options := &websocket.DialOptions{HTTPHeader: c.header}
	if c.key != "" {
		options.Subprotocols = []string{c.key}
	}
	ctx, cancel := context.WithTimeout(c.t.Context(), Timeout)
	defer cancel()
	socket, response, err := websocket.Dial(ctx, "ws://"+c.addr+path, options) //nolint:bodyclose // Dial closes it.
	if response != nil {
		status = response.StatusCode
	}
	if err != nil {
		return nil, status, fmt.Errorf("connect to %s: %w", path, err)
	}
	socket.SetReadLimit(-1)
	live = &Live{t: c.t, socket: socket, messages: make(chan string, liveBacklog)}
	c.t.Cleanup(live.Close)
	go live.read(c.t.Context())
	return live, status, nil
}

func (l *Live) read(ctx context.Context) {
	defer close(l.messages)
	for last := []byte(nil); ; {
		kind, message, err := l.socket.Read(ctx)
		if err == nil && kind == websocket.MessageBinary {
			message, err = patch.Apply(last, message)
		}
		if l.ended = err; err != nil {
			return
		}
		if !bytes.HasPrefix(message, []byte(`{"time":`)) {
			last = message
		}
		select {
		case l.messages <- string(message):
		case <-ctx.Done():
			return
		}
	}
}

// Next waits for the next message.
func (l *Live) Next() string {
	l.t.Helper()
	select {
	case message, open := <-l.messages:
		if !open {
			l.t.Fatalf("the live connection ended: %v", l.ended)
		}
		return message
	case <-time.After(Timeout):
		l.t.Fatalf("no live message for %v", Timeout)
		return ""
	}
}

// WaitClosed waits until the connection ends, and returns the messages that were not yet read.
func (l *Live) WaitClosed() []string {
	l.t.Helper()
	var unread []string
	timeout := time.After(Timeout)
	for {
		select {
		case message, open := <-l.messages:
			if !open {
				return unread
			}
			unread = append(unread, message)
		case <-timeout:
			l.t.Fatalf("the live connection is still open after %v", Timeout)
		}
	}
}

// Close drops the connection.
func (l *Live) Close() {
	_ = l.socket.CloseNow() // It may be closed already.
}
