package rig

import (
	"net"
	"net/url"
	"sync"
	"testing"
	"time"
)

// Proxy is the Wi-Fi between devices and a server: a loopback TCP relay that fails on demand.
// Give each device that should fail by itself a proxy of its own.
type Proxy struct {
	Addr string // 127.0.0.1:PORT
	URL  string // http://camp.test:PORT, for browsers

	t      testing.TB
	server string
	relays sync.WaitGroup

	mutex    sync.Mutex
	listener net.Listener // nil while refusing
	faults   faults
	links    map[*link]struct{}
	lost     int
	busy     [2]time.Time // until when the air is taken, by direction
}

type faults struct {
	losing [2]bool // by direction
	delay  time.Duration
	rate   int // bits a second, or 0 for no limit
}

// NewProxy starts a healthy proxy to the server at addr.
func NewProxy(t testing.TB, addr string) *Proxy {
	t.Helper()
	p := &Proxy{Addr: FreeAddr(t), t: t, server: addr, links: map[*link]struct{}{}}
	p.URL = "http://" + named(p.Addr)
	p.Heal()
	t.Cleanup(func() {
		p.Refuse()
		p.relays.Wait()
	})
	return p
}

// Link rewrites one of the server's links to go through the proxy. To a browser that is another origin.
func (p *Proxy) Link(link string) string {
	p.t.Helper()
	parsed, err := url.Parse(link)
	must(p.t, err)
	parsed.Host = named(p.Addr)
	return parsed.String()
}

// Swallow makes everything vanish in both directions, on old connections and new, and closes nothing.
func (p *Proxy) Swallow() {
	p.change(func() { p.faults.losing = [2]bool{toServer: true, toDevice: true} })
}

// DropAnswers lets requests reach the server, and makes what it sends vanish.
func (p *Proxy) DropAnswers() {
	p.change(func() { p.faults.losing = [2]bool{toDevice: true} })
}

// Delay holds everything back by this much in each direction.
func (p *Proxy) Delay(delay time.Duration) {
	p.change(func() { p.faults.delay = delay })
}

// Shape makes a weak signal. All connections share the rate in each direction, and a new one spends a round trip on
// its handshake.
func (p *Proxy) Shape(bitsPerSecond int, roundTrip time.Duration) {
	p.change(func() { p.faults.rate, p.faults.delay = bitsPerSecond, roundTrip/2 })
}

// Cut closes every open connection. New ones are still taken.
func (p *Proxy) Cut() {
	p.change(func() {
		for link := range p.links {
			link.close()
		}
		clear(p.links)
	})
}

// Refuse closes every connection and stops listening, like a machine whose server is down.
func (p *Proxy) Refuse() {
	p.change(func() {
		if p.listener != nil {
			_ = vacate(p.listener)
			p.listener = nil
		}
	})
	p.Cut()
}

// Heal ends every fault. A connection that lost anything stays silent for good, as after a change of network:
// the device has to notice that by itself and connect again. Call Cut as well to spare it the wait.
func (p *Proxy) Heal() {
	p.t.Helper()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.faults = faults{}
	if p.listener == nil {
		listener, err := net.Listen("tcp", p.Addr)
		must(p.t, err)
		p.listener = listener
		p.relays.Go(func() { p.accept(listener) })
	}
}

// Lost is how many bytes have vanished so far. Wait for it to grow to know that a fault has struck.
func (p *Proxy) Lost() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.lost
}

func (p *Proxy) change(apply func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	apply()
}
