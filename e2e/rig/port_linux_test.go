package rig

import (
	"net"
	"testing"
)

func TestAVacatedPortIsFreeWhileACopyOfItsSocketLives(t *testing.T) {
	t.Parallel()
	addr := FreeAddr(t)
	first, err := net.Listen("tcp", addr)
	must(t, err)
	inherited, err := first.(*net.TCPListener).File()
	must(t, err)
	defer inherited.Close()

	must(t, vacate(first))
	second, err := net.Listen("tcp", addr)
	if err != nil {
		t.Fatalf("the port is still taken: %v", err)
	}
	second.Close()
}
