// Package dualport serves TLS and plain connections on one port. A phone has to fetch the camp's
// certificate before it can trust the server, and QR codes that were printed for plain HTTP must keep
// working.
package dualport

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync"
	"time"
)

const (
	handshakeRecord  = 0x16 // the first byte of every TLS connection, and of no HTTP request
	firstByteTimeout = 10 * time.Second
)

type listener struct {
	net.Listener
	config   *tls.Config
	accepted chan accepted
	closed   chan struct{}
	close    func() error
}

type accepted struct {
	connection net.Conn
	err        error
}

// Listen returns a listener whose connections are TLS if the client begins so, and plain otherwise.
func Listen(inner net.Listener, config *tls.Config) net.Listener {
	l := &listener{Listener: inner, config: config, accepted: make(chan accepted), closed: make(chan struct{})}
	l.close = sync.OnceValue(func() error {
		close(l.closed)
		return inner.Close()
	})
	go l.acceptAll()
	return l
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case next := <-l.accepted:
		return next.connection, next.err
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error { return l.close() }

// acceptAll inspects each connection in its own goroutine, so that a silent client delays no other.
func (l *listener) acceptAll() {
	for {
		connection, err := l.Listener.Accept()
		if err == nil {
			go l.detectTLS(connection)
		} else if !l.deliver(accepted{err: err}) || errors.Is(err, net.ErrClosed) {
			return
		}
	}
}

func (l *listener) detectTLS(connection net.Conn) {
	first := make([]byte, 1)
	_ = connection.SetReadDeadline(time.Now().Add(firstByteTimeout)) // a failure shows in the read
	_, err := io.ReadFull(connection, first)
	_ = connection.SetReadDeadline(time.Time{})

	var detected net.Conn = &peekedConn{Conn: connection, reader: io.MultiReader(bytes.NewReader(first), connection)}
	if first[0] == handshakeRecord {
		detected = tls.Server(detected, l.config)
	}
	if err != nil || !l.deliver(accepted{connection: detected}) {
		_ = connection.Close()
	}
}

func (l *listener) deliver(next accepted) bool {
	select {
	case l.accepted <- next:
		return true
	case <-l.closed:
		return false
	}
}

// peekedConn is a connection with its first byte put back.
type peekedConn struct {
	net.Conn
	reader io.Reader
}

func (p *peekedConn) Read(buffer []byte) (int, error) { return p.reader.Read(buffer) }
