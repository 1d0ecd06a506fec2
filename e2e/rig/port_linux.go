package rig

import (
	"net"
	"syscall"
)

// vacate closes a listener and frees its port at once. A process that another test is just starting holds a copy of
// every socket for a moment, so closing alone can leave the port taken.
func vacate(listener net.Listener) error {
	if socket, err := listener.(syscall.Conn).SyscallConn(); err == nil {
		_ = socket.Control(func(fd uintptr) { _ = syscall.Shutdown(int(fd), syscall.SHUT_RDWR) })
	}
	return listener.Close()
}
