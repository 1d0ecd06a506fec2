package rig

import (
	"math/rand/v2"
	"net"
	"strconv"
	"sync"
	"testing"
)

// These ports lie below the range that systems hand out by themselves, so that no other connection takes one while
// its server is down for a restart.
const firstPort, portCount = 12000, 20000

var givenPorts sync.Map

// FreeAddr returns a loopback address, as 127.0.0.1:PORT, on which nothing listens and which no other test is given.
func FreeAddr(t testing.TB) string {
	t.Helper()
	var addr string
	Eventually(t, func() error {
		for given := true; given; {
			addr = net.JoinHostPort("127.0.0.1", strconv.Itoa(firstPort+rand.N(portCount)))
			_, given = givenPorts.LoadOrStore(addr, true)
		}
		listener, err := net.Listen("tcp", addr)
		if err != nil {
			return err
		}
		return vacate(listener)
	})
	return addr
}

// named is a loopback address as browsers know it.
func named(addr string) string {
	_, port, _ := net.SplitHostPort(addr)
	return net.JoinHostPort(Host, port)
}
