package rig

import (
	"net"
	"sync"
	"time"
)

type direction int

const (
	toServer direction = iota
	toDevice
)

const (
	packetSize      = 32 << 10
	packetsInFlight = 64
)

// link is one relayed connection. Its arrays are indexed by direction.
type link struct {
	ends   [2]net.Conn
	broken [2]bool // TCP delivers nothing past a gap. Guarded by the proxy's mutex.
	opened time.Time
	closed chan struct{}
	close  func()
}

// packet is some bytes on their way. One without bytes is the sender's hanging up, which can be lost or late too.
type packet struct {
	bytes []byte
	due   time.Time
}

func newLink(server, device net.Conn) *link {
	l := &link{ends: [2]net.Conn{toServer: server, toDevice: device}, opened: time.Now(), closed: make(chan struct{})}
	l.close = sync.OnceFunc(func() {
		close(l.closed)
		server.Close()
		device.Close()
	})
	return l
}

func (p *Proxy) accept(listener net.Listener) {
	for {
		device, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial("tcp", p.server)
		if err != nil {
			// A server that is down hangs up at once. Whether the device hears that depends on the faults.
			var farEnd net.Conn
			server, farEnd = net.Pipe()
			farEnd.Close()
		}
		l := newLink(server, device)
		p.change(func() {
			if p.listener != listener {
				l.close() // Refuse came between Accept and here.
				return
			}
			p.links[l] = struct{}{}
		})
		for _, towards := range []direction{toServer, toDevice} {
			inFlight := make(chan packet, packetsInFlight)
			p.relays.Go(func() { p.pickUp(l, towards, inFlight) })
			p.relays.Go(func() { l.deliver(towards, inFlight) })
		}
	}
}

// pickUp reads what one end sends, and passes on what the faults spare.
func (p *Proxy) pickUp(l *link, towards direction, inFlight chan<- packet) {
	defer close(inFlight)
	sender := l.ends[1-towards]
	for hungUp := false; !hungUp; {
		buffer := make([]byte, packetSize)
		size, err := sender.Read(buffer)
		hungUp = err != nil
		if due, arrives := p.fate(l, towards, size); arrives {
			inFlight <- packet{bytes: buffer[:size], due: due}
		}
	}
}

func (p *Proxy) fate(l *link, towards direction, size int) (due time.Time, arrives bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if l.broken[towards] || p.faults.losing[towards] {
		l.broken[towards] = true
		p.lost += size
		return time.Time{}, false
	}
	sent := time.Now()
	if p.faults.rate > 0 {
		airtime := time.Duration(size) * 8 * time.Second / time.Duration(p.faults.rate)
		p.busy[towards] = later(sent, p.busy[towards]).Add(airtime)
		sent = later(p.busy[towards], l.opened.Add(2*p.faults.delay+airtime))
	}
	return sent.Add(p.faults.delay), true
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (l *link) deliver(towards direction, inFlight <-chan packet) {
	receiver := l.ends[towards]
	for packet := range inFlight {
		select {
		case <-time.After(time.Until(packet.due)):
		case <-l.closed:
		}
		if len(packet.bytes) == 0 {
			receiver.Close()
			continue
		}
		_, _ = receiver.Write(packet.bytes) // The other direction carries the news that this end has gone.
	}
}
