package handlers

import (
	"context"
	"encoding/json"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"campref/internal/patch"
	"campref/referee"
	"campref/rules"
)

const (
	maxReport = 4096

	writeWithin = 10 * time.Second
	// pingEvery finds a program that has vanished. Pages send heartbeats of their own.
	pingEvery = 30 * time.Second
)

// live sends a message at once, and after each change that the viewer can see.
func (s *server) live(c echo.Context) error {
	caller := callerOf(c)
	topic, station, err := s.topicOf(c)
	if err != nil {
		return err
	}
	if !c.IsWebSocket() {
		return rules.Errorf(rules.Invalid, "this route needs a WebSocket")
	}
	ctx, leave, err := s.connections.acquire(caller.Secret)
	if err != nil {
		return err
	}
	subscription, err := s.Referee.Subscribe(c.Request().Context(), caller, gameID(c), topic)
	if err != nil {
		leave()
		return err
	}
	socket, err := websocket.Accept(c.Response(), c.Request(), &websocket.AcceptOptions{
		Subprotocols: c.Request().Header.Values(protocolHeader),
		// No cookie counts here, so another site learns only what its own key may see.
		InsecureSkipVerify: true,
	})
	if err != nil {
		subscription.Close()
		leave()
		return nil //nolint:nilerr // Accept has answered
	}
	socket.SetReadLimit(maxReport)

	// The handler returns, so that the server lets go of the request and its buffers.
	label, has := deviceLabel(c), s.answerThatPageHas(c)
	go func() {
		defer leave()
		s.answerHeartbeats(ctx, socket, caller, station, label)
	}()
	pingLater(ctx, socket, leave)
	context.AfterFunc(ctx, func() {
		_ = socket.CloseNow()
		subscription.Close()
	})
	go func() {
		defer leave()
		forward(socket, subscription.Messages, has, leave)
	}()
	return nil
}

// forward drops a viewer who does not read. It sends a patch, as a binary message, to a viewer who has had the
// message before, or who has a kept answer to begin from.
func forward(socket *websocket.Conn, messages <-chan *referee.Message, has []byte, drop func()) {
	// One timer for all writes costs far less than a context for each.
	stuck := time.AfterFunc(writeWithin, drop)
	defer stuck.Stop()
	var last int
	for message := range messages {
		kind, data := websocket.MessageText, message.Whole
		if has != nil {
			kind, data, has = websocket.MessageBinary, patch.Make(has, message.Whole), nil
		} else if message.Patch != nil && message.Number == last+1 {
			kind, data = websocket.MessageBinary, message.Patch
		}
		stuck.Reset(writeWithin)
		if socket.Write(context.Background(), kind, data) != nil {
			return
		}
		stuck.Stop()
		last = message.Number
	}
}

// pingLater goes on pinging until the connection ends, and drops a viewer who does not answer.
func pingLater(ctx context.Context, socket *websocket.Conn, drop func()) {
	time.AfterFunc(pingEvery, func() {
		inTime, cancel := context.WithTimeout(ctx, pingEvery)
		defer cancel()
		if socket.Ping(inTime) != nil {
			drop()
			return
		}
		pingLater(ctx, socket, drop)
	})
}

func send(ctx context.Context, socket *websocket.Conn, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, writeWithin)
	defer cancel()
	return socket.Write(ctx, websocket.MessageText, message)
}

// answerHeartbeats takes each report of a page and answers it with camp time.
func (s *server) answerHeartbeats(
	ctx context.Context, socket *websocket.Conn, caller referee.Caller, as rules.Station, label string,
) {
	for {
		_, message, err := socket.Read(ctx)
		if err != nil {
			return
		}
		report := referee.Report{Label: label}
		if json.Unmarshal(message, &report) != nil {
			continue
		}
		lock := s.Referee.LockShared()
		answer := map[string]any{"time": s.Referee.Heartbeat(ctx, caller, as, report)}
		lock.Unlock()
		if send(ctx, socket, rules.Encode(answer)) != nil {
			return
		}
	}
}
