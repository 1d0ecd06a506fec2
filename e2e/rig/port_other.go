//go:build !linux

package rig

import "net"

// Only Linux can shut down a socket that listens.
func vacate(listener net.Listener) error { return listener.Close() }
