package rig

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"testing"
	"time"
)

// wire is one end of a connection that carries lines.
type wire struct {
	net.Conn
	t     *testing.T
	lines *bufio.Scanner
}

func newWire(t *testing.T, conn net.Conn, err error) wire {
	t.Helper()
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(Timeout)))
	return wire{Conn: conn, t: t, lines: bufio.NewScanner(conn)}
}

func (w wire) say(line string) {
	w.t.Helper()
	_, err := fmt.Fprintln(w, line)
	must(w.t, err)
}

func (w wire) hear(want string) {
	w.t.Helper()
	if !w.lines.Scan() || w.lines.Text() != want {
		w.t.Fatalf("heard %q (%v), want %q", w.lines.Text(), w.lines.Err(), want)
	}
}

func (w wire) hearOnlyTheEnd() {
	w.t.Helper()
	if w.lines.Scan() || w.lines.Err() != nil {
		w.t.Fatalf("heard %q (%v), want the connection to end", w.lines.Text(), w.lines.Err())
	}
}

// relayed starts a proxy, and returns a way to open a connection through it and hold both ends.
func relayed(t *testing.T) (proxy *Proxy, connect func() (device, server wire)) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	proxy = NewProxy(t, listener.Addr().String())
	return proxy, func() (device, server wire) {
		conn, err := net.Dial("tcp", proxy.Addr)
		device = newWire(t, conn, err)
		conn, err = listener.Accept()
		server = newWire(t, conn, err)
		device.say("hello")
		server.hear("hello")
		return device, server
	}
}

func waitLost(t *testing.T, proxy *Proxy, want int) {
	t.Helper()
	Eventually(t, func() error {
		if lost := proxy.Lost(); lost != want {
			return fmt.Errorf("%d bytes are lost, want %d", lost, want)
		}
		return nil
	})
}

func TestAConnectionThatLostBytesStaysOpenAndSilentWhileNewOnesWork(t *testing.T) {
	proxy, connect := relayed(t)
	device, server := connect()
	proxy.Swallow()
	device.say("up")
	server.say("down")
	waitLost(t, proxy, len("up\ndown\n"))

	proxy.Heal()
	device.say("again")
	waitLost(t, proxy, len("up\ndown\nagain\n"))
	connect()

	proxy.Cut()
	device.hearOnlyTheEnd()
	server.hearOnlyTheEnd()
}

func TestDroppingAnswersStillDeliversRequests(t *testing.T) {
	proxy, connect := relayed(t)
	proxy.DropAnswers()
	device, server := connect()
	server.say("stored")
	waitLost(t, proxy, len("stored\n"))
	proxy.Cut()
	device.hearOnlyTheEnd()
}

func TestADelayKeepsTheOrderAndHoldsBackTheHangingUpToo(t *testing.T) {
	const delay = 50 * time.Millisecond
	proxy, connect := relayed(t)
	device, server := connect()
	proxy.Delay(delay)
	began := time.Now()
	server.say("first")
	server.say("second")
	must(t, server.Close())

	device.hear("first")
	if took := time.Since(began); took < delay {
		t.Errorf("it arrived after %v", took)
	}
	device.hear("second")
	device.hearOnlyTheEnd()
}

func TestARefusingProxyTakesNoConnectionUntilItHeals(t *testing.T) {
	proxy, connect := relayed(t)
	device, _ := connect()
	proxy.Refuse()
	device.hearOnlyTheEnd()
	if conn, err := net.Dial("tcp", proxy.Addr); err == nil {
		t.Error(errors.Join(errors.New("it took a connection"), conn.Close()))
	}
	proxy.Heal()
	connect()
}

func TestAServerThatIsDownEndsTheConnection(t *testing.T) {
	conn, err := net.Dial("tcp", NewProxy(t, FreeAddr(t)).Addr)
	newWire(t, conn, err).hearOnlyTheEnd()
}
