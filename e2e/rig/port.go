package rig

import (
	"math/rand/v2"
	"net"
	"strconv"
	"testing"
)

// These ports lie below the range that systems hand out by themselves, so that no other connection takes one while
// its server is down for a restart.
const firstPort, portCount = 12000, 20000

// FreeAddr returns a loopback address, as 127.0.0.1:PORT, on which nothing listens and which no other test is given
// while this one lasts. Each package of tests is a process of its own, so the UDP port of that number is held as a lock.
func FreeAddr(t testing.TB) string {
	t.Helper()
	var addr string
	Eventually(t, func() error {
		addr = net.JoinHostPort("127.0.0.1", strconv.Itoa(firstPort+rand.N(portCount)))
		return reserve(t, addr)
	})
	return addr
}

func reserve(t testing.TB, addr string) error {
	lock, err := net.ListenPacket("udp", addr)
	if err != nil {
		return err
	}
	t.Cleanup(func() { lock.Close() })
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return err
	}
	return vacate(listener)
}

// named is a loopback address as browsers know it.
func named(addr string) string {
	_, port, _ := net.SplitHostPort(addr)
	return net.JoinHostPort(Host, port)
}
